#include "integrate/mediate/likeness.h"

#include <cmath>

#include "classify/fields/matcher.h"
#include "core/base/hash.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {

Profile::Profile(const Attribute& attribute, std::string_view label) {
  constexpr std::size_t most_options = 60;
  const auto said = telling_terms(label);
  for (std::size_t place = 0; place < said.size(); ++place) {
    count(label_words, said[place]);
    if (place > 0 && has_chinese(said[place])) count(label_words, said[place - 1] + said[place]);
  }
  // "Pickup" is "pick up", and "colour" nearly "color".
  const auto letters = '^' + join(said, "") + '$';
  for (std::size_t place = 0; is_ascii(letters) && place + 3 <= letters.size() && !said.empty(); ++place) {
    count(spelling, letters.substr(place, 3));
  }
  for (const auto& term : terms(wording_of_name(attribute.main().key))) {
    if (term.size() > 2) count(name_words, term);
  }
  const auto options = real_options(attribute.main());
  for (const auto* option :
       std::span(options).first(attribute.type == ValueType::choice ? std::min(options.size(), most_options) : 0)) {
    // Any count has 1, 2 and 3, and any switch a yes and a no.
    for (const auto& term : telling_terms(option->text)) {
      if ((term.size() > 2 || !is_digit(term.front())) && term != "yes" && term != "no") count(option_words, term);
    }
  }
  const bool is_apart = attribute.type == ValueType::date || attribute.type == ValueType::time;
  count(type, value_type_names[attribute.type], is_apart ? 1 : 0.5);
  count(type, "any", is_apart ? 0.4 : 1);
}

void Profile::count(Channel channel, std::string_view token, double weight) {
  bags_[channel].weights[stable_hash(token, channel + 1)] = weight;
}

void Profile::weigh(const Rarity& rarity) {
  for (auto& bag : bags_) {
    double squares = 0;
    for (auto& [token, weight] : bag.weights) {
      if (const auto found = rarity.find(token); found != rarity.end()) weight *= found->second;
      squares += weight * weight;
    }
    for (auto& entry : bag.weights) entry.second /= std::sqrt(squares);
    bag.squares = bag.weights.empty() ? 0 : 1;
  }
}

void Profile::add(const Profile& other) {
  for (std::size_t channel = 0; channel < channels; ++channel) {
    auto& bag = bags_[channel];
    for (const auto& [token, weight] : other.bags_[channel].weights) {
      double& own = bag.weights[token];
      bag.squares += weight * (2 * own + weight);
      own += weight;
    }
  }
}

double Profile::cosine(Channel channel, const Profile& cluster) const {
  const auto& other = cluster.bags_[channel];
  double product = 0;
  for (const auto& [token, weight] : bags_[channel].weights) {
    if (const auto found = other.weights.find(token); found != other.weights.end()) product += weight * found->second;
  }
  return product == 0 ? 0 : product / std::sqrt(bags_[channel].squares * other.squares);
}

double Profile::likeness(const Profile& cluster) const {
  const double by_label = std::max(cosine(label_words, cluster), 0.9 * cosine(spelling, cluster));
  const double unexplained =
      (1 - 0.95 * by_label) * (1 - 0.5 * cosine(name_words, cluster)) * (1 - 0.9 * cosine(option_words, cluster));
  return (1 - unexplained) * std::sqrt(cosine(type, cluster));
}

std::vector<std::uint64_t> Profile::tokens() const {
  std::vector<std::uint64_t> all;
  for (const auto& bag : std::span(bags_).first(type)) {
    for (const auto& entry : bag.weights) all.push_back(entry.first);
  }
  return all;
}

}  // namespace trawl
