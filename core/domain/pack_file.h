#pragma once

#include "core/domain/pack.h"

namespace trawl {

/// How much of a pack is read. Compiling its patterns takes most of the time.
enum class PackDepth : std::uint8_t { without_patterns, whole, with_examples_run };

/// Throws an `Error` with the file and line for any fault in it.
Pack parse_pack(std::string_view bytes, const std::string& file, PackDepth depth = PackDepth::with_examples_run);

struct PackFile {
  std::string path, bytes;
  bool is_shipped = false;
};

/// A shipped pack by name, or else a file, with or without its `.yaml`, or a folder with `pack.yaml`.
PackFile find_pack(const std::string& name_or_path);

/// A user's pack has its examples run whenever it is read whole.
Pack load_pack(const std::string& name_or_path, PackDepth depth = PackDepth::whole);

std::vector<std::string> shipped_packs();

/// For a pack or a field.
bool is_pack_name(std::string_view name);

/// A pack of all the fields that others take with `like`.
Pack shared_fields_pack();

}  // namespace trawl
