#include <csignal>

#include "core/html/parser.h"
#include "tests/e2e/practice_web_test.h"

namespace trawl {
namespace {

/// A real Xapian Omega, with the practice sites' home pages in its index.
class RealEngines : public PracticeWebTest {
 protected:
  void SetUp() override {
    const auto& root = folder.path();
    for (const auto& site : web.sites()) {
      create_directories(root / "pages" / site.name);
      const auto home = site.routes.at("/")({});
      write_file(root / "pages" / site.name / "index.html",
                 "\uFEFF" + decode_page(home.body, home.content_type).markup);
      const auto indexed = Running({"omindex", "--db", root / "default", "--no-delete", "--url", site.url("/"),
                                    root / "pages" / site.name},
                                   {}, {"XAPIAN_CJK_NGRAM=1"})
                               .finish();
      ASSERT_EQ(indexed.status, 0) << indexed.out << indexed.err;
    }
    write_file(root / "omega.conf",
               fmt::format("database_dir {}\ntemplate_dir /usr/share/xapian-omega/templates\n", root.string()));
    create_directories(root / "www/cgi-bin");
    create_symlink("/usr/lib/cgi-bin/omega/omega", root / "www/cgi-bin/omega");
    const int port = free_port();
    httpd_.emplace(Words{"busybox", "httpd", "-f", "-p", fmt::format("127.0.0.1:{}", port), "-h", root / "www"}, root,
                   Words{"OMEGA_CONFIG_FILE=" + (root / "omega.conf").string(), "XAPIAN_CJK_NGRAM=1"});
    ASSERT_TRUE(eventually([&] { return is_listening(port); }));
    omega = fmt::format("http://127.0.0.1:{}/cgi-bin/omega", port);
  }

  std::string omega;

 private:
  std::optional<Running> httpd_;
};

TEST_F(RealEngines, OmegaFindsThePracticeSites) {
  expect_all_interfaces(
      trawl(on_loopback({"discover", "--engine",
                         "opensearch=" + omega + "?P={searchTerms}&FMT=opensearch&RAWSEARCH=1&TOPDOC={startIndex}"})));
}

TEST_F(RealEngines, SearxFindsThemThroughOmega) {
  const int port = free_port();
  // The xpath engine of searx 1.1 escapes a query twice, which loses all but ASCII.
  const auto unescaper = folder.path() / "www/cgi-bin/omega-for-searx";
  write_file(unescaper, "#!/bin/sh\nQUERY_STRING=$(echo \"$QUERY_STRING\" | sed s/%25/%/g) exec ./omega\n");
  permissions(unescaper, std::filesystem::perms::owner_all);
  // All of searx's own engines are replaced, so that it asks nothing outside this machine.
  write_file(folder.path() / "searx.yml", fmt::format(R"(
general: {{debug: false, instance_name: test}}
brand: {{}}
search: {{safe_search: 0, autocomplete: "", default_lang: "", ban_time_on_fail: 0, max_ban_time_on_fail: 0, prefer_configured_language: false}}
server: {{port: {}, bind_address: 127.0.0.1, secret_key: only-for-this-test, base_url: false, image_proxy: false, method: GET}}
ui:
  static_path: /usr/share/python3-searx/static
  templates_path: /usr/share/python3-searx/templates
  default_theme: oscar
  default_locale: ""
  theme_args: {{oscar_style: logicodev}}
outgoing: {{request_timeout: 20.0, useragent_suffix: ""}}
engines:
  - name: omega
    engine: xpath
    shortcut: o
    enable_http: true
    search_url: "{}-for-searx?P={{query}}&FMT=xml&HITSPERPAGE=50"
    results_xpath: //hit
    url_xpath: ./@url
    title_xpath: ./@title
    content_xpath: ./@sample
locales: {{en: English}}
doi_resolvers: {{none: "http://127.0.0.1/"}}
default_doi_resolver: none
)",
                                                      port, omega));
  Running searx({"searx-run"}, folder.path(),
                {"SEARX_SETTINGS_PATH=" + (folder.path() / "searx.yml").string(), "TMPDIR=" + folder.path().string()});
  ASSERT_TRUE(eventually([&] { return is_listening(port); })) << (searx.signal(SIGKILL), searx.finish().err);
  expect_all_interfaces(trawl(on_loopback({"discover", "--engine", fmt::format("searxng=http://127.0.0.1:{}", port)})));
}

}  // namespace
}  // namespace trawl
