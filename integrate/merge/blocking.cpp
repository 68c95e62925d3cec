#include "integrate/merge/blocking.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace trawl {
namespace {

constexpr std::uint32_t commonest_term = 200;
constexpr std::size_t rows_to_visit = 600;
constexpr int most_of_one_source = 6;
constexpr std::size_t most_in_all = 24;
constexpr float least_likeness = 0.1F;

/// The rows that have each term, but for the terms that are too common or are one row's alone.
class Postings {
 public:
  Postings(const Sheet& sheet, const Titles& titles) : starts_(titles.frequencies().size() + 1) {
    for (std::size_t term = 0; term < titles.frequencies().size(); ++term) {
      const auto frequency = titles.frequencies()[term];
      starts_[term + 1] = starts_[term] + (frequency > 1 && frequency <= commonest_term ? frequency : 0);
    }
    rows_.resize(starts_.back());
    auto ends = starts_;
    for (std::uint32_t row = 0; row < sheet.size(); ++row) {
      for (const auto term : titles.terms(row)) {
        if (ends[term] < starts_[term + 1]) rows_[ends[term]++] = row;
      }
    }
  }

  std::span<const std::uint32_t> operator[](std::uint32_t term) const {
    return std::span(rows_).subspan(starts_[term], starts_[term + 1] - starts_[term]);
  }

 private:
  std::vector<std::uint32_t> starts_, rows_;
};

}  // namespace

std::vector<RowPair> candidate_pairs(const Sheet& sheet, const Titles& titles) {
  const Postings postings(sheet, titles);
  std::vector<RowPair> pairs;
  std::vector<float> shared(sheet.size());
  std::vector<std::pair<std::size_t, std::uint32_t>> rarest;
  std::vector<std::uint32_t> met;
  std::vector<int> taken(sheet.size());
  for (std::uint32_t row = 0; row < sheet.size(); ++row) {
    rarest.clear();
    for (const auto term : titles.terms(row)) {
      if (!postings[term].empty()) rarest.emplace_back(postings[term].size(), term);
    }
    std::sort(rarest.begin(), rarest.end());
    met.clear();
    std::size_t visited = 0;
    for (const auto& [size, term] : rarest) {
      if (std::exchange(visited, visited + size) > rows_to_visit) break;
      for (const auto other : postings[term]) {
        if (sheet.sources[other] == sheet.sources[row] ||
            (sheet.is_key_exact && sheet.key.cells[row] && sheet.key.cells[other])) {
          continue;
        }
        if (shared[other] == 0) met.push_back(other);
        shared[other] += titles.weight(term);
      }
    }
    const auto best = std::span(met).first(std::min(met.size(), 2 * most_in_all));
    std::partial_sort(met.begin(), met.begin() + std::ssize(best), met.end(),
                      [&](auto a, auto b) { return std::pair(shared[a], b) > std::pair(shared[b], a); });
    const auto before = pairs.size();
    for (const auto other : best) {
      if (pairs.size() - before == most_in_all || ++taken[sheet.sources[other]] > most_of_one_source) continue;
      const float likeness = titles.likeness(row, other);
      if (likeness >= least_likeness) pairs.push_back({std::min(row, other), std::max(row, other), likeness});
    }
    for (const auto other : met) {
      shared[other] = 0;
      taken[sheet.sources[other]] = 0;
    }
  }
  const auto rows_of = [](const RowPair& pair) { return std::pair(pair.first, pair.second); };
  std::ranges::sort(pairs, {}, rows_of);
  pairs.erase(std::ranges::unique(pairs, {}, rows_of).begin(), pairs.end());
  return pairs;
}

}  // namespace trawl
