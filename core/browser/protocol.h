#pragma once

#include <sys/socket.h>

#include <array>
#include <cstdint>
#include <cstring>

/// What `trawl` and `trawl-render` say to each other over a socket. The helper first passes the listening socket of
/// its proxy; after that each message is a `Header` and its text.
namespace trawl::protocol {

inline constexpr int channel_descriptor = 3;

enum class Kind : std::uint8_t {
  inject,        ///< A script for every page to come, run before the page's own.
  open,          ///< A URL, for a new page.
  close,         ///< Ends the page.
  run_in_page,   ///< A script, among the page's own. Answered by `result`.
  run_isolated,  ///< A script, out of their reach. Answered by `result`.
  heighten,      ///< The least height of the view. Answered by `result` once the page is laid out anew.
  picture,       ///< `x y width height` of the view. Answered by `result`, with a PNG.
  result,        ///< The script's value, if it is a string.
  crashed,       ///< The page's process has died, and why.
};

struct Header {
  std::uint32_t id = 0;  ///< A result repeats that of its script.
  std::uint32_t size = 0;
  Kind kind = Kind::result;
  std::array<char, 3> padding{};
};

/// A one-byte message with room for one descriptor, for `sendmsg` and `recvmsg`.
class DescriptorMessage {
 public:
  explicit DescriptorMessage(int descriptor = -1) {
    cmsghdr* part = CMSG_FIRSTHDR(&message_);
    part->cmsg_level = SOL_SOCKET;
    part->cmsg_type = SCM_RIGHTS;
    part->cmsg_len = CMSG_LEN(sizeof descriptor);
    std::memcpy(CMSG_DATA(part), &descriptor, sizeof descriptor);
  }
  DescriptorMessage(const DescriptorMessage&) = delete;
  DescriptorMessage& operator=(const DescriptorMessage&) = delete;

  msghdr* get() { return &message_; }

  int descriptor() const {
    int number = -1;
    if (const cmsghdr* part = CMSG_FIRSTHDR(&message_)) std::memcpy(&number, CMSG_DATA(part), sizeof number);
    return number;
  }

 private:
  char byte_ = 0;
  iovec data_{&byte_, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> room_{};
  msghdr message_{.msg_iov = &data_, .msg_iovlen = 1, .msg_control = room_.data(), .msg_controllen = room_.size()};
};

}  // namespace trawl::protocol
