#include "integrate/query/widening.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/domain/numbers.h"
#include "core/text/words.h"

namespace trawl {
namespace {

bool has_default(const Control& control) {
  return std::ranges::any_of(control.defaults, [](auto& value) { return !value.empty(); });
}

void choose_longest_pages(const Control& control, Translator& translator) {
  constexpr double longest_page = 1000;
  const auto length = [](const Control::Option& option) {
    const double number = read_number(option.text).value_or(0);
    return number > longest_page ? 0 : number;
  };
  const auto longest = std::ranges::max_element(control.options, {}, length);
  if (longest != control.options.end() && length(*longest) > 0) translator.put(control, longest->value);
}

void open_end(const Attribute& end, bool is_low, bool is_date, Translator& translator) {
  const auto& control = end.main();
  if (translator.is_set(control) || (!end.is_required && !has_default(control))) return;
  const auto before = translator.result().settings.size();
  // A form that comes with dates may well insist on them.
  if (is_date && control.options.empty() && translator.set_date(end, is_low ? earliest_date : latest_date(today()))) {
    return;
  }
  if (!end.is_required && translator.clear(end)) return;
  translator.result().settings.resize(before);
  for (const auto& part : end.controls) {
    const auto options = real_options(part);
    const auto place = [](auto* option) { return read_number(option->text).value_or(month_named(option->text)); };
    if (part.role >= Role::time) continue;
    translator.put(part, options.empty() ? (is_low ? "0" : "999999999")
                         : is_low        ? std::ranges::min(options, {}, place)->value
                                         : std::ranges::max(options, {}, place)->value);
  }
}

}  // namespace

bool is_of_trips(const Pack& pack) {
  return std::ranges::any_of(pack.key, [&](auto& name) { return pack.field(name)->type == FieldType::date; });
}

Date latest_date(const Date& now) { return {now.year + 5, 12, 31}; }

const Control::Option* any_option(const Control& control) {
  const auto found = std::ranges::find_if(control.options, [](const Control::Option& option) {
    const auto said = terms(option.text);
    const auto any = lexicon("any_option").find(said);
    return !any.empty() && any.front().start == 0 && said.size() <= 4;
  });
  return found == control.options.end() ? nullptr : &*found;
}

bool is_forced_choice(const Attribute& attribute) {
  const auto& control = attribute.main();
  return attribute.use == Use::condition && control.role == Role::value && control.type != ControlType::checkbox &&
         control.options.size() > 1 && !control.defaults.empty() && attribute.depends_on.empty() &&
         !any_option(control) && real_options(control).size() == control.options.size() &&
         std::ranges::count(control.options, "", &Control::Option::value) == 0;
}

std::vector<const Attribute*> forced_choices(const Pack& pack, const MappedSource& source, const Query& query) {
  std::vector<const Attribute*> choices;
  const auto ranges = ranges_of(source.source.schema);
  for (const auto& mapping : is_of_trips(pack) ? std::span<const Mapping>() : source.mappings) {
    const auto& attribute = source.attribute_of(mapping);
    const Field* field = pack.field(mapping.field);
    if (field && !field->fallback && !is_given(query, field->name) && is_forced_choice(attribute) &&
        std::ranges::none_of(ranges, [&](auto& range) { return range.has(mapping.attribute); })) {
      choices.push_back(&attribute);
    }
  }
  return choices;
}

void widen(const Pack& pack, const MappedSource& source, Translator& translator) {
  const auto& attributes = source.source.schema.attributes;
  const auto ranges = ranges_of(source.source.schema);
  // "Include nearby airports" brings other trips, where "Include archived" brings more of what was asked for.
  const bool is_trip = is_of_trips(pack);
  // What makes a trip, such as its dates and travellers, is not ours to widen.
  const auto is_free = [&](std::size_t index) {
    return std::ranges::none_of(source.mappings, [&](const Mapping& mapping) {
      const Field* field = mapping.attribute == index ? pack.field(mapping.field) : nullptr;
      return field && (field->fallback || !field->implied.empty() ||
                       (field->type == FieldType::date && pack.identifies(field->name)));
    });
  };
  for (const auto& range : ranges) {
    if (range.low && is_free(range.first)) open_end(*range.low, true, range.is_date, translator);
    if (range.high && is_free(range.last)) open_end(*range.high, false, range.is_date, translator);
  }
  for (std::size_t index = 0; index < attributes.size(); ++index) {
    const auto& attribute = attributes[index];
    for (const auto& control : attribute.controls) {
      const auto& label = control.label.empty() ? attribute.label : control.label;
      const auto* any = any_option(control);
      if (translator.is_set(control) || control.is_widget) continue;
      if (attribute.use == Use::page_size) {
        choose_longest_pages(control, translator);
      } else if (control.type == ControlType::checkbox && control.options.size() == 1) {
        if (lexicon("narrowing").occur_in(label)) translator.put(control, "", false);
        if (lexicon("widening").occur_in(label) && !is_trip && !translator.is_set(control)) {
          translator.put(control, control.options.front().value);
        }
      } else if (any && control.role == Role::value && attribute.use == Use::condition && is_free(index) &&
                 !control.defaults.empty() && control.defaults != std::vector{any->value}) {
        translator.put(control, any->value);
      }
    }
  }
}

}  // namespace trawl
