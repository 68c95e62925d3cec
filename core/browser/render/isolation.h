#pragma once

#include "core/base/handle.h"

namespace trawl {

/// The proxy's port, inside the helper's own network.
inline constexpr int proxy_port = 3128;

/// Gives up root for `nobody`, who gets the working folder. Chromium's sandbox refuses to run as root.
void drop_privileges();

/// Moves this process into a network of its own, and returns the one socket that listens there. Whoever holds that
/// is all that a page can reach, by any protocol; and no other process can reach the socket.
/// Call it before any thread starts.
Descriptor enter_private_network();

}  // namespace trawl
