#pragma once

#include "extract/schema/source.h"

namespace trawl {

/// A new state for the controls with one key.
struct Setting {
  std::string key;
  std::string value;  ///< Text, or the value of the option to choose.
  bool checked = true;
  bool is_hidden = false;
  std::optional<std::size_t> condition;  ///< The place of the one that it is for, among those sent.
};

/// Fills `form` in. Gives the controls that changed, or nothing if one that is needed has gone.
std::optional<std::vector<const FormControl*>> apply_settings(Form& form, const std::vector<Setting>& settings);

/// Takes the options of a source's selects from the form as it is today.
void refresh_options(Source& source, const Form& form);

}  // namespace trawl
