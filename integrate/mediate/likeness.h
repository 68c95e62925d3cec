#pragma once

#include <unordered_map>

#include "extract/schema/schema.h"

namespace trawl {

/// What attributes are compared by: one attribute's, or the sum of a cluster's.
class Profile {
 public:
  /// Tokens that half of all attributes have, such as "search", should count for less.
  using Rarity = std::unordered_map<std::uint64_t, double>;

  Profile() = default;
  /// `label` stands for the attribute's own.
  Profile(const Attribute& attribute, std::string_view label);

  /// Scales each channel to length 1.
  void weigh(const Rarity& rarity);
  void add(const Profile& other);

  /// From 0 to 1, by label, spelling, name, options and type. Its time grows with this profile's size, not the other's.
  double likeness(const Profile& cluster) const;

  std::vector<std::uint64_t> tokens() const;

 private:
  struct Bag {
    std::unordered_map<std::uint64_t, double> weights;
    double squares = 0;
  };
  enum Channel : std::uint8_t { label_words, spelling, name_words, option_words, type, channels };

  void count(Channel channel, std::string_view token, double weight = 1);
  double cosine(Channel channel, const Profile& cluster) const;

  std::array<Bag, channels> bags_;
};

}  // namespace trawl
