#include "core/url/url.h"

#include <random>

#include "tests/support/testing.h"

namespace trawl {
namespace {

std::string resolved(std::string_view link, std::string_view encoding = utf8) {
  const auto url = resolve_url(*parse_url("http://example.com/a/b?q=1#top"), link, encoding);
  return url ? url->text() : "invalid";
}

TEST(Url, ResolvesAsTheStandardSays) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "http://example.com/a/b?q=1"},
      {"#x", "http://example.com/a/b?q=1#x"},
      {"?z", "http://example.com/a/b?z"},
      {"..", "http://example.com/"},
      {"../../c/./d/%2E%2e/e", "http://example.com/c/e"},
      {"http:c", "http://example.com/a/c"},
      {"https:other.org", "https://other.org/"},
      {"\\\\Other.ORG:80\\x y", "http://other.org/x%20y"},
      {" \n/a\tb//c ", "http://example.com/ab//c"},
      {"//0x7f.1:81/", "http://127.0.0.1:81/"},
      {"//[0:0::1]/", "http://[::1]/"},
      {"//例子.中国/页?词", "http://xn--fsqu00a.xn--fiqs8s/%E9%A1%B5?%E8%AF%8D"},
      {"//user:secret@host/", "http://host/"}};
  for (const auto& [link, expected] : cases) EXPECT_EQ(resolved(link), expected) << link;
}

TEST(Url, RefusesOtherSchemesAndBadHosts) {
  for (const auto* link : {"javascript:go()", "file:///etc/passwd", "mailto:a@b.c", "//a b/", "//h:99999/",
                           "//1.2.3.256/", "http://", "//[::1"}) {
    EXPECT_EQ(resolved(link), "invalid") << link;
  }
}

TEST(Url, WritesAQueryInThePagesEncoding) {
  EXPECT_EQ(resolved("/北?c=北京", "GBK"), "http://example.com/%E5%8C%97?c=%B1%B1%BE%A9");
  EXPECT_EQ(resolved("?c=北&d", "windows-1252"), "http://example.com/a/b?c=%26%2321271%3B&d");
}

TEST(Url, ParsingItsOwnTextChangesNothing) {
  const std::string_view pieces[] = {"/", "\\", ".", "..", "?",  "#",  "%", "%2e", ":",
                                     "@", "a",  "é", " ",  "80", "//", "[", "'"};
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the cases have to repeat.
  for (int round = 0; round < 5000; ++round) {
    std::string link;
    for (auto count = random() % 9; count > 0; --count) link += pieces[random() % std::size(pieces)];
    const auto text = resolved(link);
    ASSERT_EQ(text == "invalid" ? text : resolved(text), text) << link;
  }
}

TEST(Site, IsTheRegistrableDomainOrTheAddressWithItsPort) {
  EXPECT_EQ(site_of(*parse_url("https://www.shop.example.co.uk:8443/")), "example.co.uk");
  EXPECT_EQ(site_of(*parse_url("http://a.b.localhost:1/")), "b.localhost");
  EXPECT_EQ(site_of(*parse_url("http://127.0.0.1:8080/")), "127.0.0.1:8080");
}

}  // namespace
}  // namespace trawl
