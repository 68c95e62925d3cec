#pragma once

#include "app/demo/local_server.h"
#include "core/base/hash.h"
#include "tests/support/trawl_test.h"

namespace trawl {

using testing::UnorderedElementsAre;

/// Sites whose pages a test writes, by `HOST/PATH` without ".localhost". They are changed only while no command runs.
class PagesTest : public TrawlTest {
 protected:
  std::string url(std::string_view address) const {
    const auto [host, path] = cut(address, '/');
    return server.origin(std::string(host) + ".localhost") + '/' + std::string(path);
  }

  static Words on_sites(Words words) {
    words.insert(words.end(), {"--allow-private", "--only-hosts", "*.localhost", "--delay", "0", "--json"});
    return words;
  }

  Finished crawl(Words words) const {
    words.insert(words.begin(), "crawl");
    return trawl(on_sites(std::move(words)));
  }

  Words titles_found(Words words) const {
    words.insert(words.begin(), {"search", "--json"});
    return values_of(lines_of(trawl(words), "page"), "title");
  }

  long requests_for(std::string_view path) const { return std::ranges::count(server.log(), path, &Call::path); }
  void write(const std::string& name, const std::string& content) const { write_file(folder.path() / name, content); }

  std::map<std::string, Served> pages;
  LocalServer server{[this](const Call& call) {
    const auto found = pages.find(call.host.substr(0, call.host.rfind('.')) + call.path);
    if (found == pages.end()) return Served{"", 404};
    auto served = found->second;
    const auto tag = fmt::format("\"{}\"", stable_hash(served.body));
    served.headers.emplace_back("ETag", tag);
    return header(call.headers, "If-None-Match") == tag ? Served{"", 304} : served;
  }};
};

}  // namespace trawl
