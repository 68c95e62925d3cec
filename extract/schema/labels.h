#pragma once

#include "core/learn/linear_model.h"
#include "extract/schema/captions.h"

namespace trawl {

struct Label {
  std::string text;
  bool is_own = false;  ///< It is the control's placeholder or the like, and no caption beside it.
};

/// One for each of `controls`: what its author declared, or the likeliest caption that no other has a better claim to,
/// or what it says of itself. The captions that it uses are taken.
std::vector<Label> label_controls(Captions& captions, std::span<const FormControl* const> controls,
                                  const LinearModel& model);

const LinearModel& built_in_label_model();

}  // namespace trawl
