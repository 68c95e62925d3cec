#include "core/net/redirect.h"

#include "core/text/ascii.h"

namespace trawl {

bool is_redirect(const Response& response) {
  const int status = response.status;
  return !response.failure && ((status >= 301 && status <= 303) || status == 307 || status == 308) &&
         !header(response.headers, "Location").empty();
}

std::optional<Request> redirected(Request request, const Response& response) {
  auto target = resolve_url(request.url, header(response.headers, "Location"));
  if (!target) return std::nullopt;
  if (!target->fragment) target->fragment = request.url.fragment;
  if (response.status <= 303 && request.method != "HEAD") {
    request.method = "GET";
    request.body.clear();
    remove_header(request.headers, "Content-Type");
    remove_header(request.headers, "Origin");
  }
  if (target->origin() != request.url.origin()) {
    std::erase_if(request.headers, [](const auto& field) {
      return !to_lower(field.first).starts_with("accept") && !equals_ignoring_case(field.first, "Content-Type");
    });
  }
  request.url = std::move(*target);
  return request;
}

}  // namespace trawl
