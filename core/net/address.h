#pragma once

#include <string>
#include <string_view>

namespace trawl {

/// Whether an IPv4 or IPv6 address is anything but public: loopback, private, link-local, multicast, reserved,
/// or such an IPv4 address inside an IPv6 one. So is text that is no address.
bool is_private_address(std::string_view address);

/// Whether a URL's host is private on its face: such an address, or a name under `localhost`.
bool is_private_host(std::string_view host);

/// Whether the name has a private address. It asks the resolver, and so blocks.
bool resolves_to_private(const std::string& host);

}  // namespace trawl
