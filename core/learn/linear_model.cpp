#include "core/learn/linear_model.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"

namespace trawl {
namespace {

constexpr double unit = 4096;
constexpr std::size_t bytes_per_class = (feature_places + std::size_t{1}) * 2;

std::string heading(std::string_view subject, std::size_t classes) {
  return fmt::format("trawl-model 1 {} {}\n", subject, classes);
}

}  // namespace

LinearModel::LinearModel(std::string_view bytes, std::string_view subject) : classes_(bytes.size() / bytes_per_class) {
  const auto expected = heading(subject, classes_);
  weights_ = bytes.substr(std::min(expected.size(), bytes.size()));
  if (!bytes.starts_with(expected) || weights_.size() != classes_ * bytes_per_class) {
    throw Error("it is no whole model of the kind {}", subject);
  }
}

std::string LinearModel::serialize(std::string_view subject, const std::vector<std::vector<double>>& weights) {
  auto bytes = heading(subject, weights.size());
  for (std::size_t place = 0; place <= feature_places; ++place) {
    for (const auto& own : weights) {
      const auto weight = std::clamp<long>(std::lround(own[place] * unit), INT16_MIN, INT16_MAX);
      bytes += {static_cast<char>(weight & 0xFF), static_cast<char>(weight >> 8)};
    }
  }
  return bytes;
}

std::vector<double> LinearModel::margins(const FeatureVector& features) const {
  std::vector<double> sums(classes_);
  const auto add = [&](std::size_t place, double value) {
    const auto* row = reinterpret_cast<const std::uint8_t*>(weights_.data()) + place * classes_ * 2;
    for (std::size_t own = 0; own < classes_; ++own) {
      sums[own] += value * static_cast<std::int16_t>(row[2 * own] | row[2 * own + 1] << 8) / unit;
    }
  };
  for (const auto& [place, value] : features) add(place, value);
  add(feature_places, 1);
  return sums;
}

}  // namespace trawl
