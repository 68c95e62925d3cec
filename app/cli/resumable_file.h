#pragma once

#include <cstdint>
#include <string>

#include "core/base/handle.h"

namespace trawl {

/// The output of a batch, which a later run of the same command goes on with. It grows as `PATH.part`, with its
/// progress beside it as `PATH.progress`, and becomes `PATH` once it is whole.
class ResumableFile {
 public:
  /// `call` tells one command from another. Throws if another process is writing the file.
  ResumableFile(std::string path, std::uint64_t call);

  /// The inputs that earlier runs have done, and how many of those failed.
  long done() const { return at_start_.inputs; }
  long failed() const { return at_start_.failed; }

  /// Call for each of those in order. Throws at the last if they are not the same ones.
  void pass_over(std::string_view input);

  void add(std::string_view input, std::string_view output, bool has_failed);
  void finish();

 private:
  struct Progress {
    std::uint64_t call = 0, names = 0;
    std::int64_t inputs = 0, failed = 0, bytes = 0;
  };
  void count(std::string_view input);

  std::string path_;
  Descriptor part_, journal_;
  Progress at_start_, progress_;
};

}  // namespace trawl
