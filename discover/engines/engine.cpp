#include "discover/engines/engine.h"

#include <algorithm>
#include <cstdlib>

#include "core/base/embedded.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/domain/yaml.h"
#include "core/text/words.h"
#include "discover/engines/request.h"

namespace trawl {
namespace {

constexpr std::string_view description_folder = "discover/engines/descriptions/";

Yaml open_description(const std::string& kind) {
  const auto shipped = shipped_engines();
  if (std::count(shipped.begin(), shipped.end(), to_lower(kind))) {
    const auto path = fmt::format("{}{}.yaml", description_folder, to_lower(kind));
    return Yaml::parse(embedded_file(path), path);
  }
  if (std::error_code unreadable; std::filesystem::is_regular_file(kind, unreadable)) {
    return Yaml::parse(read_file(kind, 1 << 20), kind);
  }
  // A URL given by itself may hold a key, so it is not repeated.
  const auto hint =
      contains(kind, "://") ? "; put the kind before the URL, as in searxng=URL" : suggestion(kind, shipped);
  throw UsageError("--engine takes one of {}, or the path of a description{}", join(shipped, ", "), hint);
}

Engine::ErrorRule read_rule(const Yaml& node) {
  node.allow_keys({"status", "says", "means", "message"});
  Engine::ErrorRule rule{.message = node.text_at("message")};
  if (const auto status = node.find("status")) {
    rule.status = to_number<int>(status->text()).value_or(0);
    if (rule.status < 100 || rule.status > 599) throw status->error("this is no HTTP status");
  }
  if (const auto says = node.find("says")) {
    rule.says = std::make_shared<RE2>(says->text(), RE2::Quiet);
    if (!rule.says->ok()) throw says->error("this is no RE2 pattern: " + rule.says->error());
  }
  if (const auto means = node.find("means")) rule.means = means->one_of(refusal_names);
  return rule;
}

std::string read_pointer(const Yaml& root, const std::string& key, const std::string& fallback) {
  const auto node = root.find(key);
  if (!node) return fallback;
  if (!RE2::FullMatch(node->text(), "(/([^~]|~[01])*)")) {
    throw node->error("this is no JSON pointer, such as /web/results");
  }
  return node->text();
}

std::string read_key(const Yaml& root, const Engine& engine) {
  if (engine.key_variable.empty()) return "";
  if (const char* value = std::getenv(engine.key_variable.c_str()); value && !trim(value).empty()) {
    return std::string(trim(value));
  }
  if (const auto fallback = root.find("default_key")) return fallback->text();
  throw UsageError("the engine {} needs its key in the environment, as {}", engine.kind, engine.key_variable);
}

std::string url_template(const Yaml& root, const std::string& kind, std::string base) {
  const auto url = root.at("url").text();
  if (base.empty()) base = root.text_at("base");
  if (base.empty() && contains(url, "{base}")) {
    throw UsageError("the engine {0} needs an address: --engine {0}=URL", kind);
  }
  // Users paste the address of the search page as often as the instance's own.
  const auto path = url.starts_with("{base}/") ? std::string(cut(std::string_view(url).substr(6), '?').first) : "";
  if (!path.empty() && base.ends_with(path)) base.resize(base.size() - path.size());
  if (!path.empty() && base.ends_with('/')) base.pop_back();
  // Xapian Omega counts from 0 where OpenSearch counts from 1, and would lose each query's best hit.
  return replace_all(replace_all(url, "{base}", base), "TOPDOC={startIndex", "TOPDOC={startOffset");
}

void check_templates(const Engine& engine) {
  if (!contains(engine.url + engine.body, "{searchTerms}")) {
    throw UsageError("the engine {} needs {{searchTerms}} in its template", engine.kind);
  }
  auto all = engine.url + engine.body;
  for (const auto& field : engine.headers) all += field.second;
  if (const auto unknown = unknown_parameter(all); !unknown.empty()) {
    throw UsageError("the engine {} has the unknown parameter {} in its template", engine.kind, unknown);
  }
  if (!engine_request(engine, {})) {
    throw UsageError("the engine {0} needs an http or https URL, as in {0}=http://127.0.0.1:8888", engine.kind);
  }
}

}  // namespace

std::string Engine::name() const { return fmt::format("{} at {}", kind, engine_request(*this, {})->url.authority()); }

std::string Engine::id() const { return fmt::format("{} ({:08x})", name(), stable_hash(url) >> 32); }

bool Engine::has_pages() const { return contains(url + body, "{start") || contains(url + body, "{pageOffset"); }

std::vector<std::string> shipped_engines() {
  std::vector<std::string> names;
  for (const auto& file : embedded_files()) {
    if (file.path.starts_with(description_folder)) names.push_back(std::filesystem::path(file.path).stem());
  }
  return names;
}

Engine load_engine(std::string_view text) {
  const auto [kind, base] = cut(text, '=');
  const auto root = open_description(std::string(kind));
  if (root.at("format").text() != "1") {
    throw root.at("format").error("this release of trawl reads descriptions of format 1");
  }
  root.allow_keys({"format", "name", "base", "url", "body", "headers", "key", "default_key", "languages", "hits",
                   "hit_url", "empty_if", "total", "errors"});
  Engine engine{.kind = root.at("name").text(),
                .body = root.text_at("body"),
                .key_variable = root.text_at("key"),
                .hits = root.at("hits").text() == "feed" ? "feed" : read_pointer(root, "hits", ""),
                .hit_url = read_pointer(root, "hit_url", "/url"),
                .empty_if = read_pointer(root, "empty_if", ""),
                .total = read_pointer(root, "total", "")};
  engine.url = url_template(root, engine.kind, std::string(base));
  if (const auto headers = root.find("headers")) {
    for (const auto& [name, value] : headers->entries()) engine.headers.emplace_back(name, value.text());
  }
  if (const auto languages = root.find("languages")) {
    for (const auto& [ours, theirs] : languages->entries()) engine.languages[ours] = theirs.text();
  }
  for (const auto& rule : root.items_at("errors")) engine.errors.push_back(read_rule(rule));
  check_templates(engine);
  engine.key = read_key(root, engine);
  return engine;
}

}  // namespace trawl
