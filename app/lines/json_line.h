#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>

#include "core/domain/value.h"

/// What the files that write JSON share. No other includes it, as nlohmann-json is slow to compile.
namespace trawl {

using Json = nlohmann::ordered_json;

struct Interface;
struct Schema;

inline std::string line(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

inline Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
inline double rounded(double score) { return std::round(score * 1000) / 1000; }

/// `input` and `form`, and `frame` if it is in one.
Json place_of(const std::string& input, const Interface& interface);

Json json_of(const Value& value);
Json json_of(const Fields& fields);
Json attributes_of(const Schema& schema);

}  // namespace trawl
