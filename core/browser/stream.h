#pragma once

#include <openssl/ssl.h>

#include <optional>
#include <string>

#include "core/async/task.h"
#include "core/base/handle.h"

namespace trawl {

/// A connected, non-blocking socket, for one task at a time. Reads give nothing and writes give false once the
/// other end has gone.
class Stream {
 public:
  explicit Stream(Descriptor socket) : socket_(std::move(socket)) {}

  int descriptor() const { return socket_.get(); }

  /// From here on, speaks TLS as the server.
  void accept_tls(SSL_CTX* context);

  Task<std::optional<std::string>> read(std::size_t size);
  /// Up to and without `end`, which has to come within `limit` bytes.
  Task<std::optional<std::string>> read_until(std::string_view end, std::size_t limit);
  Task<bool> write(std::string_view bytes);

 private:
  Task<bool> fill();
  /// After a call that moved no bytes and returned `result`: waits until it is worth repeating, if it ever is.
  Task<bool> wait_to_repeat(long result, bool was_read);
  std::string take(std::size_t size, std::size_t skipped);

  Descriptor socket_;
  Handle<SSL, SSL_free> tls_;
  std::string buffer_;
};

}  // namespace trawl
