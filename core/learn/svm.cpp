#include "core/learn/svm.h"

#include <libsvm/svm.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/handle.h"

namespace trawl {
namespace {

void destroy_model(svm_model* model) { svm_free_and_destroy_model(&model); }

}  // namespace

double margin_of(const Plane& plane, const FeatureVector& features) {
  double sum = plane.back();
  for (const auto& [place, value] : features) sum += plane[place] * value;
  return sum;
}

/// In libsvm's layout: the sample's number from 1, its product with each sample, and an end mark.
struct SvmTrainer::KernelRow {
  mutable std::vector<svm_node> nodes;
};

SvmTrainer::SvmTrainer(std::vector<Sample> samples) : samples_(std::move(samples)) {
  if (samples_.size() > most_samples) throw Error("training takes at most {} samples", most_samples);
  svm_set_print_string_function([](const char*) {});
  kernel_.resize(samples_.size(), {std::vector<svm_node>(samples_.size() + 2, {-1, 0})});
  std::vector<float> dense(feature_places);
  for (int one = 1; one <= std::ssize(samples_); ++one) {
    const auto& sample = samples_[one - 1];
    auto& row = kernel_[one - 1].nodes;
    for (const auto& [place, value] : sample.features) dense[place] = value;
    row.front() = {0, static_cast<double>(one)};
    for (int other = 1; other <= one; ++other) {
      double product = other == one ? 1 / (2 * sample.cost) : 0;
      for (const auto& [place, value] : samples_[other - 1].features) product += dense[place] * value;
      row[other] = {other, product};
      kernel_[other - 1].nodes[one] = {one, product};
    }
    for (const auto& feature : sample.features) dense[feature.place] = 0;
  }
}

SvmTrainer::~SvmTrainer() = default;

Plane SvmTrainer::train(const std::function<Side(std::size_t)>& side) const {
  constexpr double hard_margin = 1e6;
  const svm_parameter parameters{
      .svm_type = C_SVC, .kernel_type = PRECOMPUTED, .cache_size = 100, .eps = 1e-3, .C = hard_margin, .shrinking = 1};
  std::vector<double> sides;
  std::vector<std::size_t> used;
  std::vector<svm_node*> rows;
  for (std::size_t index = 0; index < samples_.size(); ++index) {
    const Side own = side(index);
    if (own == Side::unused) continue;
    used.push_back(index);
    rows.push_back(kernel_[index].nodes.data());
    sides.push_back(own == Side::positive ? 1 : -1);
  }
  Plane plane(feature_places + 1);
  if (std::adjacent_find(sides.begin(), sides.end(), std::not_equal_to()) == sides.end()) {
    plane.back() = sides.empty() ? -1 : sides.front();
    return plane;
  }
  const svm_problem problem{static_cast<int>(used.size()), sides.data(), rows.data()};
  const Handle<svm_model, destroy_model> model(svm_train(&problem, &parameters));
  const double sign = model->label[0];
  for (int vector = 0; vector < model->l; ++vector) {
    for (const auto& [place, value] : samples_[used[model->sv_indices[vector] - 1]].features) {
      plane[place] += sign * model->sv_coef[0][vector] * value;
    }
  }
  plane.back() = -sign * model->rho[0];
  return plane;
}

}  // namespace trawl
