#include "core/url/url.h"

#include <libpsl.h>

#include <algorithm>

#include "core/text/ascii.h"
#include "core/url/host.h"
#include "core/url/percent.h"

namespace trawl {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view slashes = "/\\";

int default_port(std::string_view scheme) { return scheme == "https" ? 443 : 80; }
bool is_slash(char c) { return c == '/' || c == '\\'; }

std::string without_stray_space(std::string_view input) {
  const auto is_blank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
  while (!input.empty() && is_blank(input.front())) input.remove_prefix(1);
  while (!input.empty() && is_blank(input.back())) input.remove_suffix(1);
  std::string kept(input);
  std::erase_if(kept, [](char c) { return c == '\t' || c == '\n' || c == '\r'; });
  return kept;
}

/// Takes the scheme and its colon off `rest`; "" if it has none.
std::string take_scheme(std::string_view& rest) {
  const auto end = std::find_if_not(rest.begin(), rest.end(),
                                    [](char c) { return is_alphanumeric(c) || c == '+' || c == '-' || c == '.'; });
  if (end == rest.end() || *end != ':' || !is_letter(rest.front())) return "";
  auto scheme = to_lower({rest.begin(), end});
  rest.remove_prefix(scheme.size() + 1);
  return scheme;
}

/// Takes `mark` and all that follows off `rest`.
std::optional<std::string_view> take_suffix(std::string_view& rest, char mark) {
  const auto at = rest.find(mark);
  if (at == npos) return std::nullopt;
  const auto suffix = rest.substr(at + 1);
  rest = rest.substr(0, at);
  return suffix;
}

bool read_authority(std::string_view authority, Url& url) {
  if (const auto at = authority.rfind('@'); at != npos) {
    url.credentials = percent_decode(authority.substr(0, at));
    authority.remove_prefix(at + 1);
  }
  url.port = default_port(url.scheme);
  if (const auto colon = authority.find(':', authority.starts_with('[') ? authority.find(']') : 0); colon != npos) {
    if (const auto digits = authority.substr(colon + 1); !digits.empty()) {
      const auto port = to_number<std::uint16_t>(digits);
      if (!port) return false;
      url.port = *port;
    }
    authority = authority.substr(0, colon);
  }
  auto host = parse_host(authority);
  if (host) url.host = std::move(*host);
  return host.has_value();
}

/// Follows `relative` from `folder`, which ends in a slash.
std::string walk_path(std::string folder, std::string_view relative) {
  for (bool last = false; !last;) {
    const auto end = relative.find_first_of(slashes);
    const auto segment = relative.substr(0, end);
    last = end == npos;
    const auto dots = segment.size() <= 6 ? percent_decode(segment) : "";
    if (dots == "..") {
      if (folder.size() > 1) folder.erase(folder.rfind('/', folder.size() - 2) + 1);
    } else if (dots != ".") {
      folder += percent_encode(segment, " \"<>^`{}");
      if (!last) folder += '/';
    }
    if (!last) relative.remove_prefix(end + 1);
  }
  return folder;
}

std::string encode_query(std::string_view query, std::string_view encoding) {
  constexpr std::string_view escaped = " \"#<>'";
  if (is_ascii(query) || encoding.starts_with("UTF-")) return percent_encode(query, escaped);
  // A query holds no `#` of its own, so each `&#N;` stands for a character that the encoding lacks.
  auto encoded = percent_encode(encode(query, encoding), escaped);
  for (auto at = encoded.find("&%23"); at != npos; at = encoded.find("&%23", at)) {
    encoded.replace(encoded.find(';', at), 1, "%3B").replace(at, 1, "%26");
  }
  return encoded;
}

std::optional<Url> parse(std::string_view input, const Url* base, std::string_view encoding) {
  const auto cleaned = without_stray_space(input);
  std::string_view rest = cleaned;
  Url url{.scheme = take_scheme(rest)};
  if (url.scheme.empty() && base) url.scheme = base->scheme;
  if (url.scheme != "http" && url.scheme != "https") return std::nullopt;
  const auto fragment = take_suffix(rest, '#');
  const auto query = take_suffix(rest, '?');

  if (!base || url.scheme != base->scheme || (rest.size() > 1 && is_slash(rest[0]) && is_slash(rest[1]))) {
    rest.remove_prefix(std::min(rest.find_first_not_of(slashes), rest.size()));
    const auto end = rest.find_first_of(slashes);
    if (!read_authority(rest.substr(0, end), url)) return std::nullopt;
    if (end != npos) url.path = walk_path("/", rest.substr(end + 1));
  } else {
    url = base->without_fragment();
    if (!rest.empty()) {
      url.query.reset();
      url.path = is_slash(rest[0]) ? walk_path("/", rest.substr(1))
                                   : walk_path(url.path.substr(0, url.path.rfind('/') + 1), rest);
    }
  }
  if (query) url.query = encode_query(*query, encoding);
  if (fragment) url.fragment = percent_encode(*fragment, " \"<>`");
  return url;
}

}  // namespace

std::string Url::authority() const { return port == default_port(scheme) ? host : host + ':' + std::to_string(port); }
std::string Url::origin() const { return scheme + "://" + authority(); }
std::string Url::target() const { return query ? path + '?' + *query : path; }
std::string Url::text() const { return origin() + target() + (fragment ? '#' + *fragment : ""); }

Url Url::without_fragment() const {
  Url bare = *this;
  bare.fragment.reset();
  return bare;
}

std::optional<Url> parse_url(std::string_view input) { return parse(input, nullptr, utf8); }

std::optional<Url> resolve_url(const Url& base, std::string_view input, std::string_view encoding) {
  return parse(input, &base, encoding);
}

std::string site_of(const Url& url) {
  if (!is_ip_address(url.host)) {
    const auto name = url.host.substr(0, url.host.size() - (url.host.ends_with('.') ? 1 : 0));
    if (const char* domain = psl_registrable_domain(psl_builtin(), name.c_str())) return domain;
  }
  return url.host + ':' + std::to_string(url.port);
}

}  // namespace trawl
