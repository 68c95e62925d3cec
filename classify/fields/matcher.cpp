#include "classify/fields/matcher.h"

#include <algorithm>
#include <cmath>

#include "core/domain/lexicon.h"
#include "core/domain/numbers.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

// The weights of the evidence that an attribute is a field. They are set by hand.
constexpr double by_label = 3;
constexpr double by_name = 1.6;
constexpr double by_hint = 0.8;
constexpr double by_options = 2.5;
constexpr double by_type = 1;
constexpr double is_concealed = -0.5;
constexpr double least_evidence = 1;
constexpr double unlikely = -1.5;
constexpr double impossible = -100;

constexpr std::size_t options_sampled = 40;

double confidence_of(double evidence) { return 1 - std::exp(-evidence / 2); }

using Options = std::vector<const Control::Option*>;

template <class Fits>
double share_of(const Options& options, Fits fits) {
  const std::size_t step = 1 + options.size() / options_sampled;
  double sampled = 0;
  double fitting = 0;
  for (std::size_t index = 0; index < options.size(); index += step, ++sampled) fitting += fits(options[index]->text);
  return fitting / (sampled + 1);
}

double list_evidence(const ValueList& list, const Options& options) {
  std::set<std::string> codes;
  const double share = share_of(options, [&](const std::string& text) {
    const auto own = list.resolve_listed(text);
    codes.insert(own.begin(), own.end());
    return !own.empty();
  });
  if (share == 0) return options.size() < 2 || list.is_open() ? 0 : -by_type;
  // No list is whole, so half of many options is as telling as all of a few.
  return by_options * std::min(codes.size() > 1 ? 1.0 : 0.3, 1.5 * share);
}

double choice_evidence(const Field& field, const Options& options) {
  if (field.list) return list_evidence(*field.list, options);
  const auto most = [&](auto fits) { return share_of(options, fits) >= 0.5; };
  const auto reads = [&](const std::string& text) { return read_value(field, text).has_value(); };
  switch (field.type) {
    case FieldType::time:
      return most([&](auto& text) { return reads(text) || lexicon("time_of_day").occur_in(text); }) ? by_type / 2
                                                                                                    : -by_type;
    case FieldType::date:
      return most([&](auto& text) { return reads(text) || lexicon("period").occur_in(text); }) ? by_type / 2 : -by_type;
    case FieldType::money:
      return most([](auto& text) { return !read_currency(text).empty(); }) ? by_type * 0.9
             : most(reads) || options.empty()                              ? 0
                                                                           : -by_type;
    case FieldType::number: return field.notation == Notation::year && most(reads) ? by_type : 0;
    default: return field.type == FieldType::code || field.name == keyword_field ? -by_type : 0;
  }
}

double type_evidence(const Pack& pack, const Attribute& attribute, const Field& field, const Options& options) {
  const bool is_numeric = field.type == FieldType::number || field.type == FieldType::money;
  const bool is_year = field.notation == Notation::year;
  switch (attribute.type) {
    case ValueType::date:
      if (field.type == FieldType::date) return pack.identifies(field.name) ? by_type : by_type / 2;
      return is_year ? 0 : impossible;
    case ValueType::time: return field.type == FieldType::time ? by_type / 2 : impossible;
    case ValueType::number:
      if (is_year && share_of(options, [&](auto& text) { return read_value(field, text).has_value(); }) >= 0.5) {
        return by_type;
      }
      return is_numeric                      ? by_type / 4
             : field.type == FieldType::code ? 0
             : field.type == FieldType::date ? -by_type
                                             : unlikely;
    case ValueType::range: return is_numeric ? by_type / 4 : field.type == FieldType::date ? 0 : unlikely;
    case ValueType::text: return field.type == FieldType::time ? -by_type / 4 : 0;
    case ValueType::boolean: {
      const auto& text = attribute.main().options.front().text;
      return field.list && !field.list->is_open() && field.list->resolve_listed(text).size() == 1 &&
                     field.list->count_other_words(text) <= 1
                 ? by_type
             : field.type == FieldType::text && !field.is_common ? -by_type
                                                                 : impossible;
    }
    case ValueType::choice: break;
  }
  return choice_evidence(field, options);
}

}  // namespace

struct AttributeMatcher::Candidate {
  std::size_t attribute, field;
  double evidence = 0;
  bool is_whole_label = false;
};

Part part_of(const Attribute& attribute) {
  const auto said = terms(attribute.label);
  const auto says = [&](const char* name) { return !lexicon(name).find(said).empty(); };
  if (says("given_name") != says("family_name")) return says("given_name") ? Part::given_name : Part::family_name;
  if (attribute.type == ValueType::range || says("bound_low") == says("bound_high")) return Part::whole;
  return says("bound_low") ? Part::minimum : Part::maximum;
}

const Control* field_selector(const Attribute& attribute) {
  const auto found = std::find_if(attribute.controls.begin(), attribute.controls.end(),
                                  [](const Control& control) { return control.role == Role::field; });
  return found == attribute.controls.end() || !attribute.main().options.empty() ? nullptr : &*found;
}

std::vector<const Control::Option*> real_options(const Control& control) {
  std::vector<const Control::Option*> options;
  options.reserve(control.options.size());
  for (const auto& option : control.options) {
    if (options.empty() || &option == &control.options.back()) {
      const auto said = terms(option.text);
      const auto opens = [&](const char* name) {
        const auto matches = lexicon(name).find(said);
        return !matches.empty() && matches.front().start == 0;
      };
      if (said.empty() || opens("prompt") || opens("form_any")) continue;
    }
    options.push_back(&option);
  }
  return options;
}

std::vector<const Field*> AttributeMatcher::fields_named(std::string_view control_name) const {
  std::vector<const Field*> fields;
  for (const auto& naming : labels_.read(wording_of_name(control_name))) {
    if (naming.share > 0.99) fields.push_back(&pack_.fields[naming.field]);
  }
  return fields;
}

std::vector<AttributeMatcher::Candidate> AttributeMatcher::candidates_for(const Schema& schema,
                                                                          std::size_t index) const {
  const auto& attribute = schema.attributes[index];
  const auto& control = attribute.main();
  const auto options = real_options(control);
  std::vector<Candidate> candidates;
  candidates.reserve(pack_.fields.size());
  for (std::size_t field = 0; field < pack_.fields.size(); ++field) {
    candidates.push_back(
        {index, field,
         is_concealed * attribute.is_concealed + type_evidence(pack_, attribute, pack_.fields[field], options)});
  }
  const auto add = [&](std::string_view wording, double weight) {
    for (const auto& naming : labels_.read(wording)) {
      candidates[naming.field].evidence += weight * naming.strength / 1.25;
    }
  };
  const auto& label = attribute.type == ValueType::boolean && !control.label.empty() ? control.label : attribute.label;
  // What is typed into "Without the words" is no condition of ours.
  if (lexicon("exclusion").occur_in(label)) return {};
  // Where the label is plain, options of another field's list count for less: a "Location" may list states.
  const auto namings = labels_.read(label);
  for (const auto& naming : namings) candidates[naming.field].is_whole_label = naming.share > 0.99;
  for (auto& candidate : candidates) {
    const bool is_other =
        !namings.empty() && namings.front().share > 0.6 &&
        std::none_of(namings.begin(), namings.end(), [&](auto& own) { return own.field == candidate.field; });
    if (is_other && candidate.evidence > by_type) candidate.evidence /= 2;
  }
  add(label, by_label);
  add(wording_of_name(control.key), by_name);
  // A placeholder or a prompt says more where there is no label that names anything.
  const bool has_prompt = !control.options.empty() && (options.empty() || options.front() != &control.options.front());
  add(has_prompt ? control.options.front().text : control.hint, namings.empty() ? 2 * by_hint : by_hint);
  // "1 adult", "2 adults".
  if (options.size() > 1 && is_digit(options.back()->text[0]) && is_digit(options[options.size() - 2]->text[0])) {
    add(options.back()->text, by_name);
  }
  std::erase_if(candidates, [](auto& candidate) { return candidate.evidence < least_evidence; });
  return candidates;
}

void AttributeMatcher::add_choices(const Schema& schema, std::vector<Mapping>& mappings) const {
  for (std::size_t index = 0; index < schema.attributes.size(); ++index) {
    const Control* selector = field_selector(schema.attributes[index]);
    if (!selector) continue;
    std::vector<Mapping> chosen;
    for (const auto& option : selector->options) {
      const auto namings = labels_.read(option.text);
      const bool is_any = namings.empty() && lexicon("form_any").occur_in(option.text);
      if (!is_any && (namings.empty() || namings.front().share < 0.99)) continue;
      const auto& field = is_any ? keyword_field : pack_.fields[namings.front().field].name;
      if (std::none_of(chosen.begin(), chosen.end(), [&](auto& own) { return own.field == field; })) {
        chosen.push_back({index, field, confidence_of(by_options), Part::whole, option.value});
      }
    }
    if (chosen.size() < 2) continue;
    std::erase_if(mappings, [&](const Mapping& mapping) { return mapping.attribute == index; });
    mappings.insert(mappings.end(), chosen.begin(), chosen.end());
  }
}

void AttributeMatcher::add_date_ranges(const Schema& schema, std::vector<Mapping>& mappings) const {
  for (const auto& later : pack_.fields) {
    const auto is_of = [](const std::string& name) {
      return [&name](const Mapping& mapping) { return mapping.field == name; };
    };
    for (std::size_t index = 0;
         index < schema.attributes.size() && later.type == FieldType::date && !later.not_before.empty(); ++index) {
      const auto& attribute = schema.attributes[index];
      if (attribute.type != ValueType::range || attribute.controls.size() != 2) continue;
      const auto is_here = [&](const Mapping& mapping) { return mapping.attribute == index; };
      const auto is_either = [&](const Mapping& mapping) {
        return is_of(later.name)(mapping) || is_of(later.not_before)(mapping);
      };
      const bool is_taken =
          std::ranges::any_of(mappings, [&](auto& mapping) { return is_either(mapping) && !is_here(mapping); });
      if (is_taken || (attribute.main().type != ControlType::date && std::ranges::none_of(mappings, is_either))) {
        continue;
      }
      std::erase_if(mappings, is_here);
      mappings.push_back({index, later.not_before, confidence_of(by_label), Part::start});
      mappings.push_back({index, later.name, confidence_of(by_label), Part::end});
    }
  }
}

std::vector<Mapping> AttributeMatcher::match(const Schema& schema) const {
  std::vector<Candidate> candidates;
  for (std::size_t index = 0; index < schema.attributes.size(); ++index) {
    if (schema.attributes[index].use != Use::condition) continue;
    const auto own = candidates_for(schema, index);
    candidates.insert(candidates.end(), own.begin(), own.end());
  }
  std::stable_sort(candidates.begin(), candidates.end(), [](auto& a, auto& b) { return a.evidence > b.evidence; });

  std::vector<Mapping> mappings;
  std::vector<bool> is_mapped(schema.attributes.size());
  std::vector<bool> is_taken(pack_.fields.size());
  std::vector<double> best(schema.attributes.size());
  const auto take = [&](const Candidate& candidate, double discount) {
    const auto& field = pack_.fields[candidate.field];
    auto part = part_of(schema.attributes[candidate.attribute]);
    if ((part >= Part::given_name) != (field.type == FieldType::text)) part = Part::whole;
    is_mapped[candidate.attribute] = is_taken[candidate.field] = true;
    mappings.push_back({candidate.attribute, field.name, discount * confidence_of(candidate.evidence), part});
  };
  for (const auto& candidate : candidates) {
    auto& own_best = best[candidate.attribute] = std::max(best[candidate.attribute], candidate.evidence);
    if (!is_mapped[candidate.attribute] && !is_taken[candidate.field] && candidate.evidence >= 0.6 * own_best) {
      take(candidate, 1);
    }
  }
  for (const auto& candidate : candidates) {
    if (!is_mapped[candidate.attribute] && candidate.is_whole_label) take(candidate, 0.8);
  }
  for (std::size_t index = 0; index < schema.attributes.size() && schema.is_one_box(); ++index) {
    const auto& attribute = schema.attributes[index];
    if (attribute.type != ValueType::text || attribute.use != Use::condition) continue;
    // A lone box that says "title, author or ISBN" takes any words.
    if (is_mapped[index] && labels_.read(attribute.label + " | " + attribute.main().hint).size() < 2) continue;
    std::erase_if(mappings, [&](const Mapping& mapping) { return mapping.attribute == index; });
    mappings.push_back({index, keyword_field, confidence_of(by_name)});
  }
  add_date_ranges(schema, mappings);
  add_choices(schema, mappings);
  return mappings;
}

}  // namespace trawl
