#include "integrate/merge/pair_scores.h"

#include <algorithm>
#include <cmath>

#include "integrate/merge/agreement.h"

namespace trawl {
namespace {

// Scores are log-odds. These are set by hand; docs/accuracy.md says on what.
constexpr float per_likeness = 14;
constexpr float even_likeness = 0.65F;
constexpr float likeness_of_a_slip = 0.9F;
constexpr float clear_lead = 1.5F;
/// The number of examples at which the data weigh as much as what is usual.
constexpr float doubt = 40;
/// Respects are not independent, and agreements less so than conflicts.
constexpr float trust_in_agreement = 0.5F, trust_in_conflict = 0.8F;
constexpr float per_odds_of_a_partner = 5;
constexpr float most_below_median = 14;
constexpr int rounds = 3;

enum class Standing : std::uint8_t { open, sure, beaten };

/// Takes the pairs from the best down, each row once for each other source. One is sure if its rows have no close
/// second choice, and beaten if a row of it has a sure one.
std::vector<Standing> standings_of(const Sheet& sheet, const std::vector<RowPair>& pairs) {
  struct Side {
    std::uint32_t row, source;
    float score;
    std::uint32_t pair;
  };
  std::vector<Side> sides;
  sides.reserve(2 * pairs.size());
  for (std::uint32_t index = 0; index < pairs.size(); ++index) {
    const auto& pair = pairs[index];
    sides.push_back({pair.first, sheet.sources[pair.second], -pair.score, index});
    sides.push_back({pair.second, sheet.sources[pair.first], -pair.score, index});
  }
  std::ranges::sort(sides, {}, [](const Side& side) { return std::tuple(side.row, side.source, side.score); });
  const auto are_rivals = [&](std::size_t a, std::size_t b) {
    return b < sides.size() && sides[a].row == sides[b].row && sides[a].source == sides[b].source;
  };
  std::vector<std::uint8_t> leads(pairs.size());
  for (std::size_t at = 0; at < sides.size(); ++at) {
    if (at > 0 && are_rivals(at - 1, at)) continue;
    leads[sides[at].pair] += !are_rivals(at, at + 1) || sides[at + 1].score - sides[at].score > clear_lead;
  }
  std::vector<Standing> standings(pairs.size());
  for (std::size_t at = 0; at < sides.size(); ++at) {
    if (leads[sides[at].pair] < 2) continue;
    standings[sides[at].pair] = Standing::sure;
    if (are_rivals(at, at + 1)) standings[sides[at + 1].pair] = Standing::beaten;
  }
  return standings;
}

class Scorer {
 public:
  Scorer(const RowComparer& comparer, std::vector<RowPair>& pairs)
      : usual_(comparer.usual_weights()), weights_(usual_), pairs_(pairs) {
    found_.reserve(pairs.size() * usual_.size());
    for (auto& pair : pairs) {
      const auto start = found_.size();
      comparer.compare(pair.first, pair.second, found_);
      // A slip makes trigrams that no other row has, which weigh the most.
      if (found_[start + RowComparer::wording_respect] == Agreement::near) {
        pair.likeness = std::max(pair.likeness, likeness_of_a_slip);
      }
    }
  }

  void score() {
    for (std::size_t index = 0; index < pairs_.size(); ++index) {
      auto& pair = pairs_[index];
      pair.score = per_likeness * (pair.likeness - even_likeness);
      for (std::size_t respect = 0; respect < weights_.size(); ++respect) {
        pair.score += weights_[respect][degree(index, respect)];
      }
    }
  }

  /// Fellegi and Sunter's weights, with the sure pairs for matches and their runners-up for the rest.
  void learn(const std::vector<Standing>& standings, float threshold) {
    for (std::size_t respect = 0; respect < weights_.size(); ++respect) {
      AgreementWeights same{}, other{};
      for (std::size_t index = 0; index < pairs_.size(); ++index) {
        const auto own = degree(index, respect);
        // It is sure by what else it shows, or the weight would only confirm itself.
        if (standings[index] == Standing::sure && pairs_[index].score - weights_[respect][own] > threshold) ++same[own];
        if (standings[index] == Standing::beaten) ++other[own];
      }
      float sames = 0, others = 0;
      for (std::size_t own = 1; own < agreements; ++own) {
        sames += same[own];
        others += other[own];
      }
      const float share = std::min(sames, others) / (std::min(sames, others) + doubt);
      for (std::size_t own = 1; own < agreements; ++own) {
        const float learned = std::log((same[own] + 1) / (sames + 4)) - std::log((other[own] + 1) / (others + 4));
        weights_[respect][own] = share * (learned < 0 ? trust_in_conflict : trust_in_agreement) * learned +
                                 (1 - share) * usual_[respect][own];
      }
    }
  }

 private:
  std::size_t degree(std::size_t pair, std::size_t respect) const {
    return static_cast<std::size_t>(found_[pair * weights_.size() + respect]);
  }

  const std::vector<AgreementWeights>& usual_;
  std::vector<AgreementWeights> weights_;
  std::vector<RowPair>& pairs_;
  std::vector<Agreement> found_;
};

/// Where most rows have a partner that stands out, the rest likely have one too, and less evidence is enough.
float threshold_for(const Sheet& sheet, const std::vector<RowPair>& pairs, const std::vector<Standing>& standings,
                    float before) {
  std::vector<bool> is_matched(sheet.size());
  std::vector<float> scores;
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    if (standings[index] == Standing::sure && pairs[index].score > before - clear_lead) {
      is_matched[pairs[index].first] = is_matched[pairs[index].second] = true;
      scores.push_back(pairs[index].score);
    }
  }
  if (scores.empty()) return 0;
  const auto median = scores.begin() + std::ssize(scores) / 2;
  std::ranges::nth_element(scores, median);
  const auto matched = static_cast<float>(std::count(is_matched.begin(), is_matched.end(), true));
  const auto rest = static_cast<float>(sheet.size()) - matched;
  return std::max(*median - most_below_median, -per_odds_of_a_partner * std::log((matched + doubt) / (rest + doubt)));
}

}  // namespace

std::vector<RowPair> likely_pairs(const Sheet& sheet) {
  const Titles titles(sheet);
  const RowComparer comparer(sheet, titles);
  auto pairs = candidate_pairs(sheet, titles);
  std::erase_if(pairs, [&](const RowPair& pair) { return comparer.cannot_be_one(pair.first, pair.second); });
  Scorer scorer(comparer, pairs);
  scorer.score();
  float threshold = 0;
  for (int round = 0; round < rounds; ++round) {
    const auto standings = standings_of(sheet, pairs);
    threshold = threshold_for(sheet, pairs, standings, threshold);
    scorer.learn(standings, threshold);
    scorer.score();
  }
  std::erase_if(pairs, [&](const RowPair& pair) { return pair.score <= threshold; });
  std::ranges::stable_sort(pairs, std::greater(), &RowPair::score);
  return pairs;
}

}  // namespace trawl
