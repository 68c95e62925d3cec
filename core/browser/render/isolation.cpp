#include "core/browser/render/isolation.h"

#include <fcntl.h>
#include <grp.h>
#include <linux/capability.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "core/base/error.h"

namespace trawl {
namespace {

void require(bool done, std::string_view step) {
  if (!done) throw Error("cannot {}: {}", step, std::strerror(errno));
}

void write_setting(const char* path, std::string_view value) {
  const Descriptor file(open(path, O_WRONLY | O_CLOEXEC));
  require(file && write(file.get(), value.data(), value.size()) > 0, "set up the sandbox's user namespace");
}

void drop_capabilities() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3, .pid = 0};
  std::array<__user_cap_data_struct, 2> none{};
  require(syscall(SYS_capset, &header, none.data()) == 0, "drop capabilities");
}

}  // namespace

void drop_privileges() {
  if (geteuid() != 0) return;
  constexpr uid_t nobody = 65534;
  require(chown(".", nobody, nobody) == 0 && setgroups(0, nullptr) == 0 && setgid(nobody) == 0 && setuid(nobody) == 0,
          "give up root");
  prctl(PR_SET_DUMPABLE, 1);  // Or /proc/self would stay root's.
}

Descriptor enter_private_network() {
  const auto users = fmt::format("{0} {0} 1", geteuid());
  const auto groups = fmt::format("{0} {0} 1", getegid());
  require(unshare(CLONE_NEWUSER | CLONE_NEWNET) == 0, "make the user namespace that its sandbox needs");
  write_setting("/proc/self/setgroups", "deny");
  write_setting("/proc/self/uid_map", users);
  write_setting("/proc/self/gid_map", groups);

  Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  ifreq loopback{};
  std::memcpy(loopback.ifr_name, "lo", sizeof "lo");
  loopback.ifr_flags = IFF_UP | IFF_LOOPBACK | IFF_RUNNING;
  const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(proxy_port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  require(listener && ioctl(listener.get(), SIOCSIFFLAGS, &loopback) == 0 &&
              bind(listener.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
              listen(listener.get(), SOMAXCONN) == 0,
          "listen in the sandbox's network");
  drop_capabilities();
  return listener;
}

}  // namespace trawl
