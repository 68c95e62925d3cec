#include <re2/re2.h>

#include <csignal>

#include "core/browser/script_built.h"
#include "core/browser/web.h"
#include "core/html/page_text.h"
#include "core/html/parser.h"
#include "core/html/submission.h"
#include "core/text/ascii.h"
#include "tests/support/program.h"
#include "tests/support/site.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

class BrowserTest : public testing::Test {
 protected:
  Web& web() { return web_ ? *web_ : web_.emplace(settings, RenderMode::always, 1); }
  LoadedPage load(Url url) { return loop.run(web().read(loop.run(web().fetcher().get(std::move(url))))); }
  LoadedPage load_saved(std::string html) {
    return loop.run(web().read({.status = 200, .body = std::move(html)}, Provenance::saved));
  }
  static std::string text_of(const LoadedPage& page) {
    return page.document ? visible_text(*page.document, 0) : page.response.problem();
  }

  /// The processes that descend from `parent`.
  static std::vector<std::string> processes_under(const std::string& parent) {
    std::vector<std::string> all;
    const auto children = Running({"pgrep", "-P", parent}).finish().out;
    for (const auto child : split(children, "\n")) {
      if (!std::filesystem::exists("/proc/" + std::string(child))) continue;
      const auto below = processes_under(all.emplace_back(child));
      all.insert(all.end(), below.begin(), below.end());
    }
    return all;
  }

  Loop loop;
  FetchSettings settings = quick_settings();

 private:
  std::optional<Web> web_;
};

TEST_F(BrowserTest, WaitsForScriptsTimersAndRequests) {
  const LocalServer server(routed(
      {{"/", markup("<body><script src=app.js></script><img src=picture.png>")},
       {"/app.js", fixed({"setTimeout(async () => document.body.append(await (await fetch('/data')).text()), 300)", 200,
                          "text/javascript"})},
       {"/data", markup("late news")}}));
  EXPECT_EQ(text_of(load(url_at(server, "/"))), "late news");
  EXPECT_EQ(text_of(load(url_at(server, "/"))), "late news");
  EXPECT_THAT(paths_asked(server), ElementsAre("/", "/app.js", "/data", "/", "/data"));
  for (const auto& call : server.log()) EXPECT_EQ(header(call.headers, "User-Agent"), user_agent(settings));
}

TEST_F(BrowserTest, SeesBoxesStylesShadowRootsFramesAndLiveValues) {
  const LocalServer server(
      routed({{"/", markup(R"(<style>.gone {display: none}</style><p class=gone>hidden</p><div id=host>slotted</div>
    <form><input name=a style="position: absolute; left: 200px; top: 300px"></form><iframe src=/in/frame></iframe>
    <script>host.attachShadow({mode: "open"}).innerHTML = "shadow <slot></slot>"; document.forms[0].a.value = "typed\ud800"; alert(1)</script>)")},
              {"/in/frame", markup("<form action=go>framed<input name=b></form>")}}));
  const auto page = load(url_at(server, "/"));
  ASSERT_EQ(text_of(page), "shadow slotted framed");
  const auto forms = forms_of(*page.document);
  ASSERT_EQ(forms.size(), 2U);
  EXPECT_EQ(forms[0].controls[0].value, "typed\uFFFD");
  EXPECT_EQ(page.document->box(forms[0].controls[0].node).x, 200);
  EXPECT_EQ(page.document->box(forms[0].controls[0].node).y, 300);
  EXPECT_EQ(action_of(*page.document, forms[1])->path, "/in/go");
}

TEST_F(BrowserTest, ASavedPageRequestsNothing) {
  const LocalServer server(markup("reached"));
  const auto page = load_saved(fmt::format(R"(<base href="{0}/p"><script src=/a.js></script><iframe src=/f></iframe>
    <script>fetch("/x"); new WebSocket("{1}"); document.write("ran"); setTimeout(() => location = "/away", 50)</script>)",
                                           server.origin(), replace_all(server.origin(), "http", "ws")));
  EXPECT_EQ(text_of(page), "ran");
  EXPECT_EQ(page.document->url()->path, "/p");
  EXPECT_THAT(server.log(), IsEmpty());
  EXPECT_FALSE(load_saved("<p>from nowhere").document->url());
}

TEST_F(BrowserTest, APagesRequestsMeetThePoliciesAndItCannotPostAForm) {
  const LocalServer outside(markup("reached"));
  const LocalServer server(routed({{"/robots.txt", markup("User-agent: *\nDisallow: /secret")},
                                   {"/hop", redirect_to(outside.origin())},
                                   {"/", markup(fmt::format(R"(stayed<form method=post action=/order></form><script>
    Promise.allSettled(["/secret", "/hop", "{}"].map((url) => fetch(url, {{mode: "no-cors"}}))).then(() => document.forms[0].submit())</script>)",
                                                            outside.origin()))}}));
  settings.only_hosts = {"in.localhost"};
  EXPECT_EQ(text_of(load(url_at(server, "/", "in.localhost"))), "stayed");
  EXPECT_THAT(paths_asked(server), ElementsAre("/", "/hop"));
  EXPECT_THAT(outside.log(), IsEmpty());
}

TEST_F(BrowserTest, SharesCookiesWithLibcurlOverTls) {
  const TemporaryFolder folder;
  const auto certificate = make_certificate(folder);
  const Served home{.body = R"(<body><script>document.body.append(document.cookie, "|"); document.cookie = "script=3";
                               fetch("/echo").then((reply) => reply.text()).then((text) => document.body.append(text))</script>)",
                    .headers = {{"Set-Cookie", "open=1; Secure"}, {"Set-Cookie", "closed=2; HttpOnly"}}};
  const LocalServer server(
      routed({{"/", fixed(home)},
              {"/echo", [](const Call& call) { return Served{std::string(header(call.headers, "Cookie"))}; }}}),
      0, certificate);
  settings.ca_file = certificate.certificate_file;
  const auto text = text_of(load(url_at(server, "/")));
  EXPECT_EQ(cut(text, '|').first, "open=1");
  EXPECT_THAT(split(cut(text, '|').second, "; "), testing::UnorderedElementsAre("open=1", "closed=2", "script=3"));
}

TEST_F(BrowserTest, AHangCostsThatPageAlone) {
  settings.timeout = std::chrono::seconds(4);
  EXPECT_THAT(text_of(load_saved("<script>while (true) {}</script>")),
              testing::AnyOf(HasSubstr("never yield"), HasSubstr("did not show")));
  EXPECT_EQ(text_of(load_saved("<p>next")), "next");
}

TEST_F(BrowserTest, ReadsAPageThatNeverRests) {
  EXPECT_EQ(text_of(load_saved("<p id=p></p><script>setInterval(() => p.textContent = 'tick', 10)</script>")), "tick");
}

TEST_F(BrowserTest, RunsSandboxedWithoutPrivilegesOrNetworkAndSurvivesACrash) {
  int renderers = 0;
  const auto failure = loop.run(
      web().browser().visit({.status = 200, .body = "<p>page"}, Provenance::unlocated, [&](Visit& visit) -> Task<> {
        co_await visit.snapshot();
        for (const auto& process : processes_under(std::to_string(getpid()))) {
          const auto status = read_file("/proc/" + process + "/status");
          EXPECT_THAT(status, Not(HasSubstr("Uid:\t0\t")));
          EXPECT_NE(read_file("/proc/" + process + "/net/tcp"), read_file("/proc/self/net/tcp"));
          // The page's process is the one in two more PID namespaces than ours, and under a seccomp filter.
          if (!RE2::PartialMatch(status, "NSpid:(\t\\d+){2,}\t1\n")) continue;
          EXPECT_THAT(status, HasSubstr("Seccomp:\t2"));
          ++renderers;
          kill(*to_number<int>(process), SIGKILL);
        }
        co_await visit.snapshot();
      }));
  EXPECT_GT(renderers, 0);
  ASSERT_TRUE(failure);
  EXPECT_THAT(failure->message, HasSubstr("crashed"));
  EXPECT_EQ(text_of(load_saved("<p>next")), "next");
}

TEST_F(BrowserTest, APageThatEatsMemoryIsStoppedAndCostsNoOther) {
  const auto page = load_saved("<script>for (const all = [];;) all.push(new Uint8Array(1e7).fill(1))</script>");
  EXPECT_THAT(page.response.problem(), HasSubstr("more memory than the limit"));
  EXPECT_EQ(text_of(load_saved("<p>next")), "next");
}

TEST_F(BrowserTest, DoesNotRunABotChecksScript) {
  const LocalServer server(routed({{"/", markup("<p>Checking your browser</p><script>fetch('/solved')</script>")}}));
  EXPECT_FALSE(load(url_at(server, "/")).document->is_rendered());
}

TEST(ScriptBuilt, IsJudgedByWhatTheMarkupLacks) {
  const auto prose = "<p>" + repeated("word ", 100) + "</p>";
  EXPECT_TRUE(looks_script_built(parse_html("<div id=x></div><script src=a.js></script>"), true));
  EXPECT_TRUE(looks_script_built(parse_html(prose + "<div id=booking-widget></div><script src=a.js></script>"), true));
  EXPECT_FALSE(looks_script_built(parse_html(prose + "<script src=a.js></script>"), true));
  EXPECT_FALSE(looks_script_built(parse_html("<div id=app></div><script src=a.js></script>"), false));
}

}  // namespace
}  // namespace trawl
