#include "core/net/address.h"

#include <arpa/inet.h>
#include <netdb.h>

#include <algorithm>
#include <array>
#include <span>

#include "core/base/handle.h"
#include "core/url/host.h"

namespace trawl {
namespace {

using Bytes = std::span<const std::uint8_t>;

struct Block {
  std::array<std::uint8_t, 12> prefix;
  std::size_t bits;

  bool holds(Bytes address) const {
    const auto whole = bits / 8;
    return std::equal(prefix.begin(), prefix.begin() + whole, address.begin()) &&
           (bits % 8 == 0 || (prefix[whole] ^ address[whole]) >> (8 - bits % 8) == 0);
  }
};

// From IANA's registries of special-purpose addresses.
constexpr Block private_ipv4[] = {
    {{0}, 8},        {{10}, 8},   {{100, 64}, 10},      {{127}, 8},          {{169, 254}, 16},
    {{172, 16}, 12}, {{192}, 24}, {{192, 0, 2}, 24},    {{192, 88, 99}, 24}, {{192, 168}, 16},
    {{198, 18}, 15}, {{224}, 3},  {{198, 51, 100}, 24}, {{203, 0, 113}, 24}};
constexpr Block ipv4_mapped{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}, 96};
constexpr Block nat64{{0, 0x64, 0xff, 0x9b}, 96};
constexpr Block six_to_four{{0x20, 0x02}, 16};
constexpr Block global_unicast{{0x20}, 3};
constexpr Block protocol_assignments{{0x20, 0x01}, 23};
constexpr Block documentation{{0x20, 0x01, 0x0d, 0xb8}, 32};

bool is_private_ipv4(Bytes address) {
  return std::any_of(std::begin(private_ipv4), std::end(private_ipv4),
                     [&](auto block) { return block.holds(address); });
}

bool is_private_ipv6(Bytes address) {
  if (ipv4_mapped.holds(address) || nat64.holds(address)) return is_private_ipv4(address.subspan(12));
  if (six_to_four.holds(address)) return is_private_ipv4(address.subspan(2));
  return !global_unicast.holds(address) || protocol_assignments.holds(address) || documentation.holds(address);
}

}  // namespace

bool is_private_address(std::string_view address) {
  const std::string text(address.starts_with('[') ? address.substr(1, address.size() - 2) : address);
  std::array<std::uint8_t, 16> bytes{};
  if (inet_pton(AF_INET, text.c_str(), bytes.data()) == 1) return is_private_ipv4(bytes);
  return inet_pton(AF_INET6, text.c_str(), bytes.data()) != 1 || is_private_ipv6(bytes);
}

bool is_private_host(std::string_view host) {
  if (is_ip_address(host)) return is_private_address(host);
  if (host.ends_with('.')) host.remove_suffix(1);
  return host == "localhost" || host.ends_with(".localhost");
}

bool resolves_to_private(const std::string& host) {
  addrinfo* first = nullptr;
  if (getaddrinfo(host.c_str(), nullptr, nullptr, &first) != 0) return false;
  const Handle<addrinfo, freeaddrinfo> addresses(first);
  for (const addrinfo* entry = first; entry; entry = entry->ai_next) {
    std::array<char, NI_MAXHOST> text{};
    getnameinfo(entry->ai_addr, entry->ai_addrlen, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
    if (is_private_address(text.data())) return true;
  }
  return false;
}

}  // namespace trawl
