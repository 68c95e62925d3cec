#include "discover/engines/request.h"

#include <nlohmann/json.hpp>

#include "core/text/ascii.h"
#include "core/url/percent.h"

namespace trawl {
namespace {

using Parameters = std::map<std::string, std::string>;

Parameters parameters_of(const Engine& engine, const EngineSearch& search) {
  auto language = engine.languages.find(search.language);
  if (language == engine.languages.end()) language = engine.languages.find("other");
  return {{"searchTerms", search.words},
          {"startPage", std::to_string(search.page)},
          {"pageOffset", std::to_string(search.page - 1)},
          {"startIndex", std::to_string(search.skipped + 1)},
          {"startOffset", std::to_string(search.skipped)},
          {"count", "20"},
          {"language", language == engine.languages.end() ? search.language : language->second},
          {"key", engine.key},
          {"inputEncoding", "UTF-8"},
          {"outputEncoding", "UTF-8"}};
}

/// In one pass, so that a value is never read as a template. `value_of` gets the name, and whether it is optional.
template <class ValueOf>
std::string substitute(std::string_view text, ValueOf value_of) {
  static const RE2 parameter(R"((?s)(.*?)\{([\w:]+)(\??)\})");
  re2::StringPiece rest(text);
  std::string filled;
  for (std::string before, name, mark; RE2::Consume(&rest, parameter, &before, &name, &mark);) {
    filled.append(before).append(value_of(name, !mark.empty()));
  }
  return filled.append(rest.begin(), rest.end());
}

std::string inside_json_string(std::string_view text) {
  const auto quoted = nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return quoted.substr(1, quoted.size() - 2);
}

}  // namespace

std::optional<Request> engine_request(const Engine& engine, const EngineSearch& search) {
  auto values = parameters_of(engine, search);
  const auto fill = [&](std::string_view text, auto escape) {
    return substitute(text, [&](const std::string& name, bool) { return escape(values[name]); });
  };
  auto url = parse_url(fill(engine.url, encode_component));
  if (!url) return std::nullopt;
  Request request{std::move(*url)};
  for (const auto& [name, value] : engine.headers) {
    if (!engine.key.empty() || !contains(value, "{key}")) {
      request.headers.emplace_back(name, fill(value, std::identity()));
    }
  }
  if (!engine.body.empty()) {
    request.method = "POST";
    request.body = fill(engine.body, inside_json_string);
    request.headers.emplace_back("Content-Type", "application/json");
  }
  return request;
}

std::string unknown_parameter(std::string_view text) {
  const auto known = parameters_of({}, {});
  std::string unknown;
  substitute(text, [&](const std::string& name, bool is_optional) {
    if (unknown.empty() && !is_optional && !known.contains(name)) unknown = '{' + name + '}';
    return "";
  });
  return unknown;
}

}  // namespace trawl
