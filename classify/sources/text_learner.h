#pragma once

#include <span>

#include "core/base/names.h"
#include "core/learn/svm.h"

/// The vector space model of interfaces' text.
namespace trawl {

enum class Learner : std::uint8_t { svm, neighbours, bayes };
inline constexpr auto learner_names = names_of<Learner>("svm", "neighbours", "bayes");

/// A term weighs by how few interfaces have it, or by how seldom it stands in all of them together.
enum class Weighting : std::uint8_t { tf_idf, tf_iwf };
inline constexpr auto weighting_names = names_of<Weighting>("tf-idf", "tf-iwf");

struct Method {
  Learner learner = Learner::bayes;
  Weighting weighting = Weighting::tf_idf;
};

struct TextSample {
  const FeatureVector* counts;
  std::string_view domain;  ///< "" for none.
};

/// Each place's IDF or IWF.
Plane term_weights(std::span<const TextSample> samples, Weighting weighting);

/// `counts`, damped, weighted and scaled to length 1.
FeatureVector weighted(FeatureVector counts, const std::function<double(std::uint32_t)>& weight_of);

/// Tells each domain from all else.
class TextLearner {
 public:
  TextLearner(std::span<const TextSample> samples, std::vector<std::string> domains, Method method);

  /// For each domain; positive on its side.
  std::vector<double> margins(const FeatureVector& counts) const;

  const Plane& weights() const { return weights_; }
  /// For each domain. Nearest neighbours have none.
  const std::vector<Plane>& planes() const { return planes_; }

 private:
  FeatureVector vector_of(const FeatureVector& counts) const;
  Plane bayes_plane(std::size_t domain) const;
  std::vector<double> votes(const FeatureVector& vector) const;

  std::vector<std::string> domains_;
  Plane weights_;
  std::vector<Sample> vectors_;
  std::vector<std::size_t> labels_;  // Each sample's place in `domains_`; past its end for none.
  std::vector<Plane> planes_;
};

}  // namespace trawl
