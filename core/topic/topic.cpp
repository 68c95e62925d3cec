#include "core/topic/topic.h"

#include <algorithm>
#include <queue>

#include "core/base/error.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {

std::size_t Topic::add(std::string concept_name, std::vector<std::string> words) {
  concepts.push_back({std::move(concept_name), std::move(words)});
  return concepts.size() - 1;
}

void Topic::narrow(std::size_t broad, std::size_t narrow) {
  if (broad == narrow) return;
  concepts[broad].narrower.push_back(narrow);
  concepts[narrow].broader.push_back(broad);
}

void Topic::relate(std::size_t first, std::size_t second) {
  if (first == second) return;
  concepts[first].related.push_back(second);
  concepts[second].related.push_back(first);
}

std::vector<double> concept_weights(const Topic& topic, const std::vector<std::size_t>& starts, bool only_narrower) {
  constexpr double down = 0.97, aside = 0.5;
  std::vector<double> weights(topic.concepts.size());
  std::priority_queue<std::pair<double, std::size_t>> nearest;
  for (const auto start : starts) nearest.emplace(1, start);
  while (!nearest.empty()) {
    const auto [weight, place] = nearest.top();
    nearest.pop();
    if (weights[place] > 0) continue;
    weights[place] = weight;
    const auto& own = topic.concepts[place];
    for (const auto next : own.narrower) nearest.emplace(weight * down, next);
    if (only_narrower) continue;
    for (const auto next : own.broader) nearest.emplace(weight * aside, next);
    for (const auto next : own.related) nearest.emplace(weight * aside, next);
  }
  return weights;
}

void centre_on(Topic& topic, const std::vector<std::string>& names) {
  if (names.empty()) return;
  topic.roots.clear();
  for (const auto& name : names) {
    const auto wanted = terms(split_identifier(name));
    const auto is_it = [&](const std::string& word) { return terms(word) == wanted; };
    const auto found = std::ranges::find_if(
        topic.concepts, [&](const Concept& own) { return is_it(own.name) || std::ranges::any_of(own.words, is_it); });
    if (found == topic.concepts.end()) {
      std::vector<std::string> known;
      known.reserve(topic.concepts.size());
      for (const auto& own : topic.concepts) known.push_back(own.name);
      throw UsageError("{} has no concept \"{}\"{}", topic.name, name, suggestion(name, known));
    }
    topic.roots.push_back(static_cast<std::size_t>(found - topic.concepts.begin()));
  }
  for (const auto root : topic.roots) topic.name += '/' + topic.concepts[root].name;
}

Topic topic_of_keywords(std::string_view keywords) {
  const auto plain = replace_all(normalize_width(keywords), "、", ",");
  Topic topic;
  for (const auto part : split(plain, plain.find_first_of(",;") == std::string::npos ? " " : ",;")) {
    const auto phrase = collapse_space(part);
    if (words(phrase).empty() || std::ranges::count(topic.concepts, phrase, &Concept::name) > 0) continue;
    topic.roots.push_back(topic.add(phrase, {phrase}));
    topic.name += (topic.name.empty() ? "" : ", ") + phrase;
  }
  if (topic.concepts.empty()) throw UsageError("--keywords has no word");
  return topic;
}

}  // namespace trawl
