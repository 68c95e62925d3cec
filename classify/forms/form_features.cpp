#include "classify/forms/form_features.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <map>

#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

/// The length of each spot's group of features, as cross-validation chose them.
constexpr std::array<float, spot_count> spot_lengths{0.7F, 0.9F, 0.55F, 0.6F, 0.7F, 0.7F, 0.38F, 0.6F, 0.4F, 0.7F};

void add_structure(FeatureBuilder& features, const FormSketch& sketch) {
  std::map<std::string_view, unsigned> counts;
  for (const auto type : sketch.types) ++counts[control_type_names[type]];
  for (const auto& [type, count] : counts) {
    features.add(type);
    features.add(count < 4 ? fmt::format("{} {}", count, type) : fmt::format("{}+ {}", std::bit_floor(count), type));
  }
  for (const auto* type : {"password", "textarea", "text"}) {
    if (!counts.contains(type)) features.add(fmt::format("no {}", type));
  }
  features.add(fmt::format("{}+ controls", std::bit_floor(sketch.types.size())));
  features.add(sketch.boxes() < 4 ? fmt::format("{} boxes", sketch.boxes()) : "4+ boxes");
  features.add(sketch.method);
  if (!sketch.has_button) features.add("no button");
  features.close_group("structure", 0.6F);
  for (const auto& name : sketch.names) {
    if (!name.empty()) features.add(name);
  }
  features.close_group("whole names", 0.4F);
}

/// "Email" means one thing beside a password, and another on its own.
std::string_view shape_of(const FormSketch& sketch) {
  const auto passwords = sketch.count(ControlType::password);
  if (passwords > 0) return passwords > 1 ? "with two passwords" : "with a password";
  if (sketch.count(ControlType::textarea) > 0) return "with a text area";
  return sketch.boxes() == 0 ? "with no box" : sketch.boxes() == 1 ? "with one box" : "with several boxes";
}

void add_pieces(FeatureBuilder& features, const std::vector<std::string>& said) {
  constexpr std::size_t piece = 4;
  std::string marked;
  for (const auto& word : said) {
    if (is_digit(word.front())) continue;
    marked.assign("<").append(word).append(">");
    for (std::size_t at = 0; at == 0 || at + piece <= marked.size(); ++at) {
      features.add(std::string_view(marked).substr(at, piece), word);
    }
  }
}

const Concepts& form_concepts() {
  static const Concepts concepts("form_");
  return concepts;
}

}  // namespace

bool lexicon_speaks_of(std::string_view text) { return !form_concepts().count_in(words(text)).empty(); }

FeatureVector form_features(const FormSketch& sketch, Reading reading, std::vector<TracedFeature>* trace) {
  const auto& concepts = form_concepts();
  FeatureBuilder features(trace);
  const auto add_concept = [&](std::size_t id, std::string_view group, double length) {
    features.add(concepts.name(id));
    features.close_group(group, static_cast<float>(length));
  };
  add_structure(features, sketch);
  std::map<std::size_t, int> spots_by_concept;
  for (std::size_t index = 0; index < spot_count; ++index) {
    const auto spot = static_cast<Spot>(index);
    const auto said = words(sketch.at(spot));
    if (reading == Reading::whole || spot < Spot::buttons) add_pieces(features, said);
    features.close_group(spot_names[spot], spot_lengths[index]);
    for (const auto& [id, count] : concepts.count_in(said)) {
      add_concept(id, spot_names[spot], spot_lengths[index] * (0.4 + 0.2 * std::log(count)));
      if (spot == Spot::text && count >= 4) add_concept(id, "text, often", 0.3);
      if (spot == Spot::buttons) add_concept(id, fmt::format("buttons, {}", shape_of(sketch)), 0.3);
      if (spot != Spot::links && spot != Spot::options) ++spots_by_concept[id];
    }
  }
  for (const auto& [id, spots] : spots_by_concept) {
    add_concept(id, "anywhere", 0.3 * std::sqrt(spots));
    add_concept(id, shape_of(sketch), 0.22);
  }
  return std::move(features).finish();
}

}  // namespace trawl
