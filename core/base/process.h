#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace trawl {

struct Launch {
  std::filesystem::path program;                        ///< A bare name is looked up on the PATH.
  std::vector<std::string> arguments;                   ///< With the program's own name first.
  std::optional<std::vector<std::string>> environment;  ///< `NAME=value`; ours if absent.
  std::filesystem::path folder;                         ///< Ours if empty.
  std::vector<std::pair<int, int>> descriptors;         ///< Our descriptor, and its number in the child.
  bool own_group = false;  ///< Keeps the terminal's Ctrl-C from it, and lets `kill` reach its children.
};

/// A child process, started without a shell. It is killed if it still runs at the end.
class Process {
 public:
  /// Throws if the program cannot be started.
  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void kill(int signal) const;

  /// The exit status, or 128 plus the signal that ended it.
  int wait();

  bool has_ended();
  pid_t id() const { return id_; }

 private:
  pid_t id_ = 0;
  bool own_group_;
  std::optional<int> status_;
};

/// The file that this process runs.
std::filesystem::path own_program();

}  // namespace trawl
