#pragma once

#include "core/domain/pack.h"

namespace trawl {

/// Reads and checks a pack, and runs its patterns' examples. A fault is an `Error` with `file` and the line.
Pack parse_pack(std::string_view bytes, const std::string& file);

/// A shipped pack's name, or the path of a pack file or of a folder with `pack.yaml`.
Pack load_pack(const std::string& name_or_path);

std::vector<std::string> shipped_packs();

}  // namespace trawl
