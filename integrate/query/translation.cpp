#include "integrate/query/translation.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/schema/date_parts.h"
#include "integrate/query/hidden_partners.h"

namespace trawl {
namespace {

using Option = Control::Option;

bool has(const std::vector<std::string>& codes, const std::string& code) {
  return std::count(codes.begin(), codes.end(), code) > 0;
}

std::vector<std::string> codes_of(const ValueList& list, const Option& option) {
  auto codes = list.resolve(option.text);
  // The value may be opaque. Where it is a code, it settles a text that names several things or none.
  const bool is_code = list.shows_codes() && list.resolve(option.value) == std::vector{option.value};
  return is_code && (codes.empty() || has(codes, option.value)) ? std::vector{option.value} : codes;
}

/// The narrowest option that covers `code`, and of those the plainest: "Economy" before "Basic Economy".
const Option* option_for_code(const ValueList& list, const Control& control, const std::string& code) {
  const Option* best = nullptr;
  std::pair<std::size_t, std::size_t> least;
  for (const auto& option : control.options) {
    const auto codes = codes_of(list, option);
    if (!has(codes, code)) continue;
    const std::pair own(codes.size(),
                        contains(option.text, code) || option.value == code ? 0 : list.count_other_words(option.text));
    if (best && own >= least) continue;
    best = &option;
    least = own;
  }
  return best;
}

bool wants_code_only(const Attribute& attribute) {
  const auto wording = attribute.label + " | " + attribute.main().hint;
  return lexicon("wants_code").occur_in(wording) && !lexicon("wants_name").occur_in(wording);
}

bool is_traditional(std::string_view language) {
  return language.starts_with("zh-hant") || language == "zh-tw" || language == "zh-hk";
}

std::array<std::string_view, Guess::date_formats> likely_date_formats(std::string_view language) {
  if (language.starts_with("zh") || language.starts_with("ja")) {
    return {iso_format, "YYYY/MM/DD", "YYYYMMDD", "YYYY年M月D日"};
  }
  if (language.empty() || language == "en" || language == "en-us") {
    return {iso_format, "MM/DD/YYYY", "DD/MM/YYYY", "DD.MM.YYYY"};
  }
  return {iso_format, "DD/MM/YYYY", "DD.MM.YYYY", "MM/DD/YYYY"};
}

class Translator {
 public:
  Translator(const MappedSource& source, Guess guess) : source_(source), guess_(guess) {}

  /// False, and with nothing set, if the attribute cannot take the value.
  bool set(const Attribute& attribute, Condition condition) {
    const auto before = result_.settings.size();
    const auto& field = *condition.field;
    const bool taken = field.type == FieldType::date ? set_date(attribute, dates_in(condition.value.text).front())
                       : field.list                  ? set_listed(attribute, condition)
                                                     : set_plain(attribute, condition);
    if (!taken) result_.settings.resize(before);
    if (taken) result_.sent.push_back(std::move(condition));
    return taken;
  }

  /// The same, where an attribute may serve several fields, but one at a time.
  bool set(const Mapping& mapping, Condition condition) {
    auto attribute = source_.attribute_of(mapping);
    if (mapping.part == Part::start || mapping.part == Part::end) {
      attribute.type = ValueType::date;
      attribute.controls = {attribute.controls.at(mapping.part == Part::end)};
      if (attribute.main().type == ControlType::date) attribute.format = iso_format;
    }
    if (is_set(attribute.main())) return false;
    condition.is_loose = mapping.field != condition.name() || mapping.part == Part::family_name;
    if (mapping.part == Part::family_name) {
      const auto [surname, given_names] = cut(condition.value.text, ',');
      condition.value.text = std::string(given_names.empty() ? surname.substr(surname.rfind(' ') + 1) : surname);
    }
    return set(attribute, std::move(condition)) &&
           (!mapping.choice || put(*field_selector(attribute), *mapping.choice));
  }

  /// False if it has to have a value.
  bool clear(const Attribute& attribute) {
    const auto is_blank = [](const Option& option) { return option.value.empty() || words(option.text).empty(); };
    return std::all_of(attribute.controls.begin(), attribute.controls.end(), [&](const Control& control) {
      return control.role >= Role::time || is_set(control) ||
             (control.options.empty() ? put(control, "") : choose(control, is_blank));
    });
  }

  /// Unticks the boxes, such as "Nonstop only", that would narrow the search unasked.
  void widen() {
    for (const auto& attribute : source_.source.schema.attributes) {
      for (const auto& control : attribute.controls) {
        const bool is_switch = control.type == ControlType::checkbox && control.options.size() == 1;
        if (is_switch && !is_set(control) &&
            lexicon("narrowing").occur_in(control.label.empty() ? attribute.label : control.label)) {
          put(control, "", false);
        }
      }
    }
  }

  Translation& result() { return result_; }

 private:
  bool is_set(const Control& control) const {
    return std::any_of(result_.settings.begin(), result_.settings.end(),
                       [&](auto& own) { return own.key == control.key; });
  }

  bool put(const Control& control, std::string value, bool checked = true) {
    result_.settings.push_back({control.key, std::move(value), checked});
    return true;
  }

  template <class Fits>
  bool choose(const Control& control, Fits fits) {
    const auto option = std::find_if(control.options.begin(), control.options.end(), fits);
    return option != control.options.end() && put(control, option->value);
  }

  bool set_date(const Attribute& attribute, const Date& date) {
    if (attribute.type == ValueType::range) return false;
    const bool in_parts = is_date_part(attribute.main().role);
    const auto is_part = [](const Control& control) { return is_date_part(control.role); };
    // With no year to give, the site takes the next such day.
    if (in_parts &&
        std::none_of(attribute.controls.begin(), attribute.controls.end(),
                     [](auto& c) { return c.role == Role::year || c.role == Role::month_year; }) &&
        format_date(date) >= format_date(days_after(today(), 365))) {
      return false;
    }
    for (const auto& control : attribute.controls) {
      if (in_parts ? !is_part(control) : &control != &attribute.main()) continue;
      if (!control.options.empty()) {
        if (!choose(control, [&](const Option& option) { return option_is_date(control.role, option.text, date); })) {
          return false;
        }
      } else if (in_parts) {
        put(control, format_date(date, control.role == Role::day ? "DD" : control.role == Role::month ? "MM" : "YYYY"));
      } else {
        put(control, attribute.format.empty() ? in_guessed_format(date) : format_date(date, attribute.format));
      }
    }
    return true;
  }

  std::string in_guessed_format(const Date& date) {
    const auto format = likely_date_formats(source_.source.language).at(static_cast<std::size_t>(guess_.date_format));
    if (!format.starts_with('Y') && date.day <= 12 && date.day != date.month) result_.is_date_doubtful = true;
    return result_.guessed_date = format_date(date, format);
  }

  bool set_listed(const Attribute& attribute, Condition& condition) {
    const auto& list = *condition.field->list;
    const auto& control = attribute.main();
    if (control.options.empty()) return put(control, spelling(attribute, condition));
    const Option* option = option_for_code(list, control, condition.codes.front());
    if (option) condition.codes = codes_of(list, *option);
    // A lone checkbox names one value, and unchecked means another.
    if (attribute.type == ValueType::boolean) return put(control, control.options.front().value, option != nullptr);
    return option ? put(control, option->value) : !list.shows_codes() && choose_by_words(control, condition);
  }

  std::string spelling(const Attribute& attribute, Condition& condition) {
    const auto& list = *condition.field->list;
    auto code = condition.codes.front();
    if (wants_code_only(attribute)) return code;
    const bool in_chinese = source_.source.language.starts_with("zh");
    const auto wording = attribute.label + " | " + attribute.main().hint;
    auto name = list.name_of(code, in_chinese);
    if (condition.codes.size() == 1 && list.shows_codes() && name != code) {
      result_.guessed_spelling = true;
      const bool prefers_name =
          in_chinese || (lexicon("wants_name").occur_in(wording) && !lexicon("wants_code").occur_in(wording));
      if (prefers_name == guess_.other_spelling) return code;
    }
    if (name != code) condition.codes = list.resolve(name);
    return is_traditional(source_.source.language) ? to_traditional(name) : name;
  }

  /// The option that is the value; or else the only one that holds it.
  bool choose_by_words(const Control& control, const Condition& condition) {
    const auto holds = [&](const Option& option) {
      const auto value = condition.field->list ? text_value(option.text) : read_value(*condition.field, option.text);
      return value && condition.holds(*value);
    };
    const bool is_wording = condition.field->list || condition.field->type == FieldType::text;
    return choose(control, [&](const Option& option) { return words(option.text) == words(condition.value.text); }) ||
           ((!is_wording || std::count_if(control.options.begin(), control.options.end(), holds) == 1) &&
            choose(control, holds));
  }

  bool set_plain(const Attribute& attribute, const Condition& condition) {
    const auto& control = attribute.main();
    const auto& [text, number, typed] = condition.value;
    if (attribute.type == ValueType::range || attribute.type == ValueType::date) return false;
    if (attribute.type == ValueType::boolean) {
      return lexicon("yes").include(text) && put(control, control.options.front().value);
    }
    if (!control.options.empty()) return choose_by_words(control, condition);
    if (condition.field->notation == Notation::isbn) return put(control, replace_all(typed, "-", ""));
    const auto& language = source_.source.language;
    return put(control, is_traditional(language)     ? to_traditional(text)
                        : language.starts_with("zh") ? to_simplified(text)
                                                     : text);
  }

  const MappedSource& source_;
  Guess guess_;
  Translation result_;
};

/// What the query leaves unsaid: a one-way trip for want of a return date, one adult whatever the form proposes.
std::optional<std::string> unsaid_value(const Field& field, const Query& query) {
  for (const auto& [if_given, value] : field.implied) {
    if (if_given.empty() || is_given(query, if_given)) return value;
  }
  return field.fallback ? std::optional(field.fallback->text) : std::nullopt;
}

/// Sets what the query leaves unsaid, and clears the dates that it does not give. Gives a date field that the form
/// insists on, with no choice such as "one way" to make it idle; or null.
const Field* settle_unsaid(const Pack& pack, const MappedSource& source, const Query& query,
                           const HiddenPartners& partners, Translator& translator) {
  auto& settings = translator.result().settings;
  const Field* insisted = nullptr;
  bool is_implied = false;
  for (const auto& field : pack.fields) {
    if (is_given(query, field.name)) continue;
    const Attribute* attribute = source.attribute_for(field.name);
    if (const auto value = unsaid_value(field, query)) {
      const auto condition = make_condition(field, Comparison::equal, *value);
      const bool is_shown = attribute && translator.set(*attribute, condition);
      const bool is_set = partners.set(condition, settings) || is_shown;
      is_implied = is_implied || (is_set && !field.implied.empty());
    } else if (field.type == FieldType::date && has(pack.apart, field.name)) {
      partners.clear(field, settings);
      if (attribute && !translator.clear(*attribute)) insisted = &field;
    }
  }
  return is_implied ? nullptr : insisted;
}

}  // namespace

const Mapping* mapping_to_take(const MappedSource& source, const Field& field) {
  if (const Mapping* own = source.mapping_for(field.name)) return own;
  for (const auto& other : field.else_in) {
    if (const Mapping* mapping = source.mapping_for(other)) return mapping;
  }
  const bool is_wording =
      field.type == FieldType::text || field.type == FieldType::code || (field.list && !field.list->shows_codes());
  return is_wording ? source.mapping_for(keyword_field) : nullptr;
}

std::vector<Query> split_query(const MappedSource& source, const Query& query) {
  std::vector<Query> parts{query};
  for (std::size_t index = 0; index < query.size(); ++index) {
    const auto& condition = query[index];
    const Attribute* attribute = condition.codes.size() > 1 ? source.attribute_for(condition.name()) : nullptr;
    if (!attribute) continue;
    const auto& control = attribute->main();
    std::vector<std::vector<std::string>> shares;
    std::vector<const Option*> options;
    for (const auto& code : condition.codes) {
      const Option* option = option_for_code(*condition.field->list, control, code);
      const auto same = std::find(options.begin(), options.end(), option);
      if (option && same != options.end()) {
        shares[static_cast<std::size_t>(same - options.begin())].push_back(code);
      } else if (option || (control.options.empty() && wants_code_only(*attribute))) {
        options.push_back(option);
        shares.push_back({code});
      }
    }
    if (shares.empty()) continue;
    for (const auto& part : std::exchange(parts, {})) {
      for (const auto& share : shares) parts.emplace_back(part)[index].codes = share;
    }
  }
  return parts;
}

std::variant<Translation, Ending> translate(const Pack& pack, const MappedSource& source, const Form& form,
                                            const Query& query, Guess guess) {
  Translator translator(source, guess);
  auto& translation = translator.result();
  const HiddenPartners partners(pack, form);
  for (const auto& condition : query) {
    const Mapping* mapping = source.mapping_for(condition.name());
    const bool is_exact = condition.comparison == Comparison::equal;
    const bool has_partner = is_exact && partners.set(condition, translation.settings);
    if (!mapping) {
      if (has_partner) translation.sent.push_back(condition);
    } else if (!(is_exact && translator.set(*mapping, condition)) && !mapping->choice &&
               pack.identifies(condition.name()) &&
               (pack.title.empty() || condition.field->type != FieldType::number)) {
      return Ending{Outcome::unsupported,
                    is_exact ? fmt::format("its form offers no {} {}", condition.name(), condition.value.raw)
                             : fmt::format("its form takes one {}, not a range", condition.name())};
    }
  }
  for (const auto& condition : query) {
    const Mapping* mapping = mapping_to_take(source, *condition.field);
    const bool is_other = mapping && mapping->field != condition.name();
    // A keyword box may not search the field at all, so it is used only for want of any other.
    if (is_other && (mapping->field != keyword_field || translation.sent.empty())) translator.set(*mapping, condition);
  }
  const auto asked = translation.sent.size();
  if (asked == 0) return takes_no_condition;
  if (const Field* insisted = settle_unsaid(pack, source, query, partners, translator)) {
    return Ending{Outcome::unsupported, "its form needs a " + insisted->name};
  }
  translator.widen();
  translation.sent.resize(asked);
  return std::move(translation);
}

}  // namespace trawl
