#include "core/net/http.h"

#include "core/text/ascii.h"

namespace trawl {

std::string_view header(const Headers& headers, std::string_view name) {
  for (const auto& [key, value] : headers) {
    if (equals_ignoring_case(key, name)) return value;
  }
  return "";
}

void remove_header(Headers& headers, std::string_view name) {
  std::erase_if(headers, [&](const auto& field) { return equals_ignoring_case(field.first, name); });
}

std::string media_type(std::string_view content_type) { return to_lower(trim(cut(content_type, ';').first)); }

bool is_html_type(std::string_view content_type) {
  const auto type = media_type(content_type);
  return type.empty() || contains(type, "html") || type == wml_type;
}

std::string Response::problem() const { return failure ? failure->message : "HTTP " + std::to_string(status); }

Response failed_response(Url url, Drop reason, std::string message) {
  return {.url = std::move(url), .failure = Failure{reason, std::move(message)}};
}

// https://w3c.github.io/webappsec-referrer-policy/#referrer-policy-strict-origin-when-cross-origin
void add_referrer(Request& request, const Url& from) {
  const bool downgrade = from.scheme == "https" && request.url.scheme == "http";
  if (request.method != "GET") request.headers.emplace_back("Origin", downgrade ? "null" : from.origin());
  if (downgrade) return;
  const bool same_origin = from.origin() == request.url.origin();
  request.headers.emplace_back("Referer", from.origin() + (same_origin ? from.target() : "/"));
}

}  // namespace trawl
