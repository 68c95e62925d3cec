#include "core/url/host.h"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <libpsl.h>
#include <re2/re2.h>
#include <unicode/idna.h>

#include <algorithm>
#include <array>
#include <memory>

#include "core/text/ascii.h"
#include "core/url/percent.h"

namespace trawl {
namespace {

std::optional<std::string> parse_ipv6(const std::string& text) {
  in6_addr address{};
  std::array<char, INET6_ADDRSTRLEN> spelling{};
  if (inet_pton(AF_INET6, text.c_str(), &address) != 1) return std::nullopt;
  return fmt::format("[{}]", inet_ntop(AF_INET6, &address, spelling.data(), spelling.size()));
}

/// Reads `0x7f.1` and `2130706433` as browsers do.
std::optional<std::string> parse_ipv4(std::string text) {
  if (text.ends_with('.')) text.pop_back();
  in_addr address{};
  std::array<char, INET_ADDRSTRLEN> spelling{};
  if (!inet_aton(text.c_str(), &address)) return std::nullopt;
  return inet_ntop(AF_INET, &address, spelling.data(), spelling.size());
}

bool ends_in_a_number(std::string_view host) {
  if (host.ends_with('.')) host.remove_suffix(1);
  const auto last = host.substr(host.rfind('.') + 1);
  if (last.starts_with("0x")) return last.find_first_not_of("0123456789abcdef", 2) == std::string_view::npos;
  return !last.empty() && std::all_of(last.begin(), last.end(), is_digit);
}

std::optional<std::string> domain_to_ascii(std::string_view domain) {
  if (is_ascii(domain)) return to_lower(domain);
  UErrorCode status = U_ZERO_ERROR;
  static const std::unique_ptr<icu::IDNA> idna(
      icu::IDNA::createUTS46Instance(UIDNA_CHECK_BIDI | UIDNA_CHECK_CONTEXTJ | UIDNA_NONTRANSITIONAL_TO_ASCII, status));
  std::string ascii;
  icu::StringByteSink<std::string> sink(&ascii);
  icu::IDNAInfo info;
  idna->nameToASCII_UTF8(domain, sink, info, status);
  constexpr std::uint32_t tolerated = UIDNA_ERROR_LEADING_HYPHEN | UIDNA_ERROR_TRAILING_HYPHEN | UIDNA_ERROR_HYPHEN_3_4;
  if (U_FAILURE(status) || (info.getErrors() & ~tolerated)) return std::nullopt;
  return ascii;
}

}  // namespace

std::optional<std::string> parse_host(std::string_view input) {
  if (input.starts_with('[')) {
    if (!input.ends_with(']')) return std::nullopt;
    return parse_ipv6(std::string(input.substr(1, input.size() - 2)));
  }
  auto host = domain_to_ascii(percent_decode(input));
  const auto is_forbidden = [](char c) { return c <= ' ' || contains("#%/:<>?@[\\]^|\x7F", {&c, 1}); };
  if (!host || host->empty() || std::any_of(host->begin(), host->end(), is_forbidden)) return std::nullopt;
  return ends_in_a_number(*host) ? parse_ipv4(*host) : host;
}

bool is_ip_address(std::string_view host) { return host.starts_with('[') || ends_in_a_number(host); }

bool has_known_suffix(const std::string& host) {
  const auto dot = host.rfind('.');
  const auto suffix = host.substr(dot + 1);
  static const RE2 reserved("localhost|local|internal|lan|test|example");
  const auto is_public = [](const std::string& name) {
    return psl_is_public_suffix2(psl_builtin(), name.c_str(), PSL_TYPE_ANY | PSL_TYPE_NO_STAR_RULE) != 0;
  };
  // Some countries list only their second levels, such as co.za.
  return host == "localhost" || (dot != std::string::npos && dot > 0 &&
                                 (RE2::FullMatch(suffix, reserved) || is_public(suffix) ||
                                  is_public(host.substr(host.rfind('.', dot - 1) + 1))));
}

}  // namespace trawl
