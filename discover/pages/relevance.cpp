#include "discover/pages/relevance.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/text/ascii.h"
#include "core/text/words.h"
#include "core/url/wording.h"

namespace trawl {
namespace {

// The weights are set by hand.
constexpr double in_title = 3, in_description = 1.5;
constexpr double by_zone[] = {1, 0.5, 2, 0};
/// The mentions in a page of usual length at which a concept counts by half.
constexpr double half_mentions = 2.5, usual_terms = 300;
/// A concept that is further off than this only supports others.
constexpr double least_core = 0.6;
constexpr double without_support = 0.15;
/// One mention in passing supports nothing.
constexpr double in_passing = 0.3;
constexpr double by_anchor = 0.5, by_context = 0.15, share_of_menu = 0.2;

std::vector<std::string> plain_terms(std::string_view text) { return terms(without_accents(text)); }

}  // namespace

struct RelevanceModel::Reading {
  std::map<std::size_t, double> mentions;  // By label.
  std::vector<std::vector<std::size_t>> labels_by_run;
  double other_senses = 0, length = 0;
  double support = 0;  // From 0 to 1: how far the page shows that ambiguous words are meant in our sense.
};

RelevanceModel::RelevanceModel(const Topic& topic) {
  const auto weights = concept_weights(topic, topic.roots);
  std::set<std::vector<std::string>> ambiguous;
  for (const auto& word : topic.ambiguous) ambiguous.insert(plain_terms(word));
  constexpr double unconnected = 0.2;
  for (std::size_t place = 0; place < topic.concepts.size(); ++place) {
    const auto& own = topic.concepts[place];
    const auto& kind = own.narrower.empty() && !own.broader.empty() ? topic.concepts[own.broader.front()] : own;
    for (const auto& word : own.words) {
      phrases_.add(without_accents(word), labels_.size());
      labels_.push_back({word, kind.words.front(), place, weights[place] > 0 ? weights[place] : unconnected,
                         ambiguous.contains(plain_terms(word))});
    }
  }
  for (const auto& phrase : topic.other_senses) phrases_.add(without_accents(phrase), labels_.size());
}

void RelevanceModel::weigh(Reading& reading, Relevance& relevance) const {
  struct Tally {
    double clear = 0, doubtful = 0, most = 0;
    const Label* usual = nullptr;
  };
  std::map<std::size_t, Tally> tallies;
  for (const auto& [place, mentions] : reading.mentions) {
    const Label& label = labels_[place];
    auto& tally = tallies[label.concept_place];
    (label.is_ambiguous || label.weight < least_core ? tally.doubtful : tally.clear) += mentions;
    if (mentions > tally.most) tally.usual = &label;
    tally.most = std::max(tally.most, mentions);
  }
  const double half = half_mentions * (0.5 + 0.5 * reading.length / usual_terms);
  const auto strength = [&](const Tally& tally, double mentions) {
    return tally.usual ? tally.usual->weight * mentions / (mentions + half) : 0;
  };
  double clear = 0;
  double doubtful = 0;
  double most_doubtful = 0;
  for (const auto& [place, tally] : tallies) {
    clear += strength(tally, tally.clear);
    doubtful += strength(tally, tally.doubtful);
    most_doubtful = std::max(most_doubtful, strength(tally, tally.doubtful));
  }
  // Ambiguous words of different concepts vouch a little for each other: a fighter with wings and a cockpit.
  const double contrary = reading.other_senses / (reading.other_senses + half);
  reading.support = std::clamp(1.5 * clear + 0.6 * (doubtful - most_doubtful) - in_passing - contrary, 0.0, 1.0);
  const double trust = std::max(reading.support, without_support * (1 - contrary));
  std::vector<std::pair<double, const Label*>> strongest;
  double evidence = 0;
  for (const auto& [place, tally] : tallies) {
    const double own = std::max(strength(tally, tally.clear), trust * strength(tally, tally.clear + tally.doubtful));
    evidence += own;
    if (own > 0.3) strongest.emplace_back(own, tally.usual);
  }
  relevance.score = 1 - std::exp(-1.2 * evidence);
  std::ranges::stable_sort(strongest, std::greater(), [](auto& own) { return own.first; });
  constexpr std::size_t most_concepts = 8;
  for (const auto& own : std::span(strongest).first(std::min(strongest.size(), most_concepts))) {
    relevance.concepts.push_back(own.second->text);
  }
}

double RelevanceModel::promise_of(std::size_t label, double support) const {
  if (label == labels_.size()) return 0;
  return labels_[label].weight * (labels_[label].is_ambiguous ? without_support + 0.6 * support : 1);
}

double RelevanceModel::best_promise(std::string_view text, double support) const {
  double best = 0;
  for (const auto& match : phrases_.find(plain_terms(text))) best = std::max(best, promise_of(match.id, support));
  return best;
}

void RelevanceModel::score_links(const Article& article, const Reading& reading, Relevance& relevance) const {
  constexpr std::size_t reach = 3;
  const auto& runs = article.runs;
  std::vector<double> promises, headed;
  double heading = 0;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    auto& promise = promises.emplace_back();
    for (const auto label : reading.labels_by_run[run]) promise = std::max(promise, promise_of(label, reading.support));
    if (runs[run].zone == Article::Zone::heading) heading = promise;
    headed.push_back(heading);
  }
  for (const auto& [link, run, is_in_menu] : article.anchors) {
    const double anchor = std::max(best_promise(link.caption, reading.support),
                                   0.8 * best_promise(wording_of(link.url), reading.support));
    double context = run < runs.size() && !is_in_menu ? 0.6 * headed[run] : 0;
    for (auto near = run - std::min(run, reach); run < runs.size() && near < std::min(run + reach + 1, runs.size());
         ++near) {
      if (runs[near].block == runs[run].block && runs[near].zone == Article::Zone::body) {
        context = std::max(context, promises[near]);
      }
    }
    relevance.links.push_back({static_cast<float>(by_anchor * anchor + by_context * context),
                               static_cast<float>(is_in_menu ? share_of_menu : 1)});
  }
}

Relevance RelevanceModel::score(const Article& article) const {
  Reading reading{.labels_by_run = std::vector<std::vector<std::size_t>>(article.runs.size())};
  const auto count = [&](std::size_t label, double weight) {
    if (weight > 0) (label == labels_.size() ? reading.other_senses : reading.mentions[label]) += weight;
  };
  for (const auto& match : phrases_.find(plain_terms(article.title))) count(match.id, in_title);
  for (const auto& match : phrases_.find(plain_terms(article.description + " | " + join(article.keywords, " | ")))) {
    count(match.id, in_description);
  }
  for (std::size_t run = 0; run < article.runs.size(); ++run) {
    const auto& [first, end, block, zone] = article.runs[run];
    if (zone != Article::Zone::menu) reading.length += end - first;
    for (const auto& match : phrases_.find(std::span(article.terms).subspan(first, end - first))) {
      count(match.id, by_zone[static_cast<std::size_t>(zone)]);
      reading.labels_by_run[run].push_back(match.id);
    }
  }
  Relevance relevance;
  weigh(reading, relevance);
  score_links(article, reading, relevance);
  return relevance;
}

std::string RelevanceModel::category_of(std::string_view text) const {
  for (const auto& match : phrases_.find(plain_terms(text))) {
    if (match.id < labels_.size() && labels_[match.id].weight >= least_core) return labels_[match.id].category;
  }
  return "";
}

}  // namespace trawl
