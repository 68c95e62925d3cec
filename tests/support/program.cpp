#include "tests/support/program.h"

#include <fcntl.h>
#include <netinet/in.h>

#include <thread>

#include "core/base/handle.h"

namespace trawl {
namespace {

sockaddr_in loopback(int port) {
  return {
      .sin_family = AF_INET, .sin_port = htons(static_cast<std::uint16_t>(port)), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

}  // namespace

Running::Running(const Words& words, const std::filesystem::path& folder, const Words& variables,
                 std::string_view input) {
  write_file(files_.path() / "in", input);
  const auto file = [&](const char* name) {
    return Descriptor(open((files_.path() / name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  };
  const auto in = file("in");
  const auto out = file("out");
  const auto err = file("err");
  Words environment = variables;
  for (char** variable = environ; *variable; ++variable) {
    if (!std::string_view(*variable).starts_with("TRAWL_")) environment.emplace_back(*variable);
  }
  process_ = std::make_unique<Process>(
      Launch{words.front(), words, environment, folder, {{in.get(), 0}, {out.get(), 1}, {err.get(), 2}}, true});
}

std::string Running::output_so_far() const { return read_file(files_.path() / "out"); }

Finished Running::finish() {
  const int status = process_->wait();
  return {status, output_so_far(), read_file(files_.path() / "err")};
}

std::string built(const std::string& name) { return own_program().replace_filename(name); }

int free_port() {
  const Descriptor probe(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  auto address = loopback(0);
  socklen_t size = sizeof address;
  if (bind(probe.get(), reinterpret_cast<sockaddr*>(&address), size) != 0) return -1;
  getsockname(probe.get(), reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin_port);
}

bool is_listening(int port) {
  const Descriptor probe(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const auto address = loopback(port);
  return connect(probe.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

bool eventually(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 3000; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

}  // namespace trawl
