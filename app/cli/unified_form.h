#pragma once

#include "integrate/mediate/mediated_schema.h"

namespace trawl {

/// For people: the unified form, and then the matrix of sources and attributes.
void print_unified_form(const MediatedSchema& schema);

/// For people: what each attribute of one source is taken for.
void print_mappings(const MediatedSchema& schema, const MappedSource& source);

}  // namespace trawl
