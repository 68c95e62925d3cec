#include "integrate/mediate/ranges.h"

#include <algorithm>
#include <cmath>

#include "core/domain/dates.h"
#include "core/domain/lexicon.h"
#include "core/domain/numbers.h"
#include "core/text/words.h"
#include "extract/schema/roles.h"

namespace trawl {
namespace {

std::string wording_of(const Attribute& attribute) {
  return attribute.label + " | " + attribute.main().label + " | " + split_identifier(attribute.main().name);
}

bool takes_dates(const Attribute& attribute) {
  const auto& control = attribute.main();
  const auto shows_one = [](const std::string& text) { return date_format_in(text) || is_numeric_date(text); };
  return attribute.type == ValueType::date || control.type == ControlType::date || !attribute.format.empty() ||
         is_date_part(control.role) || shows_one(control.hint) || std::ranges::any_of(control.defaults, shows_one) ||
         (control.options.empty() && control.type != ControlType::number &&
          lexicon("date_word").occur_in(wording_of(attribute)) && !lexicon("year_name").occur_in(attribute.label));
}

/// Other than a journey's "From" and "To".
bool is_ordered(const Attribute& attribute) {
  const auto options = real_options(attribute.main());
  if (!options.empty()) {
    return takes_dates(attribute) ||
           std::ranges::all_of(options, [](auto* own) { return read_number(own->text).has_value(); });
  }
  return takes_dates(attribute) || attribute.type == ValueType::number || part_of(attribute) != Part::whole ||
         lexicon("range_subject").occur_in(wording_of(attribute));
}

Role end_of(const Attribute& attribute) {
  const Part part = part_of(attribute);
  if (attribute.use != Use::condition || part > Part::maximum || attribute.type == ValueType::boolean ||
      !is_ordered(attribute)) {
    return Role::value;
  }
  if (part != Part::whole) return part == Part::minimum ? Role::minimum : Role::maximum;
  auto control = attribute.main();
  control.label = attribute.label;
  const Role role = end_of_range(control);
  const bool is_early = lexicon("bound_early").occur_in(wording_of(attribute));
  if (role != Role::value || is_early == lexicon("bound_late").occur_in(wording_of(attribute))) return role;
  return is_early ? Role::minimum : Role::maximum;
}

Attribute end_with(const Attribute& whole, std::vector<Control> controls, bool is_date) {
  Attribute end = whole;
  end.type = is_date ? ValueType::date : ValueType::number;
  end.controls = std::move(controls);
  if (is_date && end.main().type == ControlType::date) end.format = iso_format;
  if (is_date && end.format.empty()) {
    end.format = date_format_in(end.main().hint + " | " + end.main().label + " | " + whole.label).value_or("");
  }
  return end;
}

FormRange range_in(const Attribute& attribute) {
  FormRange range{.label = attribute.label, .is_date = takes_dates(attribute)};
  auto controls = attribute.controls;
  std::erase_if(controls, [](const Control& own) {
    return !is_date_part(own.role) && own.role != Role::minimum && own.role != Role::maximum;
  });
  if (controls.size() < 2) return range;
  const auto middle = controls.begin() + std::ssize(controls) / 2;
  range.low = end_with(attribute, {controls.begin(), middle}, range.is_date);
  range.high = end_with(attribute, {middle, controls.end()}, range.is_date);
  if (range.high->format.empty()) range.high->format = range.low->format;
  return range;
}

std::string subject_of(const std::string& label) {
  static const RE2 bound(
      R"((?i)\b(?:from|to|min(?:imum)?|max(?:imum)?|between|and|start|end|after|before|since|until|on or)\b|\(.*\)|起始|开始|截止|结束|最[低高小大]|[从起至到止]$)");
  auto subject = label;
  RE2::GlobalReplace(&subject, bound, " ");
  return collapse_space(subject);
}

}  // namespace

std::vector<FormRange> ranges_of(const Schema& schema) {
  std::vector<FormRange> ranges;
  for (std::size_t index = 0; index < schema.attributes.size(); ++index) {
    const auto& attribute = schema.attributes[index];
    const Role role = attribute.type == ValueType::range ? Role::value : end_of(attribute);
    auto range = attribute.type == ValueType::range
                     ? range_in(attribute)
                     : FormRange{.label = attribute.label, .is_date = takes_dates(attribute)};
    if (role != Role::value) {
      (role == Role::minimum ? range.low : range.high) = end_with(attribute, attribute.controls, range.is_date);
    }
    if (!range.low && !range.high) continue;
    range.first = range.last = index;
    range.label = subject_of(range.label);
    auto* open = ranges.empty() || ranges.back().high || ranges.back().last + 1 != index ? nullptr : &ranges.back();
    if (open && !range.low && (words(range.label).empty() || words(range.label) == words(open->label))) {
      open->high = end_with(attribute, attribute.controls, open->is_date);
      if (open->high->format.empty()) open->high->format = open->low->format;
      open->last = index;
    } else {
      ranges.push_back(std::move(range));
    }
  }
  return ranges;
}

std::optional<FormRange> range_for(const MappedSource& source, const Field& field) {
  for (auto& range : ranges_of(source.source.schema)) {
    const auto is_mapped = [&](const Mapping& mapping) {
      return mapping.field == field.name && range.has(mapping.attribute) && mapping.part != Part::start &&
             mapping.part != Part::end;
    };
    if (std::ranges::any_of(source.mappings, is_mapped)) return std::move(range);
  }
  return std::nullopt;
}

std::vector<Band> bands_of(const Control& control) {
  static const RE2 between(R"((\D*\d[\d.,]* ?[kK万]?)\D{0,3}?(?:-|–|—|~|～|to|至|到|and)(\D{0,5}\d.*))");
  static const RE2 below(
      R"((?i)under|below|less|up to|cheaper|older|earlier|before|max|<|≤|以下|以内|之前|以前|低于|小于)");
  static const RE2 above(
      R"((?i)over|above|more|\bup\b|newer|later|after|from|at least|min|\+|>|≥|以上|之后|以后|高于|大于)");
  std::vector<Band> bands;
  const auto options = real_options(control);
  for (const auto* option : options) {
    const auto number = read_number(option->text);
    std::string low, high;
    if (!number) continue;
    if (RE2::FullMatch(option->text, between, &low, &high)) {
      bands.push_back({option, *number, read_number(high).value_or(HUGE_VAL)});
    } else if (RE2::PartialMatch(option->text, below)) {
      bands.push_back({option, -HUGE_VAL, *number});
    } else if (RE2::PartialMatch(option->text, above)) {
      bands.push_back({option, *number, HUGE_VAL});
    }
  }
  return 2 * bands.size() > options.size() ? bands : std::vector<Band>();
}

}  // namespace trawl
