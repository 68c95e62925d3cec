#include <cstdlib>

#include "core/net/address.h"
#include "core/net/proxy_choice.h"
#include "core/net/redirect.h"
#include "core/net/retry.h"
#include "core/net/robots.h"
#include "core/net/scope.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

using namespace std::chrono_literals;

bool allows(std::string_view robots, std::string_view target) {
  return robots_allow(parse_robots(robots, "trawl"), target);
}

TEST(Robots, OurOwnGroupsReplaceTheGeneralOne) {
  constexpr auto robots =
      "User-agent: *\nDisallow: /\n\nUser-agent: other\nuser-agent: Trawl/2\nDisallow: /a\n\nUSER-AGENT: "
      "trawl\rDisallow: /b # no";
  EXPECT_TRUE(allows(robots, "/c"));
  EXPECT_FALSE(allows(robots, "/a"));
  EXPECT_FALSE(allows(robots, "/b"));
  EXPECT_TRUE(allows("User-agent: trawler\nDisallow: /", "/"));
  EXPECT_TRUE(allows("User-agent: *\nDisallow: /\nUser-agent: trawl\nDisallow:", "/"));
}

TEST(Robots, TheLongestRuleWinsAndAllowWinsATie) {
  constexpr auto robots =
      "User-agent: *\nDisallow: /a\nAllow: /a/b\nAllow: /x\nDisallow: /x\nDisallow: /*.php$\nDisallow: /*?*q=";
  for (const auto* target : {"/a/b/c", "/x", "/i.php?x", "/robots.txt"}) EXPECT_TRUE(allows(robots, target)) << target;
  for (const auto* target : {"/a/c", "/d/i.php", "/s?p=1&q=2"}) EXPECT_FALSE(allows(robots, target)) << target;
}

TEST(Robots, ComparesOctetsHoweverTheyAreEscaped) {
  EXPECT_FALSE(allows("User-agent: *\nDisallow: /机票", "/%e6%9c%ba%E7%A5%A8"));
  EXPECT_FALSE(allows("User-agent: *\nDisallow: /%62ar", "/bar"));
  EXPECT_FALSE(allows("User-agent: *\nDisallow: /a%2A", "/a*"));
  EXPECT_TRUE(allows("User-agent: *\nDisallow: /a%2Fb", "/a/b"));
}

TEST(Robots, ReadsOurCrawlDelay) {
  EXPECT_EQ(
      parse_robots("User-agent: a\nCrawl-delay: 9\nDisallow:\nUser-agent: *\nCrawl-delay: 2.5", "trawl").crawl_delay,
      2500ms);
  EXPECT_EQ(parse_robots("User-agent: slow\nCrawl-delay: 900\n\nUser-agent: *\nDisallow: /x", "trawl").crawl_delay,
            0ms);
}

TEST(Address, OnlyPublicOnesPass) {
  for (const auto* address :
       {"127.0.0.9", "10.1.2.3", "172.31.0.1", "192.168.0.1", "169.254.1.1", "100.64.0.1", "0.0.0.0", "224.0.0.1",
        "::1", "::", "fe80::1", "fd00::1", "::ffff:10.0.0.1", "64:ff9b::7f00:1", "2002:7f00:1::", "nonsense"}) {
    EXPECT_TRUE(is_private_address(address)) << address;
  }
  for (const auto* address : {"93.184.216.34", "172.32.0.1", "100.128.0.1", "2606:2800::1", "::ffff:93.184.216.34"}) {
    EXPECT_FALSE(is_private_address(address)) << address;
  }
  EXPECT_TRUE(is_private_host("a.localhost."));
  EXPECT_FALSE(is_private_host("localhost.example.com"));
}

TEST(Scope, MatchesTheHostWithOrWithoutItsPort) {
  const std::vector<std::string> globs{"*.Example.com", "127.0.0.1:81"};
  EXPECT_TRUE(in_scope(*parse_url("http://a.example.com:8/"), globs));
  EXPECT_TRUE(in_scope(*parse_url("http://127.0.0.1:81/"), globs));
  EXPECT_FALSE(in_scope(*parse_url("http://127.0.0.1:82/"), globs));
  EXPECT_FALSE(in_scope(*parse_url("http://example.com.test/a.example.com"), globs));
}

TEST(Retry, ReadsRetryAfterAsSecondsOrAsADate) {
  Response response{.status = 429, .headers = {{"retry-after", "7"}}};
  EXPECT_EQ(retry_after(response, 0), 7s);
  response.headers = {{"Retry-After", "Thu, 01 Jan 1970 00:01:00 GMT"}};
  EXPECT_EQ(retry_after(response, 20), 40s);
  response.headers = {{"Retry-After", "soon"}};
  EXPECT_EQ(retry_after(response, 0), std::nullopt);
}

TEST(Redirect, KeepsAPostOnlyFor307And308AndNoSecretsAcrossOrigins) {
  const Request post{*parse_url("https://a.test/f"), "POST", {{"Authorization", "x"}, {"Content-Type", "t"}}, "body"};
  const auto get = redirected(post, {.status = 302, .headers = {{"Location", "/g"}}});
  EXPECT_EQ(get->method + get->body, "GET");
  EXPECT_EQ(header(get->headers, "Authorization"), "x");
  const auto again = redirected(post, {.status = 307, .headers = {{"Location", "//b.test/"}}});
  EXPECT_EQ(again->method + again->body, "POSTbody");
  EXPECT_EQ(header(again->headers, "Authorization"), "");
  EXPECT_FALSE(redirected(post, {.status = 302, .headers = {{"Location", "file:///x"}}}));
}

TEST(ProxyChoice, FollowsTheEnvironmentButNotToPrivateHosts) {
  setenv("https_proxy", "http://proxy.test", 1);
  setenv("no_proxy", "other.test, .inner.test", 1);
  EXPECT_EQ(proxy_for(*parse_url("https://winner.test/"), ""), "http://proxy.test");
  EXPECT_EQ(proxy_for(*parse_url("https://a.inner.test/"), ""), "");
  EXPECT_EQ(proxy_for(*parse_url("https://127.0.0.1/"), ""), "");
  EXPECT_EQ(proxy_for(*parse_url("https://127.0.0.1/"), "named"), "named");
  unsetenv("https_proxy");
  unsetenv("no_proxy");
}

}  // namespace
}  // namespace trawl
