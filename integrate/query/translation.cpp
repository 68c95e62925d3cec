#include "integrate/query/translation.h"

#include <algorithm>
#include <cmath>

#include "integrate/query/hidden_partners.h"
#include "integrate/query/widening.h"

namespace trawl {
namespace {

using Option = Control::Option;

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
    } else if (field.type == FieldType::date && std::ranges::count(pack.apart, field.name) > 0) {
      partners.clear(field, settings);
      if (attribute && !translator.clear(*attribute)) insisted = &field;
    }
  }
  return is_implied ? nullptr : insisted;
}

Query conditions_on(const Field& field, Query query) {
  std::erase_if(query, [&](const Condition& condition) { return condition.field != &field; });
  return query;
}

const Control* banded_control(const MappedSource& source, const Field& field) {
  const auto mapping = std::ranges::find_if(source.mappings, [&](const Mapping& own) {
    return own.field == field.name && !bands_of(source.attribute_of(own).main()).empty();
  });
  return mapping == source.mappings.end() ? nullptr : &source.attribute_of(*mapping).main();
}

bool set_bounds(const MappedSource& source, const Query& query, const Condition& condition, Translator& translator) {
  if (condition.is_withheld) return false;
  if (const Control* control = banded_control(source, *condition.field)) {
    return translator.set_band(*control, conditions_on(*condition.field, query));
  }
  const auto range = range_for(source, *condition.field);
  return range && translator.set(*range, condition);
}

/// Where the form takes nothing of a query but its bounds, and no one band holds those: a part for each that they meet.
std::vector<Query> split_by_bands(const MappedSource& source, const Query& query) {
  Translator trial(source, {});
  const auto is_taken = [&](const Condition& condition) {
    return set_bounds(source, query, condition, trial) ||
           (condition.comparison == Comparison::equal && mapping_to_take(source, *condition.field));
  };
  const auto banded =
      std::ranges::find_if(query, [&](auto& own) { return !own.is_withheld && banded_control(source, *own.field); });
  if (banded == query.end() || std::ranges::any_of(query, is_taken)) return {query};
  const Field& field = *banded->field;
  std::vector<Query> parts;
  for (const auto& band : bands_of(*banded_control(source, field))) {
    const auto meets = [&](const Condition& own) {
      return own.holds(number_value(own.comparison == Comparison::at_most ? band.least : band.most));
    };
    if (!std::ranges::all_of(conditions_on(field, query), meets)) continue;
    auto& part = parts.emplace_back(query);
    if (std::isfinite(band.least)) part.push_back({&field, Comparison::at_least, number_value(band.least)});
    if (std::isfinite(band.most)) part.push_back({&field, Comparison::at_most, number_value(band.most)});
  }
  return parts.empty() ? std::vector<Query>{query} : parts;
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
  auto parts = split_by_bands(source, query);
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

Submissions submissions_for(const Pack& pack, const MappedSource& source, const Query& query) {
  constexpr std::size_t most_submissions = 64;
  Submissions all;
  for (auto& part : split_query(source, query)) all.asks.push_back({std::move(part), source.handling.guess});
  for (const Attribute* choice : forced_choices(pack, source, query)) {
    const auto& control = choice->main();
    if (all.asks.size() * control.options.size() > most_submissions) {
      all.unsearched = choice->label;
      continue;
    }
    for (const auto& ask : std::exchange(all.asks, {})) {
      for (const auto& option : control.options) {
        all.asks.emplace_back(ask).narrowing.push_back({control.key, option.value});
      }
    }
  }
  return all;
}

std::variant<Translation, Ending> translate(const Pack& pack, const MappedSource& source, const Form& form,
                                            const Ask& ask) {
  const auto& query = ask.query;
  Translator translator(source, ask.guess);
  auto& translation = translator.result();
  const HiddenPartners partners(pack, form);
  for (const auto& condition : query) {
    const Mapping* mapping = source.mapping_for(condition.name());
    const bool is_exact = condition.comparison == Comparison::equal;
    const bool is_of_trip = condition.field->type == FieldType::date && pack.identifies(condition.name());
    if (!is_of_trip && !condition.field->fallback && set_bounds(source, query, condition, translator)) continue;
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
  const auto is_exact = [](const Condition& condition) { return condition.comparison == Comparison::equal; };
  for (const auto& condition : query) {
    const Mapping* mapping = mapping_to_take(source, *condition.field);
    const bool is_other = mapping && mapping->field != condition.name() && is_exact(condition);
    // A keyword box may not search the field at all, so it is used only for want of any other.
    if (is_other && (mapping->field != keyword_field || std::ranges::none_of(translation.sent, is_exact))) {
      translator.set(*mapping, condition);
    }
  }
  const auto asked = translation.sent.size();
  if (asked == 0 && !query.empty() && !ask.may_send_none && !pack.is_plain()) return takes_no_condition;
  if (const Field* insisted = settle_unsaid(pack, source, query, partners, translator)) {
    return Ending{Outcome::unsupported, "its form needs a " + insisted->name};
  }
  for (const auto& setting : ask.narrowing) {
    std::erase_if(translation.settings, [&](const Setting& own) { return own.key == setting.key; });
    translation.settings.push_back(setting);
  }
  widen(pack, source, translator);
  translation.sent.resize(asked);
  for (auto& setting : translation.settings) {
    if (setting.condition >= asked) setting.condition.reset();
  }
  return std::move(translation);
}

}  // namespace trawl
