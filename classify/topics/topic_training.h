#pragma once

#include <map>
#include <optional>

#include "classify/topics/samples.h"
#include "classify/topics/topic_model.h"

namespace trawl {

struct TrainedTopics {
  TopicModel model;
  std::map<TopicLearner, double> accuracies;  ///< On held-out samples. Empty if there are too few.
  std::size_t held_out = 0;
};

/// With no `learner`, it takes the one that does better on held-out samples. Throws an `Error` for fewer than two
/// topics.
TrainedTopics train_topics(const std::vector<TopicSample>& samples, std::optional<TopicLearner> learner);

}  // namespace trawl
