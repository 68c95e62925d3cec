#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "core/async/loop.h"
#include "core/net/http.h"

namespace httplib {
class Server;
}

namespace trawl {

/// A request as a server sees it.
struct Call {
  std::string method, host, path, target, body;
  Headers headers;
  std::map<std::string, std::string> parameters;  ///< From the query and a form's body, as bytes.
  Clock::time_point time;

  /// "" if it is absent.
  std::string operator[](const std::string& parameter) const;
};

struct Served {
  std::string body;
  int status = 200;
  std::string content_type = "text/html; charset=utf-8";
  Headers headers;
};

using Handler = std::function<Served(const Call&)>;

/// An HTTP server on loopback. Every `*.localhost` name leads to it, so one server can be many sites.
class LocalServer {
 public:
  struct Certificate {
    std::string certificate_file, key_file;
  };

  /// `handle` is called from many threads. Port 0 takes a free one. Throws if the port is taken.
  explicit LocalServer(Handler handle, int port = 0, const std::optional<Certificate>& tls = {});
  ~LocalServer();

  /// `http://HOST:PORT`.
  std::string origin(std::string_view host = "127.0.0.1") const;

  /// The latest calls, oldest first.
  std::vector<Call> log() const;

 private:
  std::unique_ptr<httplib::Server> server_;
  std::string scheme_;
  int port_;
  mutable std::mutex mutex_;
  std::deque<Call> log_;
  std::thread thread_;
};

}  // namespace trawl
