#include "core/learn/svm.h"

#include <libsvm/svm.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/handle.h"

namespace trawl {
namespace {

void destroy_model(svm_model* model) { svm_free_and_destroy_model(&model); }

}  // namespace

/// In libsvm's layout: the sample's number from 1, its product with each sample, and an end mark.
struct SvmTrainer::KernelRow {
  mutable std::vector<svm_node> nodes;
};

SvmTrainer::SvmTrainer(const std::vector<Sample>& samples, std::size_t classes, double cost)
    : samples_(samples), classes_(classes), cost_(cost) {
  if (samples.size() > most_samples) throw Error("training takes at most {} samples", most_samples);
  svm_set_print_string_function([](const char*) {});
  std::vector<float> dense(feature_places);
  for (const auto& sample : samples) {
    for (const auto& [place, value] : sample.features) dense[place] = value;
    auto& row = kernel_.emplace_back().nodes;
    row.push_back({0, static_cast<double>(kernel_.size())});
    for (const auto& other : samples) {
      double product = 0;
      for (const auto& [place, value] : other.features) product += dense[place] * value;
      row.push_back({static_cast<int>(row.size()), product});
    }
    row.push_back({-1, 0});
    for (const auto& feature : sample.features) dense[feature.place] = 0;
  }
}

SvmTrainer::~SvmTrainer() = default;

std::vector<std::vector<double>> SvmTrainer::train(const std::function<bool(std::size_t)>& uses_sample) const {
  const svm_parameter parameters{
      .svm_type = C_SVC, .kernel_type = PRECOMPUTED, .cache_size = 100, .eps = 1e-3, .C = cost_, .shrinking = 1};

  std::vector<std::vector<double>> weights(classes_, std::vector<double>(feature_places + 1));
  for (std::size_t own = 0; own < classes_; ++own) {
    std::vector<double> sides;
    std::vector<std::size_t> used;
    std::vector<svm_node*> rows;
    for (std::size_t index = 0; index < samples_.size(); ++index) {
      const auto& sample = samples_[index];
      if (!uses_sample(index) || (sample.is_counterexample && sample.label != own)) continue;
      used.push_back(index);
      rows.push_back(kernel_[index].nodes.data());
      sides.push_back(sample.label == own && !sample.is_counterexample ? 1 : -1);
    }
    if (std::adjacent_find(sides.begin(), sides.end(), std::not_equal_to()) == sides.end()) {
      weights[own].back() = sides.empty() ? -1 : sides.front();
      continue;
    }
    const svm_problem problem{static_cast<int>(used.size()), sides.data(), rows.data()};
    const Handle<svm_model, destroy_model> model(svm_train(&problem, &parameters));
    const double sign = model->label[0];
    for (int vector = 0; vector < model->l; ++vector) {
      for (const auto& [place, value] : samples_[used[model->sv_indices[vector] - 1]].features) {
        weights[own][place] += sign * model->sv_coef[0][vector] * value;
      }
    }
    weights[own].back() = -sign * model->rho[0];
  }
  return weights;
}

}  // namespace trawl
