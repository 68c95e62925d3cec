#pragma once

#include <string>
#include <vector>

#include "core/learn/svm.h"

namespace trawl {

/// A plane for each class, read in place from a model file's bytes.
///
/// The file is the line `trawl-model 1 SUBJECT CLASSES`; then for each feature place, with the biases last, each
/// class's weight in 1024ths as a little-endian 16-bit integer; and then an appendix that its subject defines.
class LinearModel {
 public:
  /// `bytes` must outlive the model. Throws if they are no whole model.
  explicit LinearModel(std::string_view bytes);

  /// `subject` is one word that names the features and their version.
  static std::string serialize(std::string_view subject, const std::vector<Plane>& planes, std::string_view appendix);

  std::string_view subject() const { return subject_; }
  std::size_t classes() const { return classes_; }
  std::string_view appendix() const { return appendix_; }

  double weight(std::size_t own_class, std::size_t place) const;

  /// Each class's distance from its plane, positive on its own side.
  std::vector<double> margins(const FeatureVector& features) const;

 private:
  std::size_t classes_ = 0;
  std::string_view subject_, weights_, appendix_;
};

}  // namespace trawl
