#pragma once

#include "integrate/mediate/mapped_source.h"

namespace trawl {

/// Maps each attribute of a source to a field that is named after its own label.
void map_by_labels(MappedSource& source);

/// A plain pack, named `name`, for a source that is so mapped. It also has the source's known columns.
Pack site_pack(const std::string& name, const MappedSource& source);

}  // namespace trawl
