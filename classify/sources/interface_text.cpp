#include "classify/sources/interface_text.h"

#include <algorithm>
#include <cmath>

#include "core/base/hash.h"
#include "core/domain/label_reader.h"
#include "core/html/page_text.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::size_t longest_text = 2000;
constexpr std::size_t most_options = 40;

std::vector<std::string> running_terms(const Document& page, const Form& form) {
  const auto extent = extent_of(page, form);
  auto text = written_text(page, extent.first, extent.end).substr(0, longest_text);
  text.append(" | ").append(split_identifier(page.attribute(form.node, "id")));
  for (const auto& control : form.controls) {
    if (is_button(control.type)) text += " | " + control.value;
    text.append(" | ").append(page.attribute(control.node, "placeholder"));
    if (!control.options.empty()) text += " | " + control.options.front().text;
  }
  return terms(text);
}

/// Pairs of neighbours count too, which makes words of Chinese characters.
void count(const std::vector<std::string>& said, float weight, bool with_pairs, TermCounts& counts) {
  for (std::size_t place = 0; place < said.size(); ++place) {
    if (is_digit(said[place].front())) continue;
    counts[said[place]] += weight;
    if (place > 0 && (with_pairs || has_chinese(said[place]))) {
      counts[said[place - 1] + ' ' + said[place]] += weight / 2;
    }
  }
}

}  // namespace

InterfaceText text_of(const Document& page, const Form& form, const Schema& schema) {
  InterfaceText text{running_terms(page, form)};
  for (const auto& attribute : schema.attributes) {
    text.is_chinese |= has_chinese(attribute.label);
    count(telling_terms(attribute.label), 1, true, text.counts);
    for (const auto& control : attribute.controls) {
      count(terms(control.hint), 0.5F, false, text.counts);
      const auto options = std::span(control.options).first(std::min(control.options.size(), most_options));
      const float weight = 1 / std::sqrt(static_cast<float>(4 + options.size()));
      for (const auto& option : options) count(terms(option.text), weight, false, text.counts);
    }
    text.counts['#' + std::string(value_type_names[attribute.type])] += 0.5F;
  }
  for (const auto& control : form.controls) {
    if (control.type == ControlType::password || control.type == ControlType::textarea) text.counts["#personal"] = 1;
  }
  return text;
}

std::uint32_t place_of_term(std::string_view term) {
  const auto hash = stable_hash(term);
  return static_cast<std::uint32_t>(hash ^ (hash >> 32)) % feature_places;
}

FeatureVector hashed(const TermCounts& counts) {
  std::map<std::uint32_t, float> by_place;
  for (const auto& [term, times] : counts) by_place[place_of_term(term)] += times;
  FeatureVector features;
  for (const auto& [place, times] : by_place) features.push_back({place, times});
  return features;
}

}  // namespace trawl
