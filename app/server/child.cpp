#include "app/server/child.h"

#include <fcntl.h>
#include <poll.h>

#include <array>
#include <csignal>
#include <cstring>

#include "app/server/operation.h"
#include "core/text/ascii.h"

namespace trawl {

Child::Child(std::vector<std::string> words, const std::filesystem::path& folder, bool has_output) {
  std::array ends{-1, -1};
  if (has_output && pipe2(ends.data(), O_CLOEXEC) != 0) throw Error("cannot start a command: {}", std::strerror(errno));
  output_ = Descriptor(ends[0]);
  const Descriptor pipe_end(ends[1]);
  const Descriptor nowhere(open("/dev/null", O_RDWR | O_CLOEXEC));
  const Descriptor messages(open((folder_.path() / "messages").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  words.insert(words.begin(), "trawl");
  process_ = std::make_unique<Process>(
      Launch{.program = own_program(),
             .arguments = std::move(words),
             .folder = folder,
             .descriptors = {{nowhere.get(), 0}, {(has_output ? pipe_end : nowhere).get(), 1}, {messages.get(), 2}}});
}

Child::~Child() {
  output_ = Descriptor();
  process_->kill(SIGTERM);
  process_->wait();
}

void Child::pour(const Emit& emit) {
  constexpr int patience_ms = 300;
  std::string text;
  std::array<char, 1 << 16> block{};
  for (pollfd ready{output_.get(), POLLIN};;) {
    if (poll(&ready, 1, patience_ms) > 0) {
      const auto size = read(output_.get(), block.data(), block.size());
      if (size <= 0) return;
      text.append(block.data(), static_cast<std::size_t>(size));
    }
    const auto whole = text.rfind('\n') + 1;
    if (!emit(std::string_view(text).substr(0, whole))) {
      output_ = Descriptor();
      return process_->kill(SIGTERM);
    }
    text.erase(0, whole);
  }
}

std::string Child::message() const {
  constexpr std::string_view error = "error: ";
  const auto text = read_file(folder_.path() / "messages");
  const auto lines = split(text, "\n");
  std::vector<std::string_view> faults;
  for (const auto line : lines) {
    if (line.starts_with("warning: ") && faults.size() < 3) faults.push_back(trim(cut(line, ':').second));
    if (!line.starts_with(error)) continue;
    faults.insert(faults.begin(), cut(line.substr(error.size()), ';').first);
    return join(faults, "; ");
  }
  return lines.empty() ? "" : std::string(lines.back());
}

void Child::finish() {
  const int status = process_->wait();
  if (status != 0 && status != 3) throw Refused(status == 2 ? 400 : 409, message());
}

}  // namespace trawl
