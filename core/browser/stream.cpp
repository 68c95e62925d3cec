#include "core/browser/stream.h"

#include <openssl/err.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>

#include "core/async/loop.h"

namespace trawl {

void Stream::accept_tls(SSL_CTX* context) {
  tls_.reset(SSL_new(context));
  SSL_set_fd(tls_.get(), descriptor());
  SSL_set_accept_state(tls_.get());
}

Task<bool> Stream::wait_to_repeat(long result, bool was_read) {
  if (tls_) {
    const int error = SSL_get_error(tls_.get(), static_cast<int>(result));
    ERR_clear_error();
    if (error != SSL_ERROR_WANT_READ && error != SSL_ERROR_WANT_WRITE) co_return false;
    was_read = error == SSL_ERROR_WANT_READ;
  } else if (result == 0 || errno != EAGAIN) {
    co_return false;
  }
  auto ready = was_read ? until_readable(descriptor()) : until_writable(descriptor());
  co_await ready;
  co_return true;
}

Task<bool> Stream::fill() {
  for (bool open = true; open;) {
    thread_local std::array<char, 65536> bytes;
    const long count = tls_ ? SSL_read(tls_.get(), bytes.data(), bytes.size())
                            : recv(descriptor(), bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (count > 0) {
      buffer_.append(bytes.data(), static_cast<std::size_t>(count));
      co_return true;
    }
    open = co_await wait_to_repeat(count, true);
  }
  co_return false;
}

std::string Stream::take(std::size_t size, std::size_t skipped) {
  auto taken = buffer_.substr(0, size);
  buffer_.erase(0, size + skipped);
  return taken;
}

Task<std::optional<std::string>> Stream::read(std::size_t size) {
  while (buffer_.size() < size) {
    const bool open = co_await fill();
    if (!open) co_return std::nullopt;
  }
  co_return take(size, 0);
}

Task<std::optional<std::string>> Stream::read_until(std::string_view end, std::size_t limit) {
  while (buffer_.find(end) == std::string::npos) {
    const bool open = co_await fill();
    if (!open || std::min(buffer_.find(end), buffer_.size()) > limit) co_return std::nullopt;
  }
  co_return take(buffer_.find(end), end.size());
}

Task<bool> Stream::write(std::string_view bytes) {
  for (bool open = true; open && !bytes.empty();) {
    const long count = tls_ ? SSL_write(tls_.get(), bytes.data(), static_cast<int>(bytes.size()))
                            : send(descriptor(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count > 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else {
      open = co_await wait_to_repeat(count, false);
    }
  }
  const bool is_sent = bytes.empty();
  co_return is_sent;
}

}  // namespace trawl
