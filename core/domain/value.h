#pragma once

#include <fmt/core.h>

#include <map>
#include <optional>
#include <string>

namespace trawl {

/// A typed value. Dates are `YYYY-MM-DD` and times `HH:MM`, so that their texts sort.
struct Value {
  std::string text;
  std::optional<double> number;
  std::string raw;  ///< As the page had it.

  bool operator==(const Value&) const = default;
};

using Fields = std::map<std::string, Value, std::less<>>;

/// The field that holds the ISO 4217 code for a record's money.
inline const std::string currency_field = "currency";

inline Value text_value(std::string text, std::string raw = {}) {
  return {std::move(text), std::nullopt, std::move(raw)};
}
inline Value number_value(double number, std::string raw = {}) {
  return {fmt::format("{}", number), number, std::move(raw)};
}

/// "" if the field is absent.
inline std::string text_of(const Fields& fields, std::string_view name) {
  const auto found = fields.find(name);
  return found == fields.end() ? "" : found->second.text;
}

inline std::partial_ordering compare(const Value& a, const Value& b) {
  if (a.number && b.number) return *a.number <=> *b.number;
  return a.text <=> b.text;
}

}  // namespace trawl
