#include "core/browser/helper.h"

#include <fcntl.h>

#include "core/async/task_group.h"
#include "core/base/embedded.h"
#include "core/text/ascii.h"

namespace trawl {

using protocol::Kind;

Task<std::unique_ptr<Helper>> Helper::start(std::string user_agent, std::string proxy_key_digest) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw BrowserError("the browser cannot start: {}", std::strerror(errno));
  }
  auto helper = std::make_unique<Helper>(Descriptor(ends[0]), Descriptor(ends[1]), user_agent, proxy_key_digest);
  const bool started = co_await finishes_within(std::chrono::seconds(30), helper->receive_listener());
  if (!started || !helper->listener_) throw helper->exit_error("cannot start");
  co_await helper->send(Kind::inject, embedded_file("core/browser/scripts/activity.js"));
  co_return helper;
}

Helper::Helper(Descriptor ours, const Descriptor& theirs, const std::string& user_agent,
               const std::string& proxy_key_digest)
    : channel_(std::move(ours)) {
  const auto program = own_program().replace_filename("trawl-render");
  if (!exists(program)) throw BrowserError("the browser cannot start: {} is missing", program.string());
  const auto home = home_.path().string();
  const Descriptor log(open((home_.path() / "log").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  // None of our environment goes along: it may hold keys.
  process_.emplace(Launch{
      .program = program,
      .arguments = {"trawl-render", user_agent, proxy_key_digest},
      .environment = {{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "TMPDIR=" + home, "LANG=C.UTF-8"}},
      .folder = home,
      .descriptors = {{log.get(), 0}, {log.get(), 1}, {log.get(), 2}, {theirs.get(), protocol::channel_descriptor}},
      .own_group = true});
}

BrowserError Helper::exit_error(std::string_view what) const {
  const auto log = read_file(home_.path() / "log");
  const auto lines = split(log, "\n");
  return BrowserError("the browser {}{}{}", what, lines.empty() ? "" : ": ", lines.empty() ? "" : lines.back());
}

Task<> Helper::receive_listener() {
  co_await until_readable(channel_.descriptor());
  protocol::DescriptorMessage message;
  if (recvmsg(channel_.descriptor(), message.get(), MSG_CMSG_CLOEXEC) == 1) {
    listener_ = Descriptor(message.descriptor());
  }
}

Task<> Helper::send(Kind kind, std::string_view text) {
  const protocol::Header header{.id = ++last_id_, .size = static_cast<std::uint32_t>(text.size()), .kind = kind};
  const auto message = std::string(reinterpret_cast<const char*>(&header), sizeof header).append(text);
  const bool sent = co_await channel_.write(message);
  if (!sent) throw exit_error("has stopped");
}

Task<> Helper::receive_result(std::optional<std::string>& result) {
  constexpr std::uint32_t largest_result = 256U << 20;
  while (!result) {
    // Cancelling may come between a header and its text, so the header is kept for the next call.
    if (!half_read_) {
      const auto bytes = co_await channel_.read(sizeof(protocol::Header));
      if (!bytes) throw exit_error("has stopped");
      std::memcpy(&half_read_.emplace(), bytes->data(), bytes->size());
    }
    if (half_read_->size > largest_result) throw BrowserError("the rendered page is too large to read");
    auto text = co_await channel_.read(half_read_->size);
    if (!text) throw exit_error("has stopped");
    if (half_read_->kind == Kind::crashed) throw BrowserError("{}", *text);
    if (std::exchange(half_read_, std::nullopt)->id == last_id_) result = std::move(text);
  }
}

Task<std::optional<std::string>> Helper::evaluate(Kind kind, std::string_view script, Duration patience) {
  co_await send(kind, script);
  std::optional<std::string> result;
  co_await finishes_within(patience, receive_result(result));
  co_return result;
}

}  // namespace trawl
