#include "extract/training/region_training.h"

#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/html/page_text.h"
#include "core/html/parser.h"
#include "core/learn/linear_model.h"
#include "core/learn/logistic.h"
#include "core/text/ascii.h"
#include "core/text/lines.h"
#include "core/text/words.h"
#include "extract/records/region_choice.h"

namespace trawl {
namespace {

constexpr std::uint64_t folds = 10;

/// Sorted.
using Bag = std::vector<std::uint64_t>;

struct Tally {
  double hits = 0, given = 0, wanted = 0;
  double f1() const { return hits == 0 ? 0 : 2 * hits / (given + wanted); }
  void add(const Tally& other) { *this = {hits + other.hits, given + other.given, wanted + other.wanted}; }
};

struct LabelledPage {
  std::string set;
  std::uint64_t fold = 0;
  double wanted = 0;
  std::vector<std::pair<FeatureVector, Tally>> candidates;
};

Bag bag_of(std::string_view text) {
  Bag bag;
  for (const auto& word : words(text)) {
    if (is_ascii(word)) bag.push_back(stable_hash(word));
  }
  std::sort(bag.begin(), bag.end());
  return bag;
}

bool covers(const Bag& given, const Bag& wanted) {
  Bag both;
  std::set_intersection(given.begin(), given.end(), wanted.begin(), wanted.end(), std::back_inserter(both));
  return !wanted.empty() && 5 * both.size() >= 4 * wanted.size();
}

Bag without(const Bag& bag, const Bag& other) {
  Bag rest;
  std::set_difference(bag.begin(), bag.end(), other.begin(), other.end(), std::back_inserter(rest));
  return rest;
}

/// A hit has 80% of one record's words, not far more, and no other record.
Tally tally_of(const Document& page, const Region& region, const std::vector<Bag>& wanted) {
  Tally tally{0, static_cast<double>(region.records.size()), static_cast<double>(wanted.size())};
  std::vector<bool> is_paired(wanted.size());
  for (const auto record : region.records) {
    const auto given = bag_of(visible_text(page, record.first, record.end));
    std::vector<std::size_t> covered;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
      if (5 * given.size() >= 4 * wanted[index].size() && covers(given, wanted[index])) covered.push_back(index);
    }
    const auto own = std::find_if(covered.begin(), covered.end(), [&](auto index) {
      return !is_paired[index] && given.size() <= 3 * wanted[index].size() + 40;
    });
    const auto is_held_too = [&](std::size_t other) {
      const auto rest = without(wanted[other], wanted[*own]);
      return rest.size() >= 3 && covers(without(given, wanted[*own]), rest);
    };
    if (own == covered.end() || std::any_of(covered.begin(), covered.end(), is_held_too)) continue;
    is_paired[*own] = true;
    ++tally.hits;
  }
  return tally;
}

LabelledPage read_page(const std::filesystem::path& folder, std::string_view text) {
  const auto line = nlohmann::json::parse(text);
  std::vector<Bag> wanted;
  for (const auto& cells : line.at("records")) {
    wanted.push_back(bag_of(join(cells.get<std::vector<std::string>>(), " ")));
  }
  const auto page = parse_html(read_file(folder / "pages" / line.at("page").get<std::string>()));
  LabelledPage labelled{line.value("set", "all"), (stable_hash(line.at("site").get<std::string>()) >> 16) % folds,
                        static_cast<double>(wanted.size())};
  for (auto& [region, features] : region_candidates(page)) {
    labelled.candidates.emplace_back(std::move(features), tally_of(page, region, wanted));
  }
  return labelled;
}

template <class Merit>
Tally choose(const LabelledPage& page, Merit merit) {
  const auto best = std::max_element(page.candidates.begin(), page.candidates.end(),
                                     [&](auto& a, auto& b) { return merit(a) < merit(b); });
  return best == page.candidates.end() ? Tally{0, 0, page.wanted} : best->second;
}

/// On the differences between each page's best candidate and its worse ones.
Plane fit(const std::vector<LabelledPage>& pages, std::uint64_t held_out) {
  std::deque<FeatureVector> differences;
  std::vector<WeightedSample> samples;
  for (const auto& page : pages) {
    const auto best = std::max_element(page.candidates.begin(), page.candidates.end(),
                                       [](auto& a, auto& b) { return a.second.f1() < b.second.f1(); });
    for (const auto& [features, tally] : page.candidates) {
      const double gap = best->second.f1() - tally.f1();
      if (page.fold == held_out || gap < 0.02) continue;
      for (const bool is_ahead : {true, false}) {
        auto& difference = differences.emplace_back(best->first);
        for (std::size_t place = 0; place < features.size(); ++place) {
          difference[place].value = (is_ahead ? 1.0F : -1.0F) * (difference[place].value - features[place].value);
        }
        samples.push_back({&difference, is_ahead, 0.15 * std::min(1.0, 0.3 + gap)});
      }
    }
  }
  return fit_logistic(std::move(samples));
}

}  // namespace

TrainedRegions train_regions(const std::filesystem::path& folder) {
  std::vector<LabelledPage> pages;
  for_each_line(folder / "gold.jsonl", [&](std::string_view line) { pages.push_back(read_page(folder, line)); });
  std::map<std::string, std::array<Tally, 3>> tallies;
  for (std::uint64_t fold = 0; fold < folds; ++fold) {
    const auto plane = fit(pages, fold);
    for (const auto& page : pages) {
      if (page.fold != fold) continue;
      auto& [learned, most_text, best_possible] = tallies[page.set];
      learned.add(choose(page, [&](auto& candidate) { return margin_of(plane, candidate.first); }));
      most_text.add(choose(page, [](auto& /*candidate*/) { return 0; }));
      best_possible.add(choose(page, [](auto& candidate) { return candidate.second.f1(); }));
    }
  }
  TrainedRegions trained{LinearModel::serialize(region_features_version, {fit(pages, folds)}, "")};
  for (const auto& [set, own] : tallies) trained.by_set[set] = {own[0].f1(), own[1].f1(), own[2].f1()};
  return trained;
}

}  // namespace trawl
