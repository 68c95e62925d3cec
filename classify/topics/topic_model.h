#pragma once

#include <string>
#include <vector>

#include "core/base/names.h"
#include "core/learn/features.h"

namespace trawl {

enum class TopicLearner : std::uint8_t { svm, nearest };
inline constexpr auto topic_learner_names = names_of<TopicLearner>("svm", "nearest");

/// A text's words and pairs of words, hashed, with how often each stands; in order of hash.
FeatureVector text_features(std::string_view text);

/// A vector space with a column for each topic, or for each sample. A text takes the topic of its best column.
struct TopicModel {
  struct Weight {
    std::uint32_t column;
    float value;
  };

  struct Verdict {
    std::string_view topic;  ///< "" if the text has no word that the samples had.
    double score = 0;        ///< From 0 to 1.
  };

  TopicLearner learner = TopicLearner::svm;
  std::vector<std::string> topics;
  std::vector<std::uint32_t> column_topics;
  std::vector<float> biases;              ///< By column.
  std::vector<std::uint32_t> vocabulary;  ///< Hashes, in order.
  std::vector<float> rarities;            ///< Each one's IDF.
  std::vector<std::uint32_t> starts;      ///< Of each one's weights, and their end.
  std::vector<Weight> weights;

  /// By TF-IDF, with places in `vocabulary`.
  FeatureVector vector_of(const FeatureVector& features) const;

  /// Safe from any thread.
  Verdict classify(const FeatureVector& features) const;
};

std::string serialize(const TopicModel& model);

/// Throws an `Error` that names the file.
TopicModel load_topic_model(const std::string& path);

}  // namespace trawl
