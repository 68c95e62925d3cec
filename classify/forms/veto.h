#pragma once

#include "core/html/form.h"

namespace trawl {

/// The button that runs a form's search: the first that says so, or else the default one. It may be null, and it may
/// be a plain button that only a script heeds.
const FormControl* search_button(const Document& page, const Form& form);

/// Whether that button says that it subscribes, buys, sends or the like, and not that it searches.
bool button_commits(const Document& page, const Form& form);

/// Why rules forbid submitting `form` whatever the SVM says; "" if they do not.
std::string veto(const Document& page, const Form& form);

}  // namespace trawl
