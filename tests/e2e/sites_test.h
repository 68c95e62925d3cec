#pragma once

#include <re2/re2.h>

#include "tests/support/site.h"
#include "tests/support/trawl_test.h"

namespace trawl {

inline const std::string flight_form =
    "<title>Cheap flights</title><form action=/fares>From<input name=a>To<input name=b>Depart<input name=c type=date>"
    "<button>Search flights</button></form>";

/// Sites of fixed pages. `pages` is by `name/path`, for the host `name.localhost`; `@name` in a page is that site's
/// origin.
class SitesTest : public TrawlTest {
 protected:
  std::string url(std::string_view page) const {
    const auto [name, path] = cut(page, '/');
    return fmt::format("{}/{}", server.origin(std::string(name) + ".localhost"), path);
  }

  Finished run(Words words) const {
    words.insert(words.end(), {"--render", "never"});
    return trawl(on_loopback(std::move(words)));
  }

  /// The interfaces that a command prints, as keys of `pages`.
  static Words pages_of(const Finished& finished) {
    Words found;
    for (const auto& address : values_of(lines_of(finished, "interface"), "url")) {
      const auto own = *parse_url(address);
      found.push_back(std::string(cut(own.host, '.').first) + own.target());
    }
    std::sort(found.begin(), found.end());
    return found;
  }

  /// Changed only while no command runs.
  std::map<std::string, std::string> pages;

  LocalServer server{[this](const Call& call) {
    const auto page = pages.find(std::string(cut(call.host, '.').first) + call.path);
    if (page == pages.end()) return Served{"", 404};
    auto body = page->second;
    if (!body.starts_with('\x1f')) RE2::GlobalReplace(&body, "@([a-z]+)", server.origin("\\1.localhost"));
    return Served{body, 200, contains(call.path, ".") ? "application/octet-stream" : "text/html; charset=utf-8"};
  }};
};

}  // namespace trawl
