#include "discover/pages/near_duplicates.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/base/hash.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

std::vector<std::uint64_t> shingles_of(std::string_view text) {
  std::vector<std::uint64_t> shingles;
  std::uint64_t last = 0;
  std::uint64_t before_last = 0;
  for (const auto term : split(text, " ")) {
    const auto own = stable_hash(term);
    shingles.push_back((own ^ std::rotl(last, 21) ^ std::rotl(before_last, 42)) * 0x9E3779B97F4A7C15);
    before_last = std::exchange(last, own);
  }
  return shingles;
}

}  // namespace

std::vector<std::int64_t> bands_of(std::string_view headline, std::string_view text) {
  constexpr std::size_t bands = 4, rows = 4, least_terms = 20;
  const auto shingles = shingles_of(text);
  if (shingles.size() < least_terms) return {};
  // One hash serves for all the rows: its top bits choose one, and the rest compete to be the least there.
  std::array<std::uint64_t, bands * rows> least{};
  least.fill(UINT64_MAX);
  for (const auto shingle : shingles) least[shingle >> 60] = std::min(least[shingle >> 60], shingle);
  std::vector<std::int64_t> found;
  for (std::size_t band = 0; band < bands; ++band) {
    auto digest = stable_hash(headline) + band;
    for (std::size_t row = 0; row < rows; ++row) {
      digest = std::rotl(digest, 13) * 0x100000001b3 ^ least[band * rows + row];
    }
    found.push_back(static_cast<std::int64_t>(digest));
  }
  return found;
}

bool are_near_duplicates(std::string_view first, std::string_view second) {
  std::array sets{shingles_of(first), shingles_of(second)};
  for (auto& set : sets) {
    std::ranges::sort(set);
    set.erase(std::ranges::unique(set).begin(), set.end());
  }
  std::vector<std::uint64_t> shared;
  std::ranges::set_intersection(sets[0], sets[1], std::back_inserter(shared));
  return 10 * shared.size() >= 9 * (sets[0].size() + sets[1].size() - shared.size());
}

}  // namespace trawl
