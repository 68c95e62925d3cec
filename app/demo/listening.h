#pragma once

#include <string>
#include <thread>

namespace httplib {
class Server;
}

namespace trawl {

/// Runs `server` in `thread`, and gives its port; 0 takes a free one. Throws if it is taken.
int start_listening(httplib::Server& server, const std::string& address, int port, std::size_t most_connections,
                    std::thread& thread);

}  // namespace trawl
