#pragma once

#include "extract/schema/schema.h"

namespace trawl {

/// The button that runs a form's search: the first from node `from` on that says so, else any that does, else the
/// default one. It may be null, and it may be a plain button that only a script heeds.
const FormControl* search_button(const Document& page, const Form& form, NodeId from = 0);

/// A link that stands in for that button, and runs a script.
std::optional<NodeId> search_link(const Document& page, const Form& form);

/// Why `form` is for signing up, buying or writing in, however like a search it looks; "" if it is not. Its button says
/// so, or it asks how to reach the visitor, or it asks who the visitor is and does not plainly search.
std::string sign_of_commitment(const Document& page, const Form& form, const Schema& schema);

/// Why rules forbid submitting `form` whatever the SVM says; "" if they do not.
std::string veto(const Document& page, const Form& form, const Schema& schema);

}  // namespace trawl
