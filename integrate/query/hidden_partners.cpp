#include "integrate/query/hidden_partners.h"

#include <algorithm>

#include "classify/fields/matcher.h"
#include "core/domain/dates.h"
#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

bool could_hold(const Field& field, const FormControl& input) {
  if (field.type == FieldType::date) return date_format_in(input.value).has_value();
  if (field.type == FieldType::number) return field.fallback && to_number<int>(input.value);
  if (!field.list) return false;
  if (input.value.empty()) {
    return field.list->shows_codes() && lexicon("wants_code").occur_in(split_identifier(input.name));
  }
  return field.list->shows_codes() && field.list->resolve_listed(split_identifier(input.value)).size() == 1;
}

/// `one_way` in the manner of `roundTrip`, `ROUND_TRIP` or `round-trip`.
std::string in_style_of(std::string_view sample, const std::string& code) {
  if (sample.empty() || code == to_upper(code)) return code;
  const auto mark = sample.find_first_of("_- ");
  const bool is_capitalised = sample != to_upper(sample) && sample.substr(1) != to_lower(sample.substr(1));
  std::string styled;
  for (const auto word : split(code, "_")) {
    const bool is_first = styled.empty();
    if (!is_first && mark != std::string_view::npos) styled += sample[mark];
    styled += (is_first ? is_upper(sample.front()) : is_capitalised)
                  ? to_upper(word.substr(0, 1)).append(word.substr(1))
                  : std::string(word);
  }
  return sample == to_upper(sample) ? to_upper(styled) : styled;
}

}  // namespace

HiddenPartners::HiddenPartners(const Pack& pack, const Form& form) {
  const AttributeMatcher matcher(pack);
  for (const auto& input : form.controls) {
    if (input.type != ControlType::hidden || input.name.empty()) continue;
    for (const Field* field : matcher.fields_named(input.name)) {
      if (!could_hold(*field, input)) continue;
      partners_.emplace_back(field, &input);
      break;
    }
  }
}

bool HiddenPartners::set(const Condition& condition, std::vector<Setting>& settings) const {
  const auto before = settings.size();
  for (const auto& [field, input] : partners_) {
    if (field != condition.field) continue;
    // No code stands for a whole city, and the old one must not stay.
    auto value = !field->list                  ? condition.value.text
                 : condition.codes.size() == 1 ? in_style_of(input->value, condition.codes.front())
                                               : "";
    if (field->type == FieldType::date) value = format_date(dates_in(value).front(), *date_format_in(input->value));
    settings.push_back({.key = input->key, .value = std::move(value), .is_hidden = true});
  }
  return settings.size() > before && !settings.back().value.empty();
}

void HiddenPartners::clear(const Field& field, std::vector<Setting>& settings) const {
  for (const auto& [own, input] : partners_) {
    if (own == &field) settings.push_back({.key = input->key, .is_hidden = true});
  }
}

}  // namespace trawl
