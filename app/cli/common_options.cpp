#include "app/cli/common_options.h"

#include <filesystem>

#include "classify/forms/training.h"
#include "classify/sources/classifier.h"
#include "core/browser/web.h"
#include "core/domain/pack_file.h"
#include "core/jobs/job.h"
#include "core/store/store.h"

namespace trawl {
namespace {

Duration seconds_of(const Arguments& arguments, const std::string& name, double least) {
  constexpr double hour = 3600;
  return std::chrono::ceil<Duration>(std::chrono::duration<double>(arguments.number(name, least, hour)));
}

}  // namespace

Option json_option() { return {"json", "", "write JSON Lines instead of a table"}; }
Option db_option() { return {"db", "PATH", "the store, a SQLite file", "trawl.db"}; }
Option domain_option() { return {"domain", "NAME|PATH", "a shipped pack (`trawl domain list`), or your own"}; }
Option workers_option() { return {"workers", "N", "sites to read at once", "48"}; }

Option judge_option() { return {"judge", "MODEL", "your own judge of forms [trawl.judge, if there is one]"}; }

Option classifier_option() {
  return {"classifier", "MODEL", "your own classifier of sources [trawl.classifier, if there is one]"};
}

std::vector<Option> joined(const std::vector<std::vector<Option>>& lists) {
  std::vector<Option> all;
  for (const auto& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

std::vector<Option> with_web_options(std::vector<Option> own) {
  own.insert(own.end(),
             {json_option(),
              {"render", "auto|always|never", "when the browser is used", "auto"},
              {"browser", "auto|qt", "which browser", "auto"},
              {"jobs", "N", "worker threads", std::to_string(std::max(std::thread::hardware_concurrency(), 1U))},
              {"delay", "SECONDS", "least time between requests to one site", "1"},
              {"timeout", "SECONDS", "longest time for one request", "30"},
              {"only-hosts", "GLOB", "request pages from these hosts alone", "", true},
              {"allow-private", "", "allow pages at loopback and private addresses"},
              {"proxy", "URL", "an HTTP or SOCKS proxy for all requests"},
              {"ca-file", "PATH", "certificate authorities to trust instead of the system's"},
              {"contact", "URL|EMAIL", "where site owners can reach you; goes in the User-Agent"}});
  return own;
}

std::string carried_options(const Arguments& arguments) {
  return arguments.repeat({"domain", "db", "judge", "allow-private", "only-hosts", "delay", "ca-file", "contact"});
}

std::unique_ptr<Web> open_web(const Arguments& arguments) {
  arguments.one_of("browser", names_of<bool>("auto", "qt"));
  FetchSettings settings{.delay = seconds_of(arguments, "delay", 0),
                         .timeout = seconds_of(arguments, "timeout", 0.1),
                         .max_requests = arguments.text("max-requests").empty()
                                             ? LONG_MAX
                                             : arguments.integer("max-requests", 1, INT32_MAX),
                         .allow_private = arguments.flag("allow-private"),
                         .proxy = arguments.text("proxy"),
                         .ca_file = arguments.text("ca-file"),
                         .contact = arguments.text("contact")};
  if (!arguments.text("workers").empty()) {
    settings.workers = static_cast<std::size_t>(arguments.integer("workers", 1, most_workers));
  }
  for (const auto& globs : arguments.texts("only-hosts")) {
    if (contains(globs, "/") || split(globs, ", ").empty()) {
      throw arguments.wrong("only-hosts", "a host or a glob such as *.example.com");
    }
    for (const auto glob : split(globs, ", ")) settings.only_hosts.emplace_back(glob);
  }
  if (!settings.ca_file.empty() && !std::filesystem::is_regular_file(settings.ca_file)) {
    throw arguments.wrong("ca-file", "a file");
  }
  return std::make_unique<Web>(std::move(settings), arguments.one_of("render", render_mode_names),
                               static_cast<unsigned>(arguments.integer("jobs", 1, 256)));
}

std::unique_ptr<Store> open_store(const Arguments& arguments, bool create) {
  const auto path = arguments.text("db");
  if (contains(path, "://")) throw UsageError("--db takes the path of a SQLite file; this release has no other store");
  // SQLite would take these for a store that vanishes at the end.
  if (path.empty() || path == ":memory:") throw arguments.wrong("db", "the path of a file");
  if (!create && !std::filesystem::exists(path)) {
    throw Error("there is no store {}; `trawl discover` makes one, and --db names another", path);
  }
  return std::make_unique<Store>(path);
}

std::string judge_path(const Arguments& arguments) {
  return arguments.text("judge").empty() ? "trawl.judge" : arguments.text("judge");
}

Judge open_judge(const Arguments& arguments) {
  const bool has_own = !arguments.text("judge").empty() || std::filesystem::exists(judge_path(arguments));
  return has_own ? load_judge(judge_path(arguments)) : Judge();
}

std::string classifier_path(const Arguments& arguments) {
  return arguments.text("classifier").empty() ? "trawl.classifier" : arguments.text("classifier");
}

Classifier open_classifier(const Arguments& arguments) {
  const bool has_own = !arguments.text("classifier").empty() || std::filesystem::exists(classifier_path(arguments));
  return has_own ? load_classifier(classifier_path(arguments)) : Classifier();
}

std::optional<Pack> optional_pack(const Arguments& arguments) {
  const auto name = arguments.text("domain");
  return name.empty() ? std::nullopt : std::optional(load_pack(name));
}

Pack required_pack(const Arguments& arguments) {
  auto pack = optional_pack(arguments);
  if (!pack) {
    throw UsageError("name a domain with --domain: {}, or the path of your own pack", join(shipped_packs(), ", "));
  }
  return std::move(*pack);
}

}  // namespace trawl
