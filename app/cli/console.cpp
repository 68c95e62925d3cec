#include "app/cli/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "core/base/error.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

bool progress_is_shown = false;

void clear_progress() {
  if (std::exchange(progress_is_shown, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace

void print(std::string_view text) {
  clear_progress();
  if (std::fwrite(text.begin(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
  if (errno == EPIPE) throw OutputClosed();
  throw Error("cannot write the results: {}", std::strerror(errno));
}

void tell(std::string_view message) {
  clear_progress();
  std::fputs((printable(message) + '\n').c_str(), stderr);
}

void tell_error(std::string_view message) { tell(fmt::format("error: {}", message)); }

void show_progress(std::string_view status) {
  static const auto width = terminal_width(STDERR_FILENO);
  if (width == 0) return;
  std::fputs(("\r\x1b[K" + shorten(printable(status), width - 1)).c_str(), stderr);
  progress_is_shown = true;
}

std::size_t terminal_width(int descriptor) {
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0) return 0;
  return size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace trawl
