#include "classify/topics/topic_model.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "classify/sources/text_learner.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/text/ascii.h"
#include "core/text/characters.h"
#include "core/text/terminal.h"
#include "core/text/words.h"

namespace trawl {
namespace {

/// After this line come the learner and the topics, a line each, an empty line, and then each array as its length and
/// its items, all in 32 bits and little-endian.
constexpr std::string_view heading = "trawl-model 1 topics\n";
static_assert(std::endian::native == std::endian::little);

constexpr std::size_t longest_text = 30'000;
/// Features below `first_word` are lengths.
constexpr std::uint32_t longest_headline = 40, first_word = 300;

/// Headlines of different topics are punctuated differently, so marks are tokens too; and in Chinese a space.
std::vector<std::string> tokens_of(std::string_view text) {
  std::vector<std::string> tokens;
  std::string word;
  bool follows_chinese = false;
  const auto close_word = [&] { std::ranges::move(terms(std::exchange(word, {})), std::back_inserter(tokens)); };
  for_each_character(
      collapse_space(normalize_width(text.substr(0, longest_text))), [&](char32_t c, std::string_view bytes) {
        const bool is_mark = c < 0x80 ? !is_alphanumeric(bytes[0]) : (c >= 0x2010 && c <= 0x3020) || c == 0xB7;
        if (is_mark) close_word();
        if (is_mark && (c != ' ' || follows_chinese)) tokens.emplace_back(bytes);
        if (!is_mark) word += bytes;
        follows_chinese = c >= 0x3000;
      });
  close_word();
  return tokens;
}

template <class Model, class Visit>
void for_each_array(Model& model, Visit visit) {
  visit(model.column_topics);
  visit(model.biases);
  visit(model.vocabulary);
  visit(model.rarities);
  visit(model.starts);
  visit(model.weights);
}

bool is_sound(const TopicModel& model) {
  const auto columns = model.column_topics.size();
  return columns > 0 && model.biases.size() == columns && model.rarities.size() == model.vocabulary.size() &&
         model.starts.size() == model.vocabulary.size() + 1 && std::ranges::is_sorted(model.starts) &&
         model.starts.back() == model.weights.size() && std::ranges::max(model.column_topics) < model.topics.size() &&
         std::ranges::all_of(model.weights, [&](auto weight) { return weight.column < columns; });
}

}  // namespace

FeatureVector text_features(std::string_view text) {
  std::vector<std::uint32_t> hashes;
  const auto add = [&](std::uint64_t hash) { hashes.push_back(static_cast<std::uint32_t>(hash ^ (hash >> 32))); };
  auto last = stable_hash("^ ");
  for (const auto& token : tokens_of(text)) {
    // In a pair, a number stands for any of its length.
    const auto shape = is_digit(token.front()) ? '#' + std::to_string(token.size()) : token;
    add(stable_hash(token));
    if (shape != token) add(stable_hash(shape));
    add(stable_hash(shape, last));
    last = stable_hash(shape + ' ');
  }
  if (!hashes.empty()) add(stable_hash("$", last));
  // A Chinese headline is cut to the width of its section's column.
  if (const auto length = static_cast<std::uint32_t>(count_characters(text.substr(0, 200)));
      length <= longest_headline && has_chinese(text)) {
    hashes.insert(hashes.end(),
                  {length / 2, 100 + (length + 1) / 2, 200 + static_cast<std::uint32_t>(display_width(text)) / 2});
  }
  std::ranges::sort(hashes);
  FeatureVector features;
  for (const auto hash : hashes) {
    if (features.empty() || features.back().place != hash) features.push_back({hash, 0});
    ++features.back().value;
  }
  return features;
}

FeatureVector TopicModel::vector_of(const FeatureVector& features) const {
  FeatureVector known;
  auto next = vocabulary.begin();
  for (const auto& [hash, count] : features) {
    next = std::lower_bound(next, vocabulary.end(), hash);
    if (next != vocabulary.end() && *next == hash) {
      known.push_back({static_cast<std::uint32_t>(next - vocabulary.begin()), count});
    }
  }
  return weighted(std::move(known), [&](std::uint32_t place) { return rarities[place]; });
}

TopicModel::Verdict TopicModel::classify(const FeatureVector& features) const {
  const auto vector = vector_of(features);
  if (vector.empty() || vocabulary[vector.back().place] < first_word) return {};
  auto scores = biases;
  for (const auto& [place, value] : vector) {
    for (auto at = starts[place]; at < starts[place + 1]; ++at) scores[weights[at].column] += value * weights[at].value;
  }
  const auto best = std::ranges::max_element(scores);
  const auto& topic = topics[column_topics[static_cast<std::size_t>(best - scores.begin())]];
  if (learner == TopicLearner::nearest) return {topic, *best};
  double odds = 0;
  for (const float score : scores) odds += std::exp(score - *best);
  return {topic, 1 / odds};
}

std::string serialize(const TopicModel& model) {
  auto bytes = fmt::format("{}{}\n{}\n\n", heading, topic_learner_names[model.learner], join(model.topics, "\n"));
  for_each_array(model, [&](const auto& items) {
    const auto count = static_cast<std::uint32_t>(items.size());
    bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
    bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof items[0]);
  });
  return bytes;
}

TopicModel load_topic_model(const std::string& path) {
  const auto bytes = read_file(path);
  const auto end = bytes.find("\n\n");
  if (!bytes.starts_with(heading) || end == std::string::npos || end < heading.size()) {
    throw Error("{} is no model of topics that this release can read; `trawl train topics` makes one", path);
  }
  const auto lines = split(std::string_view(bytes).substr(heading.size(), end - heading.size()), "\n");
  TopicModel model;
  if (!lines.empty()) {
    model = {topic_learner_names.find(lines.front()).value_or(TopicLearner::svm), {lines.begin() + 1, lines.end()}};
  }
  auto rest = std::string_view(bytes).substr(end + 2);
  const auto take = [&](void* into, std::size_t size) {
    if (size > 0) std::memcpy(into, rest.substr(0, size).begin(), size);
    rest.remove_prefix(size);
  };
  for_each_array(model, [&](auto& items) {
    std::uint32_t count = 0;
    if (rest.size() >= sizeof count) take(&count, sizeof count);
    if (rest.size() / sizeof items[0] < count) throw Error("the model {} is cut short", path);
    items.resize(count);
    take(items.data(), count * sizeof items[0]);
  });
  if (!is_sound(model)) throw Error("the model {} is damaged", path);
  return model;
}

}  // namespace trawl
