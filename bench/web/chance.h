#pragma once

#include <cmath>
#include <random>
#include <string>
#include <vector>

#include "core/text/ascii.h"

namespace trawl {

/// Draws that are the same with every standard library.
class Chance {
 public:
  explicit Chance(std::uint64_t seed) : engine_(seed) {}

  double share() { return static_cast<double>(engine_() >> 11) / (1ULL << 53); }
  bool of(double probability) { return share() < probability; }
  /// Both ends included.
  int between(int least, int most) { return least + static_cast<int>(share() * (most - least + 1)); }

  template <class Items>
  auto pick(const Items& items) {
    return items[engine_() % items.size()];
  }
  /// From choices between bars.
  std::string one_of(std::string_view choices) { return std::string(pick(split(choices, "|"))); }

  /// The nth is drawn about 1/n as often as the first.
  template <class Items>
  auto by_zipf(const Items& items) {
    return items[static_cast<std::size_t>(std::pow(items.size() + 1.0, share())) - 1];
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (auto left = items.size(); left > 1; --left) std::swap(items[left - 1], items[engine_() % left]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace trawl
