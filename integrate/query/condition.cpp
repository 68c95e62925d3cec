#include "integrate/query/condition.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/domain/dates.h"
#include "core/domain/label_reader.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

std::string why_no_date(const std::string& text) {
  const auto dates = dates_in(text);
  if (dates.empty() || dates[0].year == 0) return "; write it as YYYY-MM-DD";
  const auto [year, month, day] = dates[0];
  if (month < 1 || month > 12) return fmt::format("; there is no month {}", month);
  return fmt::format("; {} {} has {} days", month_name(month), year, days_in_month(year, month));
}

UsageError impossible_value(const Field& field, const std::string& text) {
  const auto is_not = [&](std::string_view what, std::string_view hint) {
    return UsageError("{}: \"{}\" is not {}{}", field.name, text, what, hint);
  };
  if (field.type == FieldType::date) return is_not("a date", why_no_date(text));
  if (field.type == FieldType::time) return is_not("a time", "; write it as HH:MM");
  if (field.notation != Notation::plain) {
    return field.notation == Notation::isbn ? is_not("an ISBN", "; check its digits") : is_not("a year", "");
  }
  if (!field.list) return is_not(field.type == FieldType::code ? "a code" : "a number", "; write digits alone");
  auto hint = suggestion(text, field.list->spellings());
  if (hint.empty() && field.list->items().size() > 8) hint = "; give its code";
  if (hint.empty()) {
    for (const auto& item : field.list->items()) hint += (hint.empty() ? "; it takes " : ", ") + item.code;
  }
  return is_not("a name that the pack knows", hint);
}

Condition parse_condition(const Pack& pack, const std::string& word) {
  static const RE2 form(R"((?s)\s*([^\s<>=][^<>=]*?)\s*(<=|>=|=)(.*))");
  std::string name, sign, text;
  if (!RE2::FullMatch(word, form, &name, &sign, &text)) {
    throw UsageError(
        "\"{}\" is no condition; write field=value, 'field<=value' or 'field>=value', in quotes if it has a space",
        word);
  }
  name = names_in({word}).front();
  text = collapse_space(text);
  if (words(text).empty()) throw UsageError("{}: the value is missing", name);
  auto meant = pack.aliases.contains(name) ? pack.aliases.at(name) : name;
  if (meant.ends_with('=')) {
    if (sign == "=") sign = meant.substr(meant.size() - 2);
    meant.resize(meant.size() - 2);
  }
  const auto comparison = *comparison_signs.find(sign);
  const Field* field = pack.field(meant);
  if (!field) {
    auto known = pack.field_names();
    for (const auto& alias : pack.aliases) {
      if (!pack.field(alias.first)) known.push_back(alias.first);
    }
    const auto hint = suggestion(name, known);
    throw UsageError("{} has no field \"{}\"{}", pack.name, name,
                     hint.empty() ? "; it has " + join(known, ", ") : hint);
  }
  const bool is_ordered = !field->list && field->type != FieldType::text && field->type != FieldType::code;
  if (comparison != Comparison::equal && !is_ordered) throw UsageError("{} takes =, as its values have no order", name);
  return make_condition(*field, comparison, text);
}

}  // namespace

bool Condition::holds(const Value& shown) const {
  if (field->type == FieldType::text) return has_all_words(shown.text, value.text);
  if (field->type == FieldType::code) return contains('+' + shown.text + '+', '+' + value.text + '+');
  if (field->list) {
    return std::any_of(codes.begin(), codes.end(), [&](const std::string& code) {
      const auto wanted = field->list->shown(code);
      if (field->list->shows_codes()) return wanted == shown.text;
      const auto named = field->list->resolve_listed(shown.text);
      return has_all_words(shown.text, wanted) || std::count(named.begin(), named.end(), code) > 0;
    });
  }
  const auto order = compare(shown, value);
  return comparison == Comparison::equal ? order == 0 : comparison == Comparison::at_most ? order <= 0 : order >= 0;
}

std::string Condition::text() const {
  return name() + std::string(comparison_signs[comparison]) + (codes.size() > 1 ? value.raw : value.text);
}

std::vector<std::string> words_of(const Query& query) {
  std::vector<std::string> words;
  for (const auto& condition : query) words.push_back(condition.text());
  std::sort(words.begin(), words.end());
  return words;
}

Condition make_condition(const Field& field, Comparison comparison, const std::string& text) {
  Condition condition{&field, comparison};
  if (field.list) {
    condition.codes = field.list->resolve(text);
    if (condition.codes.empty()) throw impossible_value(field, text);
    condition.value = text_value(field.list->shown(condition.codes.front()), text);
    return condition;
  }
  static const RE2 plain_number(R"(\d+(\.\d\d?)?[kK万萬]?|\d{1,3}(,\d{3})+(\.\d\d?)?)");
  const auto value = read_value(field, text);
  if (!value || (value->number && !RE2::FullMatch(text, plain_number))) throw impossible_value(field, text);
  condition.value = *value;
  return condition;
}

Query parse_query(const Pack& pack, const std::vector<std::string>& words) {
  if (words.empty()) throw UsageError("give at least one condition, as in: {}", example_query(pack));
  Query query;
  for (const auto& word : words) {
    auto condition = parse_condition(pack, word);
    for (const auto& earlier : query) {
      if (earlier.field == condition.field && condition.name() != keyword_field &&
          earlier.comparison == condition.comparison) {
        throw UsageError("{} is given twice", condition.name());
      }
    }
    query.push_back(std::move(condition));
  }
  for (const auto& later : query) {
    for (const auto& earlier : query) {
      if (later.field == earlier.field && later.comparison == Comparison::at_most &&
          earlier.comparison == Comparison::at_least && compare(later.value, earlier.value) < 0) {
        throw UsageError("{} cannot be both at least {} and at most {}", later.name(), earlier.value.text,
                         later.value.text);
      }
      if (later.field->not_before == earlier.name() && compare(later.value, earlier.value) < 0) {
        throw UsageError("{} {} is before {} {}", later.name(), later.value.text, earlier.name(), earlier.value.text);
      }
    }
  }
  return query;
}

std::vector<std::string> names_in(const std::vector<std::string>& words) {
  std::vector<std::string> names;
  names.reserve(words.size());
  for (const auto& word : words) {
    const auto typed = to_lower(trim(word.substr(0, word.find_first_of("<>="))));
    const bool is_plain = typed.find_first_of(" -.:") == std::string::npos || field_name_of(typed).empty();
    names.push_back(is_plain ? typed : field_name_of(typed));
  }
  return names;
}

bool is_given(const Query& query, std::string_view field) {
  return std::any_of(query.begin(), query.end(), [&](const Condition& condition) { return condition.name() == field; });
}

Query with_defaults(const Pack& pack, Query query) {
  for (const auto& field : pack.fields) {
    if (field.fallback && !is_given(query, field.name)) {
      query.push_back(make_condition(field, Comparison::equal, field.fallback->text));
    }
  }
  return query;
}

std::string example_query(const Pack& pack) {
  if (pack.example.empty()) return pack.fields.front().name + "=VALUE";
  return replace_all(replace_all(pack.example, "{date}", format_date(days_after(today(), 30))), "{later}",
                     format_date(days_after(today(), 33)));
}

}  // namespace trawl
