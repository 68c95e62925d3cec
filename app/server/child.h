#pragma once

#include <functional>
#include <memory>

#include "core/base/files.h"
#include "core/base/process.h"

namespace trawl {

/// Takes a part of a stream, and says whether anyone is still listening. An empty part only asks that.
using Emit = std::function<bool(std::string_view)>;

/// A command of trawl's in a process of its own, so that whatever a site does to it costs the server nothing.
/// If it still runs at the end, it is interrupted as by Ctrl-C.
class Child {
 public:
  Child(std::vector<std::string> words, const std::filesystem::path& folder, bool has_output);
  ~Child();

  /// Gives its output to `emit` in whole lines, until it ends or nobody listens.
  void pour(const Emit& emit);

  /// Throws what it said if it failed.
  void finish();

  /// Its errors, or else its last message.
  std::string message() const;

  Process& process() { return *process_; }

 private:
  TemporaryFolder folder_;
  Descriptor output_;
  std::unique_ptr<Process> process_;
};

}  // namespace trawl
