#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text/encoding.h"

namespace trawl {

/// An `http` or `https` URL in its one spelling. No other scheme can be held, so none can be fetched.
struct Url {
  std::string scheme;
  std::string credentials;  ///< `user:password`. Left out of `text`, so that it reaches no log or store.
  std::string host;
  int port = 0;
  std::string path = "/";
  std::optional<std::string> query;
  std::optional<std::string> fragment;

  /// `host`, and the port unless it is the scheme's own.
  std::string authority() const;
  std::string origin() const;
  /// The path and query, as a request line has them.
  std::string target() const;
  std::string text() const;
  Url without_fragment() const;

  bool operator==(const Url&) const = default;
};

/// https://url.spec.whatwg.org/#concept-basic-url-parser. Nothing for an invalid URL or another scheme.
std::optional<Url> parse_url(std::string_view input);

/// The same, against `base`. The query is written in `encoding`, that of the page which holds the link.
std::optional<Url> resolve_url(const Url& base, std::string_view input, std::string_view encoding = utf8);

/// What pace, cookies and leases count as one site: the registrable domain, or else the host with its port.
std::string site_of(const Url& url);

}  // namespace trawl
