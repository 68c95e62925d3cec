#pragma once

#include <functional>

#include "core/async/task.h"
#include "core/browser/throwaway_key.h"
#include "core/net/http.h"

namespace trawl {

using ProxyHandler = std::function<Task<Response>(Request)>;

/// Serves the browser's HTTP proxy on `listener` until cancelled. It ends TLS itself, so that `handle` gets every
/// request in the clear, without the headers that belong to one connection. It tunnels nothing.
Task<> serve_proxy(int listener, const ThrowawayKey& key, ProxyHandler handle);

/// Hangs up on the connections that wait at `listener`.
void turn_away_waiting(int listener);

}  // namespace trawl
