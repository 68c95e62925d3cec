#pragma once

#include <atomic>
#include <thread>

#include "app/server/service.h"

namespace httplib {
class Server;
}

namespace trawl {

struct Door {
  std::string address = "127.0.0.1";
  int port = 0;                         ///< 0 takes a free one.
  std::vector<std::string> host_names;  ///< Beside `localhost` and IP addresses, which no other site can pose as.
};

/// Serves the pages and the API from threads of its own, until it is destroyed.
class HttpServer {
 public:
  /// Throws if the port is taken, or if others than this machine could come while there is no administrator.
  HttpServer(Service& service, Door door);
  ~HttpServer();

  std::string origin() const;

 private:
  struct Router;

  Door door_;
  std::atomic<bool> is_closing_ = false;
  std::unique_ptr<httplib::Server> server_;
  std::thread thread_;
};

}  // namespace trawl
