#include "core/base/files.h"

#include <fcntl.h>
#include <sys/file.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "core/base/error.h"

namespace trawl {

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  const auto failure = [&] { return Error("cannot read {}: {}", path.string(), std::strerror(errno)); };
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw failure();
  std::string content;
  std::array<char, 65536> buffer;
  while (const auto count = read(file.get(), buffer.data(), buffer.size())) {
    if (count < 0) throw failure();
    content.append(buffer.data(), static_cast<std::size_t>(count));
    if (content.size() > max_bytes) throw Error("{} is larger than the limit of {} MB", path.string(), max_bytes >> 20);
  }
  return content;
}

PendingFile::PendingFile(std::filesystem::path path)
    : path_(std::move(path)),
      temporary_(fmt::format("{}.{}.part", path_.string(), getpid())),
      file_(open(temporary_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)) {
  if (!file_) throw Error("cannot write {}: {}", path_.string(), std::strerror(errno));
}

PendingFile::~PendingFile() { unlink(temporary_.c_str()); }

void PendingFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = ::write(file_.get(), bytes.begin(), bytes.size());
    if (written < 0) throw Error("cannot write {}: {}", path_.string(), std::strerror(errno));
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void PendingFile::commit() {
  if (fsync(file_.get()) != 0 || rename(temporary_.c_str(), path_.c_str()) != 0) {
    throw Error("cannot write {}: {}", path_.string(), std::strerror(errno));
  }
}

void write_file(const std::filesystem::path& path, std::string_view content) {
  PendingFile file(path);
  file.write(content);
  file.commit();
}

Descriptor lock_folder_of(const std::filesystem::path& path) {
  Descriptor folder(open(absolute(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  if (!folder || flock(folder.get(), LOCK_EX) != 0) {
    throw Error("cannot write {}: {}", path.string(), std::strerror(errno));
  }
  return folder;
}

TemporaryFolder::TemporaryFolder() {
  auto name = (std::filesystem::temp_directory_path() / "trawl-XXXXXX").string();
  if (!mkdtemp(name.data())) throw Error("cannot make the folder {}: {}", name, std::strerror(errno));
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace trawl
