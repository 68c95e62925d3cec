#include "app/demo/listening.h"

#include <httplib.h>

#include "core/base/error.h"

namespace trawl {

int start_listening(httplib::Server& server, const std::string& address, int port, std::size_t most_connections,
                    std::thread& thread) {
  // httplib holds a thread for each connection, and keeps idle ones until they time out.
  server.new_task_queue = [most_connections] { return new httplib::ThreadPool(most_connections); };
  // Its own default lets two servers share a port.
  const auto listener = std::make_shared<socket_t>();
  server.set_tcp_nodelay(true).set_socket_options([listener](socket_t socket) {
    *listener = socket;
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  const int own = port == 0 ? server.bind_to_any_port(address) : server.bind_to_port(address, port) ? port : -1;
  if (own < 0) throw Error("cannot listen on port {} of {}: {}", port, address, std::strerror(errno));
  listen(*listener, SOMAXCONN);  // Its own backlog is five, and a sixth caller would wait a second.
  thread = std::thread([&server] { server.listen_after_bind(); });
  while (!server.is_running()) std::this_thread::yield();
  return own;
}

}  // namespace trawl
