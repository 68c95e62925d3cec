#include "app/cli/resumable_file.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cstring>
#include <filesystem>
#include <fstream>

#include "core/base/error.h"
#include "core/base/hash.h"

namespace trawl {
namespace {

void require(bool has_worked, const std::string& path) {
  if (!has_worked) throw Error("cannot write {}: {}", path, std::strerror(errno));
}

Descriptor open_file(const std::string& path, const char* suffix) {
  Descriptor file(open((path + suffix).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  require(static_cast<bool>(file), path);
  return file;
}

}  // namespace

ResumableFile::ResumableFile(std::string path, std::uint64_t call) : path_(std::move(path)) {
  if (std::filesystem::exists(path_) && !std::filesystem::is_regular_file(path_)) {
    throw Error("cannot write {}: it is no plain file", path_);
  }
  if (std::ifstream earlier(path_); earlier && earlier.peek() != '{' && !earlier.eof()) {
    throw Error("{} holds something else than JSON Lines, and is left as it is", path_);
  }
  part_ = open_file(path_, ".part");
  journal_ = open_file(path_, ".progress");
  if (flock(journal_.get(), LOCK_EX | LOCK_NB) != 0) throw Error("another process is writing {}", path_);
  const bool goes_on = pread(journal_.get(), &at_start_, sizeof at_start_, 0) == sizeof at_start_ &&
                       at_start_.call == call && at_start_.bytes <= lseek(part_.get(), 0, SEEK_END);
  if (!goes_on) at_start_ = {call};
  progress_ = {.call = call, .failed = at_start_.failed, .bytes = at_start_.bytes};
  require(ftruncate(part_.get(), at_start_.bytes) == 0 && (goes_on || ftruncate(journal_.get(), 0) == 0), path_);
}

void ResumableFile::count(std::string_view input) {
  progress_.names = stable_hash(input, progress_.names + 1);
  ++progress_.inputs;
}

void ResumableFile::pass_over(std::string_view input) {
  count(input);
  if (progress_.inputs == at_start_.inputs && progress_.names != at_start_.names) {
    throw Error("the inputs have changed since {0}.part was begun; delete {0}.progress to begin anew", path_);
  }
}

void ResumableFile::add(std::string_view input, std::string_view output, bool has_failed) {
  while (!output.empty()) {
    const auto written = pwrite(part_.get(), output.data(), output.size(), progress_.bytes);
    require(written > 0, path_);
    progress_.bytes += written;
    output.remove_prefix(static_cast<std::size_t>(written));
  }
  count(input);
  progress_.failed += has_failed;
  require(pwrite(journal_.get(), &progress_, sizeof progress_, 0) == sizeof progress_, path_);
}

void ResumableFile::finish() {
  if (progress_.inputs < at_start_.inputs) {
    throw Error("there are fewer inputs than when {0}.part was begun; delete {0}.progress to begin anew", path_);
  }
  require(fsync(part_.get()) == 0 && rename((path_ + ".part").c_str(), path_.c_str()) == 0, path_);
  unlink((path_ + ".progress").c_str());
}

}  // namespace trawl
