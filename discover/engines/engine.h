#pragma once

#include <re2/re2.h>

#include <map>
#include <memory>
#include <vector>

#include "core/net/http.h"

namespace trawl {

/// What an engine's refusal means for the queries to come.
enum class Refusal : std::uint8_t { lasting, key, quota, rate, passing };
inline constexpr auto refusal_names = names_of<Refusal>("lasting", "key", "quota", "rate", "passing");

/// A search API, as its YAML description gives it. docs/engines.md has the keys.
struct Engine {
  struct ErrorRule {
    int status = 0;                   ///< 0 for any.
    std::shared_ptr<const RE2> says;  ///< Null for any body.
    Refusal means = Refusal::lasting;
    std::string message;
  };

  std::string kind;
  std::string url, body;  ///< Templates. With a body, the request is a POST of JSON.
  Headers headers;        ///< Their values are templates.
  std::string key_variable;
  std::string key;  ///< Goes into requests, and nowhere else.
  std::map<std::string, std::string> languages;
  std::string hits, hit_url, empty_if, total;  ///< JSON pointers; or `hits` is `feed`.
  std::vector<ErrorRule> errors;

  /// For messages and the store: the kind and the host.
  std::string name() const;
  /// The same, and different for each of a host's engines. It holds no key.
  std::string id() const;
  bool has_pages() const;
};

/// Reads `KIND[=URL]`, where the kind is a shipped engine's name or the path of a description, and takes the key from
/// the environment. Throws an `Error`.
Engine load_engine(std::string_view text);

std::vector<std::string> shipped_engines();

/// The one that needs no key and no set-up.
inline constexpr std::string_view default_engine = "mwmbl";

}  // namespace trawl
