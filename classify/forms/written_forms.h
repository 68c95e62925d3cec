#pragma once

#include "classify/forms/labelled_forms.h"

namespace trawl {

/// Bare markup with opaque names, from fields and a button as domains/models/written_forms.txt has them.
std::string written_markup(std::string_view method, std::string_view fields, std::string_view button);

/// The forms of that file.
std::vector<LabelledForm> written_forms();

}  // namespace trawl
