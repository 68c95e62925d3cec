#include "core/learn/linear_model.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr double unit = 1024;
constexpr std::size_t bytes_per_class = (feature_places + std::size_t{1}) * 2;

}  // namespace

LinearModel::LinearModel(std::string_view bytes) {
  const auto [line, rest] = cut(bytes, '\n');
  const auto heading = split(line.substr(0, 100), " ");
  if (heading.size() != 4 || heading[0] != "trawl-model") throw Error("it is no model of trawl's");
  if (heading[1] != "1") throw Error("it is from a newer release of trawl");
  subject_ = heading[2];
  classes_ = to_number<std::uint16_t>(heading[3]).value_or(0);
  if (classes_ == 0 || rest.size() < classes_ * bytes_per_class) throw Error("it is cut short");
  weights_ = rest.substr(0, classes_ * bytes_per_class);
  appendix_ = rest.substr(weights_.size());
}

std::string LinearModel::serialize(std::string_view subject, const std::vector<Plane>& planes,
                                   std::string_view appendix) {
  auto bytes = fmt::format("trawl-model 1 {} {}\n", subject, planes.size());
  for (std::size_t place = 0; place <= feature_places; ++place) {
    for (const auto& plane : planes) {
      const auto weight = std::clamp<long>(std::lround(plane[place] * unit), INT16_MIN, INT16_MAX);
      bytes += {static_cast<char>(weight & 0xFF), static_cast<char>(weight >> 8)};
    }
  }
  return bytes.append(appendix);
}

double LinearModel::weight(std::size_t own_class, std::size_t place) const {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(weights_.data()) + (place * classes_ + own_class) * 2;
  return static_cast<std::int16_t>(bytes[0] | bytes[1] << 8) / unit;
}

std::vector<double> LinearModel::margins(const FeatureVector& features) const {
  std::vector<double> sums(classes_);
  const auto add = [&](std::size_t place, double value) {
    for (std::size_t own = 0; own < classes_; ++own) sums[own] += value * weight(own, place);
  };
  for (const auto& [place, value] : features) add(place, value);
  add(feature_places, 1);
  return sums;
}

}  // namespace trawl
