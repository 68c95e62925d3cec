#pragma once

#include <memory>

#include "classify/forms/form_kind.h"
#include "classify/forms/sketch.h"
#include "core/learn/linear_model.h"

namespace trawl {

struct Verdict {
  FormKind kind = FormKind::other;
  double score = 0;  ///< The probability that the form is a search.

  bool is_search() const { return kind == FormKind::search; }
};

/// The first margin is the log odds of a search against all else. The others choose among the other kinds.
Verdict verdict_of(const std::vector<double>& margins);

/// What one word, concept or trait of a form adds to the margins.
struct Evidence {
  std::string cause;
  double for_search = 0;
  double for_kind = 0;  ///< For the verdict's kind.
};

/// The SVMs that tell what a form is for. Safe from any thread.
class Judge {
 public:
  /// The one that is compiled in.
  Judge();
  /// Throws if `model_bytes` are no model of these features.
  explicit Judge(std::string model_bytes);

  Verdict judge(const FormSketch& sketch) const;
  Verdict judge(const Document& page, const Form& form) const { return judge(sketch_of(page, form)); }

  /// Weightiest first. With the bias, which is among them, they sum to the margins.
  std::vector<Evidence> explain(const FormSketch& sketch) const;

  /// Differs between judges.
  std::uint64_t digest() const;

  const LinearModel& model() const { return model_; }

 private:
  std::shared_ptr<const std::string> bytes_;
  LinearModel model_;
};

}  // namespace trawl
