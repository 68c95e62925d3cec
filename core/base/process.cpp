#include "core/base/process.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>

#include "core/base/error.h"
#include "core/base/scope_exit.h"

namespace trawl {
namespace {

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const auto& string : strings) pointers.push_back(const_cast<char*>(string.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

Process::Process(const Launch& launch) : own_group_(launch.own_group) {
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  posix_spawn_file_actions_init(&actions);
  posix_spawnattr_init(&attributes);
  const ScopeExit release([&] {
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
  });

  int first_unused = STDERR_FILENO + 1;
  for (const auto& [ours, theirs] : launch.descriptors) {
    posix_spawn_file_actions_adddup2(&actions, ours, theirs);
    first_unused = std::max(first_unused, theirs + 1);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, first_unused);
  if (!launch.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());

  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes,
                           static_cast<short>(POSIX_SPAWN_SETSIGMASK | (own_group_ ? POSIX_SPAWN_SETPGROUP : 0)));

  const auto arguments = c_strings(launch.arguments);
  const auto environment = launch.environment ? c_strings(*launch.environment) : std::vector<char*>();
  if (const int error = posix_spawnp(&id_, launch.program.c_str(), &actions, &attributes, arguments.data(),
                                     launch.environment ? environment.data() : environ)) {
    throw Error("cannot start {}: {}", launch.program.string(), std::strerror(error));
  }
}

Process::~Process() {
  kill(SIGKILL);
  wait();
}

void Process::kill(int signal) const {
  if (!status_) ::kill(own_group_ ? -id_ : id_, signal);
}

bool Process::has_ended() {
  siginfo_t end{};
  return status_ || (waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != 0);
}

int Process::wait() {
  if (!status_) {
    int status = 0;
    while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return *status_;
}

std::filesystem::path own_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

}  // namespace trawl
