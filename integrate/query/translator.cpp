#include "integrate/query/translator.h"

#include <algorithm>
#include <cmath>

#include "core/domain/lexicon.h"
#include "core/domain/numbers.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/schema/date_parts.h"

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

/// "" if it has no such form.
std::string ten_digit_isbn(const std::string& isbn) {
  if (!isbn.starts_with("978")) return "";
  auto digits = isbn.substr(3, 9);
  int sum = 0;
  for (int place = 0; place < 9; ++place) sum += (place + 1) * (digits[place] - '0');
  return digits + "0123456789X"[sum % 11];
}

}  // namespace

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

bool Translator::clear(const Attribute& attribute) {
  const auto is_blank = [](const Option& option) { return option.value.empty() || words(option.text).empty(); };
  return std::all_of(attribute.controls.begin(), attribute.controls.end(), [&](const Control& control) {
    return control.role >= Role::time || is_set(control) ||
           (control.options.empty() ? put(control, "") : choose(control, is_blank));
  });
}

bool Translator::is_set(const Control& control) const {
  return std::any_of(result_.settings.begin(), result_.settings.end(),
                     [&](auto& own) { return own.key == control.key; });
}

bool Translator::put(const Control& control, std::string value, bool checked) {
  result_.settings.push_back({control.key, std::move(value), checked});
  return true;
}

template <class Fits>
bool Translator::choose(const Control& control, Fits fits) {
  const auto option = std::find_if(control.options.begin(), control.options.end(), fits);
  return option != control.options.end() && put(control, option->value);
}

bool Translator::set_date(const Attribute& attribute, const Date& date) {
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

std::string Translator::in_guessed_format(const Date& date) {
  const auto format = likely_date_formats(source_.source.language).at(static_cast<std::size_t>(guess_.date_format));
  if (!format.starts_with('Y') && date.day <= 12 && date.day != date.month) result_.is_date_doubtful = true;
  return result_.guessed_date = format_date(date, format);
}

bool Translator::set_listed(const Attribute& attribute, Condition& condition) {
  const auto& list = *condition.field->list;
  const auto& control = attribute.main();
  if (control.options.empty()) return put(control, spelling(attribute, condition));
  const Option* option = option_for_code(list, control, condition.codes.front());
  if (option) condition.codes = codes_of(list, *option);
  // A lone checkbox names one value, and unchecked means another.
  if (attribute.type == ValueType::boolean) return put(control, control.options.front().value, option != nullptr);
  return option ? put(control, option->value) : !list.shows_codes() && choose_by_words(control, condition);
}

std::string Translator::spelling(const Attribute& attribute, Condition& condition) {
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
bool Translator::choose_by_words(const Control& control, const Condition& condition) {
  const auto holds = [&](const Option& option) {
    const auto value = condition.field->list ? text_value(option.text) : read_value(*condition.field, option.text);
    return value && condition.holds(*value);
  };
  const bool is_wording = condition.field->list || condition.field->type == FieldType::text;
  return choose(control, [&](const Option& option) { return words(option.text) == words(condition.value.text); }) ||
         ((!is_wording || std::count_if(control.options.begin(), control.options.end(), holds) == 1) &&
          choose(control, holds));
}

bool Translator::conclude(std::size_t before, bool taken, Condition condition) {
  if (!taken) result_.settings.resize(before);
  for (auto& setting : std::span(result_.settings).subspan(before)) setting.condition = result_.sent.size();
  if (taken) result_.sent.push_back(std::move(condition));
  return taken;
}

bool Translator::set(const Attribute& attribute, Condition condition) {
  const auto before = result_.settings.size();
  const auto& field = *condition.field;
  const bool taken = field.type == FieldType::date ? set_date(attribute, dates_in(condition.value.text).front())
                     : field.list                  ? set_listed(attribute, condition)
                                                   : set_plain(attribute, condition);
  if (taken) choose_operator(attribute, condition);
  return conclude(before, taken, std::move(condition));
}

bool Translator::set(const Mapping& mapping, Condition condition) {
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
  return set(attribute, std::move(condition)) && (!mapping.choice || put(*field_selector(attribute), *mapping.choice));
}

bool Translator::set_end(const Attribute& end, bool is_low, bool is_date, Condition& condition) {
  const auto& control = end.main();
  if (is_date) {
    const bool is_year = condition.field->notation == Notation::year;
    if (!is_year && condition.field->type != FieldType::date) return false;
    const int year = static_cast<int>(condition.value.number.value_or(0));
    auto date = !is_year ? dates_in(condition.value.text).front() : is_low ? Date{year, 1, 1} : Date{year, 12, 31};
    // A day that could be a month might be read as one.
    const bool is_doubtful = end.format.empty() && !is_date_part(control.role) && guess_.date_format > 0;
    for (; is_doubtful && date.day <= 12 && date.day != date.month; condition.is_loose = true) {
      date = days_after(date, is_low ? -1 : 1);
    }
    return set_date(end, date);
  }
  if (!condition.value.number) return false;
  const double wanted = *condition.value.number;
  if (control.options.empty()) {
    const double whole = is_low ? std::floor(wanted) : std::ceil(wanted);
    condition.is_loose |= whole != wanted;
    return put(control, fmt::format("{:.0f}", whole));
  }
  std::optional<std::pair<double, const Option*>> nearest;
  for (const auto* option : real_options(control)) {
    const auto number = read_number(option->text);
    const double slack = !number ? -1 : is_low ? wanted - *number : *number - wanted;
    if (slack >= 0 && (!nearest || slack < nearest->first)) nearest = {slack, option};
  }
  condition.is_loose |= nearest && nearest->first > 0;
  return nearest && put(control, nearest->second->value);
}

bool Translator::set(const FormRange& range, Condition condition) {
  const auto before = result_.settings.size();
  int ends = 0;
  for (const bool is_low : {true, false}) {
    const auto& end = is_low ? range.low : range.high;
    const auto so_far = result_.settings.size();
    if (!end || is_set(end->main()) || condition.comparison == (is_low ? Comparison::at_most : Comparison::at_least)) {
      continue;
    }
    const bool taken = set_end(*end, is_low, range.is_date, condition);
    if (!taken) result_.settings.resize(so_far);
    ends += taken;
  }
  condition.is_loose |= condition.comparison == Comparison::equal && ends < 2;
  return conclude(before, ends > 0, std::move(condition));
}

bool Translator::set_band(const Control& control, const Query& conditions) {
  double least = 0;
  double most = INFINITY;
  for (const auto& condition : conditions) {
    if (!condition.value.number) return false;
    if (condition.comparison != Comparison::at_most) least = std::max(least, *condition.value.number);
    if (condition.comparison != Comparison::at_least) most = std::min(most, *condition.value.number);
  }
  auto bands = bands_of(control);
  std::erase_if(bands, [&](const Band& band) { return band.least > least || band.most < most; });
  const auto narrowest =
      std::ranges::min_element(bands, {}, [](const Band& band) { return std::pair(band.most, -band.least); });
  if (narrowest == bands.end() || is_set(control)) return false;
  const auto before = result_.settings.size();
  put(control, narrowest->option->value);
  for (auto condition : conditions) {
    condition.is_loose = true;
    conclude(before, true, std::move(condition));
  }
  return true;
}

bool Translator::set_plain(const Attribute& attribute, const Condition& condition) {
  const auto& control = attribute.main();
  const auto& text = condition.value.text;
  if (attribute.type == ValueType::range || attribute.type == ValueType::date) return false;
  if (attribute.type == ValueType::boolean) {
    return lexicon("yes").include(text) && put(control, control.options.front().value);
  }
  if (!control.options.empty()) return bands_of(control).empty() && choose_by_words(control, condition);
  if (condition.field->notation == Notation::isbn) {
    const auto old = ten_digit_isbn(text);
    result_.guessed_spelling |= guess_.isbn_digits == 0 && !old.empty();
    const bool is_old = !old.empty() && (guess_.isbn_digits == 0 ? guess_.other_spelling : guess_.isbn_digits == 10);
    result_.isbn_digits = old.empty() ? 0 : is_old ? 10 : 13;
    return put(control, is_old ? old : text);
  }
  const auto& language = source_.source.language;
  const auto converted = is_traditional(language)     ? to_traditional(text)
                         : language.starts_with("zh") ? to_simplified(text)
                                                      : text;
  result_.guessed_spelling |= converted != text;
  return put(control, guess_.other_spelling ? text : converted);
}

void Translator::choose_operator(const Attribute& attribute, const Condition& condition) {
  static const RE2 pattern(R"((?i)like %\.\.\.%)");
  const auto choice = std::ranges::find(attribute.controls, Role::operator_, &Control::role);
  if (choice == attribute.controls.end() || condition.field->type != FieldType::text || is_set(*choice)) return;
  for (const char* kind : {"by_all_words", "by_part"}) {
    const auto fits = [&](const Option& option) {
      return (lexicon(kind).occur_in(option.text) || RE2::FullMatch(option.text, pattern)) &&
             !lexicon("refusing").occur_in(option.text);
    };
    if (choose(*choice, fits)) return;
  }
}

}  // namespace trawl
