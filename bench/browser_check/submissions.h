#pragma once

#include "core/browser/web.h"

namespace trawl {

/// What one form sends: its method, URL, content type and body, with any multipart boundary made the same; or
/// "nothing".
struct SubmissionPair {
  int form = 0;
  std::string ours, browsers;
};

/// Submits each form of `html` by its default button, as trawl does and in the browser with scripts off. The browser's
/// request ends at our loopback proxy, so nothing goes to `url` or to any action.
Task<std::vector<SubmissionPair>> compare_submissions(Web& web, const Url& url, std::string html,
                                                      std::string content_type = "text/html");

}  // namespace trawl
