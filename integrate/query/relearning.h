#pragma once

#include "integrate/query/search.h"

namespace trawl {

/// Reads a source's page again, and takes the search that it has in the place of the old form. Gives whether the form
/// has changed.
Task<bool> relearn_form(const Setup& setup, MappedSource& source);

}  // namespace trawl
