#include "integrate/merge/fusion.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace trawl {
namespace {

constexpr int soft_rounds = 4;
constexpr int hard_rounds = 6;
constexpr double usual_accuracy = 0.7;
constexpr double least_vote = 0.02;
/// Honest sources agree on most things too, so only near-perfect agreement counts as copying.
constexpr double copying_exponent = 80;

struct Claim {
  std::uint32_t source, value, row;
  double voices = 1;  ///< How many sources share its vote.
  double belief = 0;  ///< That its value is the true one.
};

/// One cell that the sources disagree on.
struct Dispute {
  std::size_t column, entity;
  std::vector<Claim> claims;
};

/// Two sources that hardly ever differ where others do have one origin, and share one vote.
void count_voices(std::vector<Dispute>& disputes) {
  struct Tally {
    double same = 0, all = 0, copying = 0;
  };
  std::unordered_map<std::uint64_t, Tally> tallies;
  const auto for_each_pair = [&](auto visit) {
    for (auto& dispute : disputes) {
      for (auto a = dispute.claims.begin(); a != dispute.claims.end(); ++a) {
        for (auto b = a + 1; b != dispute.claims.end(); ++b) {
          visit(*a, *b, tallies[std::uint64_t{std::min(a->source, b->source)} << 32 | std::max(a->source, b->source)]);
        }
      }
    }
  };
  for_each_pair([](const Claim& a, const Claim& b, Tally& tally) {
    tally.same += a.value == b.value;
    ++tally.all;
  });
  // A few cells show nothing: any two that are right agree.
  constexpr double doubt = 3;
  for (auto& [pair, tally] : tallies) {
    tally.copying = std::pow(tally.same / tally.all, copying_exponent) * tally.all * tally.all /
                    (tally.all * tally.all + doubt * doubt);
  }
  for_each_pair([](Claim& a, Claim& b, const Tally& tally) {
    for (Claim* claim : {&a, &b}) claim->voices += a.value == b.value ? tally.copying : 0;
  });
}

/// A soft round believes each value by its share of the votes, so that no majority confirms itself before the sources
/// are rated. A hard one believes the winner.
void weigh(std::vector<Claim>& claims, const std::vector<double>& accuracies, bool is_soft) {
  // Among few sources, two are unlikely to share a wrong value by chance.
  const double wrong_values = is_soft ? 1 : 1 + 100 / static_cast<double>(claims.size() * claims.size());
  std::map<std::uint32_t, double> votes;
  double sum = 0;
  for (const auto& claim : claims) {
    const double accuracy = accuracies[claim.source];
    const double vote = std::max(least_vote, std::log(wrong_values * accuracy / (1 - accuracy))) / claim.voices;
    votes[claim.value] += vote;
    sum += vote;
  }
  const double most = std::ranges::max_element(votes, {}, [](auto& vote) { return vote.second; })->second;
  const auto winners = std::ranges::count_if(votes, [&](auto& vote) { return vote.second == most; });
  for (auto& claim : claims) {
    claim.belief = is_soft ? votes[claim.value] / sum : (votes[claim.value] == most) / static_cast<double>(winners);
  }
}

void settle(std::vector<Dispute>& disputes, std::size_t sources) {
  count_voices(disputes);
  std::vector accuracies(sources, usual_accuracy);
  for (int round = 0; round < soft_rounds + hard_rounds; ++round) {
    std::vector<double> right(sources, 1), all(sources, 2);
    for (auto& dispute : disputes) {
      weigh(dispute.claims, accuracies, round < soft_rounds);
      for (const auto& claim : dispute.claims) {
        right[claim.source] += claim.belief;
        ++all[claim.source];
      }
    }
    std::ranges::transform(right, all, accuracies.begin(), std::divides());
  }
}

/// A source has one voice, however many rows it has.
std::vector<Claim> claims_on(const Sheet& sheet, const Sheet::Column& column, const Entity& entity) {
  std::vector<Claim> claims;
  for (const auto row : entity) {
    if (column.cells[row] != 0 && std::ranges::find(claims, sheet.sources[row], &Claim::source) == claims.end()) {
      claims.push_back({sheet.sources[row], column.cells[row], row});
    }
  }
  return claims;
}

}  // namespace

std::vector<std::vector<std::uint32_t>> fuse(const Sheet& sheet, const std::vector<Entity>& entities) {
  std::vector believed(sheet.columns.size(), std::vector(entities.size(), no_row));
  std::vector<Dispute> disputes;
  for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
    for (std::size_t entity = 0; entity < entities.size() && sheet.columns[column].use != Sheet::Use::own; ++entity) {
      auto claims = claims_on(sheet, sheet.columns[column], entities[entity]);
      if (!claims.empty()) believed[column][entity] = claims.front().row;
      if (std::ranges::adjacent_find(claims, std::not_equal_to(), &Claim::value) != claims.end()) {
        disputes.push_back({column, entity, std::move(claims)});
      }
    }
  }
  if (disputes.empty()) return believed;
  settle(disputes, std::ranges::max(sheet.sources) + std::size_t{1});
  for (const auto& [column, entity, claims] : disputes) {
    believed[column][entity] = std::ranges::max_element(claims, {}, &Claim::belief)->row;
  }
  return believed;
}

}  // namespace trawl
