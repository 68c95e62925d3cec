#include "core/net/fetcher.h"

#include <atomic>

#include "core/async/task_group.h"
#include "core/text/ascii.h"
#include "tests/support/program.h"
#include "tests/support/site.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

using namespace std::chrono_literals;

class FetcherTest : public testing::Test {
 protected:
  Fetcher& fetcher() { return fetcher_ ? *fetcher_ : fetcher_.emplace(settings); }
  Response get(Url url, Purpose purpose = Purpose::page) { return loop.run(fetcher().get(std::move(url), purpose)); }

  std::vector<Response> get_all(const std::vector<Url>& urls) {
    std::vector<Response> responses;
    const auto get_one = [&](const Url& url) -> Task<> { responses.push_back(co_await fetcher().get(url)); };
    loop.run(TaskGroup::run([&](TaskGroup& group) -> Task<> {
      for (const auto& url : urls) group.spawn(get_one(url));
      co_return;
    }));
    return responses;
  }

  static std::string_view reason(const Response& response) {
    return response.failure ? drop_names[response.failure->reason] : "none";
  }

  static Clock::duration least_gap(const LocalServer& server) {
    const auto log = server.log();
    auto least = Clock::duration::max();
    for (std::size_t index = 1; index < log.size(); ++index) {
      least = std::min(least, log[index].time - log[index - 1].time);
    }
    return least;
  }

  Loop loop;
  FetchSettings settings = quick_settings();

 private:
  std::optional<Fetcher> fetcher_;
};

TEST_F(FetcherTest, SaysWhoItIsAndTakesCompression) {
  const LocalServer server(markup(repeated("text ", 1000)));
  settings.contact = "https://example.org/bot";
  const auto response = get(url_at(server, "/"));
  EXPECT_EQ(response.body, repeated("text ", 1000));
  EXPECT_NE(header(response.headers, "Content-Encoding"), "");
  EXPECT_THAT(std::string(header(server.log().back().headers, "User-Agent")),
              testing::MatchesRegex("trawl/.*\\+https://example.org/bot\\)"));
}

TEST_F(FetcherTest, ObeysRobotsAfterRedirectsToo) {
  const LocalServer server(routed({{"/robots.txt", redirect_to("/rules")},
                                   {"/rules", markup("User-agent: *\nDisallow: /private")},
                                   {"/door", redirect_to("/private/a")}}));
  EXPECT_EQ(reason(get(url_at(server, "/private"))), "robots");
  EXPECT_EQ(reason(get(url_at(server, "/door"))), "robots");
  EXPECT_THAT(paths_asked(server), ElementsAre("/rules", "/door"));
  EXPECT_EQ(fetcher().counts().at("dropped.robots"), 2);
}

TEST_F(FetcherTest, StaysAwayWhenRobotsCannotBeRead) {
  const LocalServer server(routed({{"/robots.txt", markup("", 500)}, {"/", markup("page")}}));
  EXPECT_THAT(get(url_at(server, "/")).problem(), HasSubstr("robots.txt cannot be read"));
  EXPECT_THAT(paths_asked(server), IsEmpty());
}

TEST_F(FetcherTest, SpacesTheRequestsToOneSite) {
  const LocalServer server(markup("page"));
  settings.delay = 120ms;
  get_all({url_at(server, "/1", "a.one.localhost"), url_at(server, "/2", "b.one.localhost"),
           url_at(server, "/3", "a.one.localhost")});
  EXPECT_EQ(server.log().size(), 5U);
  EXPECT_GE(least_gap(server), 120ms);
}

TEST_F(FetcherTest, AsksManySitesAtOnce) {
  constexpr int sites = 20;
  std::atomic<int> arrived = 0;
  const LocalServer server(routed({{"/", [&](const Call&) {
                                      ++arrived;
                                      return Served{eventually([&] { return arrived == sites; }) ? "together"
                                                                                                 : "alone"};
                                    }}}));
  std::vector<Url> urls(sites);
  for (int site = 0; site < sites; ++site) urls[site] = url_at(server, "/", fmt::format("s{}.localhost", site));
  for (const auto& response : get_all(urls)) EXPECT_EQ(response.body, "together");
}

TEST_F(FetcherTest, CrawlDelayOutranksOurOwn) {
  const LocalServer server(markup("User-agent: *\nCrawl-delay: 0.2"));
  get_all({url_at(server, "/1"), url_at(server, "/2")});
  EXPECT_EQ(server.log().size(), 3U);
  EXPECT_GE(least_gap(server), 200ms);
}

TEST_F(FetcherTest, WaitsOutRetryAfterAndTriesAgain) {
  std::atomic<int> calls = 0;
  const LocalServer server(routed({{"/", [&](const Call&) {
                                      return ++calls == 1 ? Served{.status = 429, .headers = {{"Retry-After", "1"}}}
                                                          : Served{"page"};
                                    }}}));
  EXPECT_EQ(get(url_at(server, "/")).body, "page");
  EXPECT_GE(server.log()[2].time - server.log()[1].time, 1s);
  EXPECT_EQ(fetcher().counts().at("retried.http_429"), 1);
}

TEST_F(FetcherTest, LeavesASiteThatAsksForAnHour) {
  const LocalServer server(routed({{"/", fixed({.status = 503, .headers = {{"Retry-After", "3600"}}})}}));
  EXPECT_EQ(reason(get(url_at(server, "/"))), "throttled");
  EXPECT_EQ(reason(get(url_at(server, "/other"), Purpose::resource)), "throttled");
  EXPECT_THAT(paths_asked(server), ElementsAre("/"));
}

TEST_F(FetcherTest, RetriesAGetTwiceAndAPostNever) {
  const LocalServer server(routed({{"/get", markup("", 500)}, {"/post", markup("", 500)}}));
  EXPECT_EQ(get(url_at(server, "/get")).status, 500);
  EXPECT_EQ(loop.run(fetcher().fetch({url_at(server, "/post"), "POST"})).status, 500);
  EXPECT_THAT(paths_asked(server), ElementsAre("/get", "/get", "/get", "/post"));
}

TEST_F(FetcherTest, KeepsEachSitesCookiesToItself) {
  const auto handler =
      routed({{"/in", fixed({.status = 302, .headers = {{"Set-Cookie", "id=7"}, {"Location", "/echo"}}})},
              {"/echo", [](const Call& call) { return Served{std::string(header(call.headers, "Cookie"))}; }}});
  const LocalServer one(handler);
  const LocalServer another_port(handler);
  EXPECT_EQ(get(url_at(one, "/in")).body, "id=7");
  EXPECT_EQ(get(url_at(another_port, "/echo")).body, "");
}

TEST_F(FetcherTest, NamesEachLimit) {
  const LocalServer server(routed({{"/loop", redirect_to("/loop")},
                                   {"/bomb", markup(std::string(std::size_t{3} << 20, 'x'))},
                                   {"/file", fixed({"%PDF", 200, "application/pdf"})}}));
  settings.max_bytes = 1 << 20;
  EXPECT_EQ(reason(get(url_at(server, "/loop"))), "redirects");
  EXPECT_THAT(get(url_at(server, "/bomb")).problem(), HasSubstr("limit of 1 MB"));
  EXPECT_EQ(reason(get(url_at(server, "/file"))), "not_a_page");
  EXPECT_EQ(reason(get(*parse_url(fmt::format("http://127.0.0.1:{}/", free_port())))), "unreachable");
}

TEST_F(FetcherTest, GivesUpOnASlowAnswer) {
  std::atomic<bool> over = false;
  const LocalServer server([&](const Call&) { return Served{eventually([&] { return over.load(); }) ? "late" : ""}; });
  settings.timeout = 300ms;
  EXPECT_EQ(reason(get(url_at(server, "/"))), "timeout");
  over = true;
}

TEST_F(FetcherTest, RefusesPrivatePagesButReachesANamedService) {
  const LocalServer server([](const Call& call) {
    return call.path == "/away"
               ? redirect_to("//inner.localhost:" + std::string(cut(header(call.headers, "Host"), ':').second))(call)
               : Served{"api"};
  });
  settings.allow_private = false;
  EXPECT_EQ(reason(get(url_at(server, "/page"))), "private_address");
  EXPECT_EQ(get(url_at(server, "/api"), Purpose::service).body, "api");
  EXPECT_EQ(reason(get(url_at(server, "/away"), Purpose::service)), "private_address");
  EXPECT_THAT(paths_asked(server), ElementsAre("/api", "/away"));
}

TEST_F(FetcherTest, HoldsRedirectsToTheScope) {
  const LocalServer other(markup("page"));
  const LocalServer server(routed({{"/", redirect_to(other.origin("out.localhost"))}}));
  settings.only_hosts = {"in.localhost"};
  EXPECT_EQ(reason(get(url_at(server, "/", "in.localhost"))), "out_of_scope");
  EXPECT_THAT(other.log(), IsEmpty());
}

TEST_F(FetcherTest, VerifiesCertificates) {
  const TemporaryFolder folder;
  const auto certificate = make_certificate(folder);
  const LocalServer server(markup("page"), 0, certificate);
  EXPECT_EQ(reason(get(url_at(server, "/"))), "tls");
  settings.ca_file = certificate.certificate_file;
  Fetcher trusting(settings);
  EXPECT_EQ(loop.run(trusting.get(url_at(server, "/"))).body, "page");
  EXPECT_EQ(reason(loop.run(trusting.get(url_at(server, "/", "wrong-name.localhost")))), "tls");
}

// nghttpd speaks nothing but HTTP/2, and keeps its connections.
TEST_F(FetcherTest, SpeaksHttp2AndChecksTheAddressOfNewAndReusedConnections) {
  const TemporaryFolder folder;
  const auto certificate = make_certificate(folder);
  write_file(folder.path() / "index.html", "over HTTP/2");
  const int port = free_port();
  const Running server({"/usr/sbin/nghttpd", "-a", "127.0.0.1", "-d", folder.path(), std::to_string(port),
                        certificate.key_file, certificate.certificate_file});
  ASSERT_TRUE(eventually([&] { return is_listening(port); }));
  settings.ca_file = certificate.certificate_file;
  Transport transport(settings);
  const Request request{*parse_url(fmt::format("https://127.0.0.1:{}/", port))};
  const Terms public_only{.max_bytes = 100};
  const Terms anywhere{.allow_private = true, .max_bytes = 100};
  EXPECT_EQ(reason(loop.run(transport.exchange(request, public_only))), "private_address");
  EXPECT_EQ(loop.run(transport.exchange(request, anywhere)).body, "over HTTP/2");
  EXPECT_EQ(reason(loop.run(transport.exchange(request, public_only))), "private_address");
}

TEST_F(FetcherTest, GoesThroughAProxyAndChecksTheTargetFirst) {
  const TemporaryFolder folder;
  const int port = free_port();
  write_file(folder.path() / "conf", fmt::format("Port {}\nListen 127.0.0.1\n", port));
  const Running proxy({"tinyproxy", "-d", "-c", folder.path() / "conf"});
  ASSERT_TRUE(eventually([&] { return is_listening(port); }));
  const LocalServer server([](const Call& call) { return Served{std::string(header(call.headers, "Via"))}; });
  settings.proxy = fmt::format("http://127.0.0.1:{}", port);
  EXPECT_THAT(get(url_at(server, "/")).body, HasSubstr("tinyproxy"));
  Transport transport(settings);
  EXPECT_EQ(reason(loop.run(transport.exchange({url_at(server, "/refused")}, {.max_bytes = 100}))), "private_address");
  EXPECT_THAT(paths_asked(server), ElementsAre("/"));
}

}  // namespace
}  // namespace trawl
