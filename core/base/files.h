#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/handle.h"

namespace trawl {

/// Throws an `Error` that names the file if it cannot be read or holds more than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes = std::size_t{1} << 30);

/// A file that is written in parts, and appears whole at `commit` or not at all.
class PendingFile {
 public:
  explicit PendingFile(std::filesystem::path path);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  void write(std::string_view bytes);
  void commit();

 private:
  std::filesystem::path path_, temporary_;
  Descriptor file_;
};

/// The same, at once.
void write_file(const std::filesystem::path& path, std::string_view content);

/// Waits until no other process holds the folder of `path`, and holds it for as long as the result lasts.
Descriptor lock_folder_of(const std::filesystem::path& path);

/// A new folder that only its owner can enter, removed with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace trawl
