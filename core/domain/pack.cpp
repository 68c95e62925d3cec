#include "core/domain/pack.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/domain/dates.h"
#include "core/domain/numbers.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

/// `ua 0123` becomes `UA123`.
std::string normal_code(std::string_view text, bool has_prefix) {
  static const RE2 padded(R"(^([A-Z]{2}|[A-Z]\d|\d[A-Z])?0+(\d))");
  auto code = to_upper(text);
  std::erase_if(code, [](char c) { return !is_alphanumeric(c) && c != '+'; });
  if (has_prefix) RE2::Replace(&code, padded, R"(\1\2)");
  return code;
}

std::string normal_text(const Field& field, const std::string& text) {
  switch (field.type) {
    case FieldType::date: {
      const auto dates = dates_in(text);
      return !dates.empty() && dates[0].year > 0 && dates[0].is_valid() ? format_date(dates[0]) : "";
    }
    case FieldType::time: return read_time(text).value_or("");
    case FieldType::code: return normal_code(text, !field.prefix.empty());
    case FieldType::list: {
      const auto codes = field.list->resolve(text);
      return codes.size() == 1 ? field.list->shown(codes[0]) : "";
    }
    default: return text;
  }
}

}  // namespace

std::vector<std::string> in_all_languages(const ByLanguage& phrases) {
  std::vector<std::string> all;
  for (const auto& [language, own] : phrases) all.insert(all.end(), own.begin(), own.end());
  return all;
}

const Field* Pack::field(std::string_view field_name) const {
  const auto found = std::find_if(fields.begin(), fields.end(), [&](const Field& f) { return f.name == field_name; });
  return found == fields.end() ? nullptr : &*found;
}

const Field* Pack::money_field() const {
  const auto found =
      std::find_if(fields.begin(), fields.end(), [](const Field& f) { return f.type == FieldType::money; });
  return found == fields.end() ? nullptr : &*found;
}

std::vector<std::string> Pack::field_names() const {
  std::vector<std::string> names;
  names.reserve(fields.size());
  for (const auto& own : fields) names.push_back(own.name);
  return names;
}

Phrases Pack::field_labels() const {
  Phrases labels;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    for (const auto& label : fields[index].labels) labels.add(label, index);
  }
  return labels;
}

bool Pack::identifies(std::string_view field_name) const {
  return std::count(key.begin(), key.end(), field_name) + std::count(apart.begin(), apart.end(), field_name) > 0;
}

void keep_language(Pack& pack, std::string_view language) {
  const auto is_other = [prefix = to_lower(language) + '-'](const auto& entry) {
    return !(to_lower(entry.first) + '-').starts_with(prefix);
  };
  std::vector<std::string> known;
  known.reserve(pack.feature_words.size());
  for (const auto& entry : pack.feature_words) known.push_back(entry.first);
  std::erase_if(pack.feature_words, is_other);
  std::erase_if(pack.seeds, is_other);
  if (pack.feature_words.empty()) {
    throw UsageError("the pack {} has no words in \"{}\"; it has {}", pack.name, language, join(known, ", "));
  }
}

std::optional<Value> read_value(const Field& field, std::string_view text) {
  auto raw = collapse_space(text);
  if (field.type == FieldType::number || field.type == FieldType::money) {
    const auto number = read_number(raw);
    return number ? std::optional(number_value(*number, std::move(raw))) : std::nullopt;
  }
  auto normal = normal_text(field, raw);
  return normal.empty() ? std::nullopt : std::optional(text_value(std::move(normal), std::move(raw)));
}

}  // namespace trawl
