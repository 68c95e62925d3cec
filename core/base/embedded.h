#pragma once

#include <span>
#include <string_view>

namespace trawl {

/// A file compiled into the program: a pack, a model, a page script or a migration.
struct EmbeddedFile {
  std::string_view path;  ///< From the root of the repository.
  std::string_view content;
};

/// In order of path.
std::span<const EmbeddedFile> embedded_files();

/// Throws if nothing was embedded at `path`.
std::string_view embedded_file(std::string_view path);

std::string_view version();

}  // namespace trawl
