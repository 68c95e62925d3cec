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

/// Thirteen digits; or "" if the check digit is wrong.
std::string normal_isbn(std::string_view text) {
  static const RE2 isbn(R"((97[89]\d{10}|\d{9}[\dX])$)");
  static const RE2 caption(R"((?i)isbn(?:-1[03]|1[03]:)?)");
  std::string digits(text);
  RE2::Replace(&digits, caption, "");
  if (!RE2::FullMatch(normal_code(digits, false), isbn, &digits)) return "";
  const bool is_old = digits.size() == 10;
  int sum = 0;
  for (int place = 0; is_old && place < 10; ++place) {
    sum += (10 - place) * (digits[place] == 'X' ? 10 : digits[place] - '0');
  }
  if (sum % 11 != 0) return "";
  auto whole = (is_old ? "978" + digits : digits).substr(0, 12);
  sum = 0;
  for (int place = 0; place < 12; ++place) sum += (place % 2 == 0 ? 1 : 3) * (whole[place] - '0');
  whole += static_cast<char>('0' + (10 - sum % 10) % 10);
  return is_old || whole == digits ? whole : "";
}

std::optional<double> read_year(std::string_view text) {
  static const RE2 year(R"((?:^|\D)(1[4-9]\d\d|20\d\d)(?:$|\D))");
  double number = 0;
  if (RE2::PartialMatch(text, year, &number)) return number;
  static const RE2 short_date(R"(\b\d\d?[-/](?:\d\d?|[A-Za-z]{3})[-/](\d\d)\b)");
  if (!RE2::PartialMatch(text, short_date, &number)) return std::nullopt;
  return number + (2000 + number > today().year + 1 ? 1900 : 2000);
}

std::string normal_text(const Field& field, const std::string& text) {
  switch (field.type) {
    case FieldType::date: {
      const auto dates = dates_in(text);
      return !dates.empty() && dates[0].year > 0 && dates[0].is_valid() ? format_date(dates[0]) : "";
    }
    case FieldType::time: return read_time(text).value_or("");
    case FieldType::code:
      return field.notation == Notation::isbn ? normal_isbn(text) : normal_code(text, !field.prefix.empty());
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

std::string_view type_name(const Field& field) {
  return field.notation == Notation::year   ? "year"
         : field.notation == Notation::isbn ? "isbn"
                                            : field_type_names[field.type];
}

std::optional<Value> read_value(const Field& field, std::string_view text) {
  auto raw = collapse_space(text);
  if (field.type == FieldType::number || field.type == FieldType::money) {
    const auto number = field.notation == Notation::year ? read_year(raw) : read_number(raw);
    return number ? std::optional(number_value(*number, std::move(raw))) : std::nullopt;
  }
  auto normal = normal_text(field, raw);
  return normal.empty() ? std::nullopt : std::optional(text_value(std::move(normal), std::move(raw)));
}

}  // namespace trawl
