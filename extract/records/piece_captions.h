#pragma once

#include "extract/records/pieces.h"

namespace trawl {

/// Finds the captions in records' pieces, cuts the pieces there, and gives each caption to the value after it. Words
/// before a colon are a caption if most records have them, or if they are among `labels`, which may be null.
void take_out_captions(std::vector<std::vector<Piece>>& records, const Phrases* labels);

}  // namespace trawl
