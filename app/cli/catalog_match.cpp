#include "app/cli/catalog_match.h"

#include <cmath>
#include <map>

#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/csv.h"
#include "app/cli/output.h"
#include "app/cli/source_reports.h"
#include "app/lines/page_lines.h"
#include "core/browser/bot_check.h"
#include "core/net/scope.h"
#include "core/text/terminal.h"
#include "core/url/host.h"
#include "integrate/catalog/rule_base.h"
#include "integrate/catalog/url_list.h"

namespace trawl {
namespace {

UrlListCounts read_lists(const Arguments& arguments, const OnUrls& on_urls) {
  auto site = arguments.text("site");
  if (site.ends_with('/')) site.pop_back();
  UrlListCounts counts;
  for (const auto& path : std::span(arguments.operands).subspan(1)) read_url_list(path, site, counts, on_urls);
  if (counts.without_host > 0 && counts.urls == 0) {
    throw UsageError("the log names only paths; give its host with --site");
  }
  if (counts.urls == 0) throw Error("no line names a URL");
  if (counts.without_host > 0) {
    tell(fmt::format("warning: {} only a path; --site gives the host",
                     counted(counts.without_host, "request names", "requests name")));
  }
  if (counts.without_url > 0) {
    tell(fmt::format("warning: {} no URL", counted(counts.without_url, "line names", "lines name")));
  }
  return counts;
}

/// What follows the URL in its line.
std::string rest_of_line(const CatalogRule* rule, bool json) {
  if (json) return rest_of_match_line(rule);
  if (!rule) return ",,,,\r\n";
  const auto& [topic, percent] = rule->shares.front();
  return ',' + csv_line({csv_cell(text_value(topic)), fmt::format("{}", percent), csv_cell(text_value(rule->prefix)),
                         csv_cell(text_value(rule->category))});
}

void write_totals(const Arguments& arguments, const Outlet& outlet, const std::map<std::string, long>& totals,
                  long urls) {
  std::vector<std::pair<std::string, long>> ranked(totals.begin(), totals.end());
  std::ranges::stable_sort(ranked, std::greater(), [](auto& own) { return own.second; });
  const bool is_result = arguments.flag("totals");
  const Row headings{"topic", "urls", "percent"};
  Output output(is_result ? outlet : Outlet(), headings);
  std::vector<Row> rows;
  for (const auto& [topic, count] : ranked) {
    const double percent = std::round(1000.0 * static_cast<double>(count) / static_cast<double>(urls)) / 10;
    const auto name = topic.empty() ? "(no rule)" : topic;
    if (is_result ? outlet.format == Format::jsonl : arguments.flag("json")) {
      is_result ? output.add_line(total_line(topic, count)) : print(total_line(topic, count));
    } else if (is_result) {
      output.add_row({text_value(name), number_value(static_cast<double>(count)), number_value(percent)});
    } else {
      rows.push_back({name, std::to_string(count), fmt::format("{:.1f}", percent)});
    }
  }
  is_result ? output.finish() : print_rows(headings, std::move(rows), true);
}

struct Subdomain {
  long urls = 0;
  std::string scheme, title, problem;
};

Task<> read_title(Web& web, const std::string& authority, Subdomain& subdomain, Semaphore::Permit /*place*/) {
  auto home = *parse_url(subdomain.scheme + "://" + authority + '/');
  auto response = co_await web.fetcher().get(std::move(home));
  const auto page = co_await web.read(std::move(response));
  subdomain.problem = !page.response.ok()            ? page.response.problem()
                      : is_bot_check(*page.document) ? "it is behind a bot check"
                                                     : "";
  if (subdomain.problem.empty()) subdomain.title = title_of(*page.document);
}

}  // namespace

std::vector<CatalogRule> open_rules(const Arguments& arguments) {
  auto rules = arguments.text("rules").empty() ? Loop().run(open_store(arguments, false)->transact(stored_rules))
                                               : read_rules(arguments.text("rules"));
  if (rules.empty()) {
    throw Error("there are no rules; `trawl catalog build` makes them, and --rules names a file of them");
  }
  return rules;
}

Exit match_lists(const Arguments& arguments) {
  const bool only_totals = arguments.flag("totals");
  const auto outlet = outlet_of(arguments, only_totals ? Format::table : Format::csv);
  if (outlet.format == Format::xlsx && !only_totals) throw UsageError("match streams its lines, as CSV or JSON Lines");
  const bool json = outlet.format == Format::jsonl;
  const RuleBase base(open_rules(arguments));
  const auto& rules = base.rules();
  struct Tally {
    long urls = 0;
    std::string rest;
  };
  std::vector<Tally> tallies(rules.size() + 1);
  std::optional<Output> output;
  if (!only_totals) output.emplace(outlet, Row{"url", "topic", "percent", "rule", "category"});
  std::string line;
  const auto write = [&](std::string_view url, std::size_t place) {
    auto& rest = tallies[place].rest;
    if (rest.empty()) rest = rest_of_line(place < rules.size() ? &rules[place] : nullptr, json);
    const bool is_plain = is_alphanumeric(url.front()) &&
                          std::ranges::all_of(url, [](char c) { return c > '"' && c != ',' && c != '\\' && c < 0x7F; });
    if (json) {
      line.assign(R"({"type":"url","url":)");
      is_plain ? line.append("\"").append(url).append("\"") : line.append(json_text(url));
    } else {
      line.assign(is_plain ? url : trim(csv_line({csv_cell(text_value(printable(url)))})));
    }
    output->add_line(line.append(rest));
  };
  const auto lists = read_lists(arguments, [&](std::span<const std::string_view> urls) {
    const auto places = base.match(urls);
    for (const auto place : places) {
      ++tallies[place].urls;
      __builtin_prefetch(tallies[place].rest.data());
    }
    for (std::size_t index = 0; index < urls.size() && output; ++index) write(urls[index], places[index]);
  });
  if (output) output->finish();
  std::map<std::string, long> totals;
  for (std::size_t place = 0; place < tallies.size(); ++place) {
    if (tallies[place].urls > 0) {
      totals[place < rules.size() ? rules[place].shares.front().topic : ""] += tallies[place].urls;
    }
  }
  write_totals(arguments, outlet, totals, lists.urls);
  return Exit::done;
}

Exit fetch_titles(const Arguments& arguments) {
  const auto outlet = outlet_of(arguments, Format::table);
  const auto globs = arguments.texts("hosts");
  std::map<std::string, Subdomain> subdomains;
  const auto note = [&](std::string_view text) {
    const auto url =
        parse_url(contains(text, "://") ? std::string(text)
                                        : (contains(text, ":443") ? "https://" : "http://") + std::string(text));
    const auto site = url ? site_of(*url) : "";
    if (!url ||
        !(globs.empty() ? url->host.ends_with('.' + site) && url->host != "www." + site : in_scope(*url, globs))) {
      return;
    }
    auto& subdomain = subdomains[url->authority()];
    if (subdomain.urls++ == 0) subdomain.scheme = url->scheme;
  };
  read_lists(arguments, [&](std::span<const std::string_view> urls) { std::ranges::for_each(urls, note); });
  Loop loop;
  const auto web = open_web(arguments);
  Semaphore places(web->fetcher().workers().size());
  loop.run(TaskGroup::run([&](TaskGroup& group) -> Task<> {
    for (auto& [authority, subdomain] : subdomains) {
      auto place = co_await places.acquire();
      group.spawn(read_title(*web, authority, subdomain, std::move(place)));
    }
  }));
  Output output(outlet, {"host", "urls", "title", "problem"});
  long failed = 0;
  for (const auto& [authority, own] : subdomains) {
    failed += !own.problem.empty();
    outlet.format == Format::jsonl ? output.add_line(title_line(authority, own.urls, own.title, own.problem))
                                   : output.add_row({text_value(authority), number_value(static_cast<double>(own.urls)),
                                                     text_value(own.title), text_value(own.problem)});
  }
  output.finish();
  tell(subdomains.empty()
           ? "No URL is on such a host; --hosts picks others."
           : fmt::format("{}, of which {} could not be read.", counted(std::ssize(subdomains), "host"), failed));
  return exit_for(std::ssize(subdomains) - failed, failed);
}

}  // namespace trawl
