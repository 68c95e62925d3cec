#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace trawl {

/// https://url.spec.whatwg.org/#host-parsing. Gives the host's one spelling: lower-case ASCII, an IPv4
/// address as four decimal numbers, an IPv6 address in brackets.
std::optional<std::string> parse_host(std::string_view input);

/// For a host that `parse_host` gave.
bool is_ip_address(std::string_view host);

/// Whether it is a name under a public suffix, or under one that is reserved for private use.
bool has_known_suffix(const std::string& host);

}  // namespace trawl
