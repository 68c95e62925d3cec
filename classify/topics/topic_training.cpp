#include "classify/topics/topic_training.h"

#include <linear.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "core/base/error.h"
#include "core/base/handle.h"

namespace trawl {
namespace {

struct Labelled {
  const FeatureVector* features;
  std::uint32_t topic;
};

void destroy_plane(model* plane) { free_and_destroy_model(&plane); }

/// Weights, and then the bias, of a linear SVM for one topic against the rest, with each feature times its `scale`.
/// libsvm would take minutes and gigabytes for ten thousand samples, so this is its authors' liblinear.
std::vector<double> plane_for(const std::vector<FeatureVector>& vectors, std::span<const Labelled> samples,
                              std::uint32_t topic, const std::vector<double>& scale, double cost) {
  const int bias = static_cast<int>(scale.size()) + 1;
  std::vector<std::vector<feature_node>> rows(vectors.size());
  std::vector<feature_node*> starts;
  std::vector<double> sides;
  for (std::size_t index = 0; index < vectors.size(); ++index) {
    rows[index].reserve(vectors[index].size() + 2);
    for (const auto& [place, value] : vectors[index]) {
      rows[index].push_back({static_cast<int>(place) + 1, value * scale[place]});
    }
    rows[index].insert(rows[index].end(), {{bias, 1}, {-1, 0}});
    starts.push_back(rows[index].data());
    sides.push_back(samples[index].topic == topic ? 1 : -1);
  }
  const problem task{static_cast<int>(vectors.size()), bias, sides.data(), starts.data(), 1};
  const parameter settings{.solver_type = L2R_L2LOSS_SVC_DUAL, .eps = 0.1, .C = cost};
  const Handle<model, destroy_plane> trained(train(&task, &settings));
  std::vector<double> plane(trained->w, trained->w + bias);
  for (std::size_t place = 0; place < plane.size(); ++place) {
    plane[place] *= trained->label[0] * (place < scale.size() ? scale[place] : 1);
  }
  if (trained->nr_class == 1) plane.back() = sides.front();
  return plane;
}

/// The sum of a plain SVM, one on features scaled by their log-count ratios (Wang and Manning's NBSVM), and naive
/// Bayes.
void add_planes(TopicModel& own, const std::vector<FeatureVector>& vectors, std::span<const Labelled> samples) {
  constexpr double of_bayes = 0.3, smoothing = 0.02, count_smoothing = 0.25, least_weight = 0.01;
  const auto size = own.vocabulary.size();
  const auto topics = static_cast<std::uint32_t>(own.topics.size());
  std::vector<double> everywhere(size);
  for (const auto& vector : vectors) {
    for (const auto& feature : vector) ++everywhere[feature.place];
  }
  std::vector<std::vector<float>> planes;
  for (std::uint32_t topic = 0; topic < topics; ++topic) {
    std::vector<double> inside(size, count_smoothing), mass(size, smoothing), ratios(size);
    for (std::size_t index = 0; index < vectors.size(); ++index) {
      for (const auto& [place, value] : samples[index].topic == topic ? vectors[index] : std::span<const Feature>()) {
        ++inside[place];
        mass[place] += value;
      }
    }
    std::ranges::transform(everywhere, inside, ratios.begin(),
                           [&](double all, double in) { return all - in + count_smoothing * topics; });
    const auto sum_of = [](const std::vector<double>& values) { return std::reduce(values.begin(), values.end()); };
    const double odds = sum_of(ratios) / sum_of(inside);
    const double all_mass = sum_of(mass);
    std::ranges::transform(inside, ratios, ratios.begin(),
                           [&](double in, double out) { return std::log(odds * in / out); });
    const auto plain = plane_for(vectors, samples, topic, std::vector<double>(size, 1), 1);
    const auto scaled = plane_for(vectors, samples, topic, ratios, 0.5);
    auto& plane = planes.emplace_back(size);
    for (std::size_t place = 0; place < size; ++place) {
      plane[place] = static_cast<float>(plain[place] + scaled[place] + of_bayes * std::log(mass[place] / all_mass));
    }
    own.column_topics.push_back(topic);
    own.biases.push_back(static_cast<float>(plain.back() + scaled.back()));
  }
  // Only the differences between topics count, so each feature's middle weight is taken off and need not be kept.
  std::vector<float> across(topics);
  for (std::size_t place = 0; place < size; ++place) {
    std::ranges::transform(planes, across.begin(), [&](auto& plane) { return plane[place]; });
    std::ranges::nth_element(across, across.begin() + topics / 2);
    for (std::uint32_t topic = 0; topic < topics; ++topic) {
      const float weight = planes[topic][place] - across[topics / 2];
      if (std::abs(weight) > least_weight) own.weights.push_back({topic, weight});
    }
    own.starts.push_back(static_cast<std::uint32_t>(own.weights.size()));
  }
}

void add_samples(TopicModel& own, const std::vector<FeatureVector>& vectors, std::span<const Labelled> samples) {
  std::vector<std::vector<TopicModel::Weight>> by_place(own.vocabulary.size());
  for (std::uint32_t column = 0; column < vectors.size(); ++column) {
    for (const auto& [place, value] : vectors[column]) by_place[place].push_back({column, value});
    own.column_topics.push_back(samples[column].topic);
  }
  own.biases.resize(vectors.size());
  for (const auto& weights : by_place) {
    own.weights.insert(own.weights.end(), weights.begin(), weights.end());
    own.starts.push_back(static_cast<std::uint32_t>(own.weights.size()));
  }
}

TopicModel learn(std::span<const Labelled> samples, const std::vector<std::string>& topics, TopicLearner learner) {
  std::vector<std::uint32_t> hashes;
  for (const auto& sample : samples) {
    for (const auto& feature : *sample.features) hashes.push_back(feature.place);
  }
  std::ranges::sort(hashes);
  // Of long texts, most pairs of words stand once and would only make the model large.
  constexpr std::size_t many_features = 2'000'000;
  const long least_texts = hashes.size() > many_features ? 2 : 1;
  TopicModel own{.learner = learner, .topics = topics, .starts = {0}};
  for (auto first = hashes.begin(), end = first; first != hashes.end(); first = end) {
    end = std::find_if(first, hashes.end(), [&](auto hash) { return hash != *first; });
    if (end - first < least_texts) continue;
    own.vocabulary.push_back(*first);
    own.rarities.push_back(1 + std::log(static_cast<float>(samples.size() + 1) / static_cast<float>(end - first + 1)));
  }
  std::vector<FeatureVector> vectors;
  vectors.reserve(samples.size());
  for (const auto& sample : samples) vectors.push_back(own.vector_of(*sample.features));
  learner == TopicLearner::svm ? add_planes(own, vectors, samples) : add_samples(own, vectors, samples);
  return own;
}

/// Five folds, or as many of them as hold out two thousand samples.
void validate(const std::vector<Labelled>& samples, const std::vector<std::string>& topics, TrainedTopics& trained) {
  constexpr std::size_t folds = 5, enough = 2000;
  for (std::size_t fold = 0; fold < folds && trained.held_out < enough; ++fold) {
    std::vector<Labelled> taught, tested;
    std::vector<std::size_t> seen(topics.size());
    for (const auto& sample : samples) (seen[sample.topic]++ % folds == fold ? tested : taught).push_back(sample);
    for (const auto learner : {TopicLearner::svm, TopicLearner::nearest}) {
      const auto own = learn(taught, topics, learner);
      const auto is_right = [&](const Labelled& sample) {
        return own.classify(*sample.features).topic == topics[sample.topic];
      };
      trained.accuracies[learner] += static_cast<double>(std::ranges::count_if(tested, is_right));
    }
    trained.held_out += tested.size();
  }
  for (auto& entry : trained.accuracies) entry.second /= static_cast<double>(trained.held_out);
}

}  // namespace

TrainedTopics train_topics(const std::vector<TopicSample>& samples, std::optional<TopicLearner> learner) {
  constexpr std::size_t most_topics = 1000, least_to_validate = 5;
  std::map<std::string, std::uint32_t> places;
  std::vector<std::string> topics;
  std::vector<FeatureVector> features;
  features.reserve(samples.size());
  std::vector<Labelled> labelled;
  for (const auto& [text, topic] : samples) {
    if (features.emplace_back(text_features(text)).empty()) continue;
    const auto [place, is_new] = places.try_emplace(topic, topics.size());
    if (is_new) topics.push_back(topic);
    labelled.push_back({&features.back(), place->second});
  }
  if (topics.size() < 2) throw Error("training needs texts of at least two topics, and these have {}", topics.size());
  if (topics.size() > most_topics) {
    throw Error("training takes at most {} topics, and these samples have {}", most_topics, topics.size());
  }
  set_print_string_function([](const char*) {});
  TrainedTopics trained;
  if (labelled.size() >= least_to_validate * topics.size()) validate(labelled, topics, trained);
  const bool is_nearest_better =
      !trained.accuracies.empty() && trained.accuracies[TopicLearner::nearest] > trained.accuracies[TopicLearner::svm];
  trained.model =
      learn(labelled, topics, learner.value_or(is_nearest_better ? TopicLearner::nearest : TopicLearner::svm));
  return trained;
}

}  // namespace trawl
