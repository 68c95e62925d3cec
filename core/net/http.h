#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/names.h"
#include "core/url/url.h"

namespace trawl {

using Headers = std::vector<std::pair<std::string, std::string>>;

/// The first value under `name`, in any case; "" if there is none.
std::string_view header(const Headers& headers, std::string_view name);
void remove_header(Headers& headers, std::string_view name);

/// `text/html` from `Text/HTML; charset=gbk`.
std::string media_type(std::string_view content_type);
inline constexpr std::string_view wml_type = "text/vnd.wap.wml";

/// True too for WML, and if no type is given.
bool is_html_type(std::string_view content_type);

struct Request {
  Url url;
  std::string method = "GET";
  Headers headers;
  std::string body;
};

/// Why a request brought no answer.
enum class Drop : std::uint8_t {
  out_of_scope,
  private_address,
  robots,
  throttled,      ///< The site asks for a longer wait than we can give.
  unreachable,    ///< No such host, or it refuses.
  no_connection,  ///< Neither accepted nor refused in time.
  tls,
  timeout,
  connection,
  too_large,
  redirects,
  not_a_page,
  browser,
  budget,
};
inline constexpr auto drop_names =
    names_of<Drop>("out_of_scope", "private_address", "robots", "throttled", "unreachable", "no_connection", "tls",
                   "timeout", "connection", "too_large", "redirects", "not_a_page", "browser", "budget");

struct Failure {
  Drop reason;
  std::string message;
};

/// What came of a request: an answer with any status, or a failure.
struct Response {
  Url url;  ///< After redirects.
  std::optional<Failure> failure;
  int status = 0;
  Headers headers;
  std::string body;  ///< Decompressed.

  bool ok() const { return !failure && status >= 200 && status < 300; }
  /// For a response that is not `ok`, the cause in words.
  std::string problem() const;
};

struct Exchange {
  Request request;
  Response response;
};

Response failed_response(Url url, Drop reason, std::string message);

/// Tells the server of `request` that it comes from the page at `from`, as far as a browser would.
void add_referrer(Request& request, const Url& from);

}  // namespace trawl
