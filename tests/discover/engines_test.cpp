#include <cstdlib>

#include "core/text/ascii.h"
#include "discover/engines/client.h"
#include "tests/support/site.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

/// Every engine is pointed at a mock on loopback.
class Engines : public testing::Test {
 protected:
  void SetUp() override {
    for (const auto* kind : {"MWMBL", "MARGINALIA", "MOJEEK", "BRAVE", "SERPER", "BAIDU"}) {
      setenv(fmt::format("{}_API_KEY", kind).c_str(), "k&y", 1);
    }
  }

  /// The hosts of the hits, or else the problem. It asks for the second page of a Chinese query.
  std::string ask(const std::string& kind, const std::string& reply, int status = 200) {
    const LocalServer server(fixed({reply, status, "application/json"}));
    const auto path = kind == "opensearch" ? "/s?q={searchTerms}&i={startIndex}&x={geo:box?}" : "/";
    const auto engine = load_engine(fmt::format("{}={}{}", kind, server.origin(), path));
    const EngineSearch search{"票 \"{key}\"", "zh", 2, 10};
    Fetcher fetcher({.delay = {}});
    hits = loop.run(ask_engine(fetcher, engine, search));
    EXPECT_EQ(server.log().size(), 1U);
    sent = server.log().at(0);
    auto text = hits.problem;
    for (const auto& url : hits.urls) text += url.host;
    return text;
  }

  std::string sent_with(const char* name) const {
    return fmt::format("{} {} [{}]", replace_all(sent.target, "%E7%A5%A8%20%22%7Bkey%7D%22", "Q"),
                       replace_all(sent.body, R"(票 \"{key}\")", "Q"), header(sent.headers, name));
  }

  Loop loop;
  Hits hits;
  Call sent;
};

TEST_F(Engines, Searxng) {
  EXPECT_EQ(ask("searxng", R"({"results": [{"url": "http://a.test/"}], "unresponsive_engines": [["b", "timeout"]]})"),
            "a.test");
  EXPECT_EQ(sent_with("Cookie"), "/search?q=Q&format=json&pageno=2&language=zh-CN  []");
  EXPECT_EQ(ask("searxng", R"({"results": [], "unresponsive_engines": []})"), "");
  EXPECT_THAT(ask("searxng", R"({"results": [], "unresponsive_engines": [["b", "timeout"]]})"),
              HasSubstr("behind it did not answer"));
  EXPECT_THAT(ask("searxng", "Forbidden", 403), HasSubstr("JSON is off"));
  EXPECT_THAT(ask("searxng", "<html>"), HasSubstr("no list of hits"));
}

TEST_F(Engines, OpenSearch) {
  EXPECT_EQ(
      ask("opensearch",
          "<rss><channel><link>http://own.test/</link><item><link> http://a.test/ </link></item></channel></rss>"),
      "a.test");
  EXPECT_EQ(sent_with("Cookie"), "/s?q=Q&i=11&x=  []");
  EXPECT_EQ(ask("opensearch",
                "<feed xmlns='http://www.w3.org/2005/Atom'><entry><link rel='edit' href='http://no.test/'/><link "
                "href='http://b.test/'/></entry></feed>"),
            "b.test");
  EXPECT_EQ(ask("opensearch", "<rss><channel/></rss>"), "");
  EXPECT_THAT(ask("opensearch", "<html>hello</html>"), HasSubstr("neither RSS nor Atom"));
}

TEST_F(Engines, MwmblNeedsNoKey) {
  EXPECT_THAT(ask("mwmbl", "", 401), HasSubstr("check MWMBL_API_KEY"));
  EXPECT_EQ(sent_with("X-API-Key"), "/api/v2/search/?q=Q  [k&y]");
  unsetenv("MWMBL_API_KEY");
  EXPECT_EQ(ask("mwmbl", R"({"number_of_results": 1, "results": [{"url": "http://a.test/"}]})"), "a.test");
  EXPECT_THAT(sent.headers, Not(testing::Contains(testing::Key("X-API-Key"))));
  EXPECT_FALSE(load_engine(default_engine).has_pages());
}

TEST_F(Engines, MarginaliaFallsBackOnItsSharedKey) {
  unsetenv("MARGINALIA_API_KEY");
  EXPECT_EQ(ask("marginalia", R"({"page": 2, "pages": 3, "results": [{"url": "http://a.test/"}]})"), "a.test");
  EXPECT_EQ(sent_with("API-Key"), "/search?query=Q&count=20&page=2&dc=1  [public]");
  EXPECT_THAT(ask("marginalia", "Daily limit exceeded", 429), HasSubstr("quota is spent"));
  EXPECT_FALSE(hits.may_pass);
  EXPECT_THAT(ask("marginalia", "QPM limit exceeded", 429), HasSubstr("limits our rate"));
  EXPECT_TRUE(hits.may_pass);
}

TEST_F(Engines, MojeekPutsItsErrorsInTheReply) {
  EXPECT_EQ(ask("mojeek", R"({"response": {"status": "OK", "results": [{"url": "http://a.test/"}]}})"), "a.test");
  EXPECT_EQ(sent_with("Cookie"), "/search?api_key=k%26y&q=Q&fmt=json&s=11&t=10  []");
  EXPECT_EQ(ask("mojeek", R"({"response": {"status": "ERROR: Daily Limit Reached", "results": []}})"),
            "its quota is spent");
}

TEST_F(Engines, BraveLeavesOutAnEmptyList) {
  EXPECT_EQ(ask("brave", R"({"query": {}, "web": {"results": [{"url": "http://a.test/"}]}})"), "a.test");
  EXPECT_EQ(sent_with("X-Subscription-Token"), "/res/v1/web/search?q=Q&count=20&offset=1&search_lang=zh-hans  [k&y]");
  EXPECT_EQ(ask("brave", R"({"type": "search", "query": {}})"), "");
  EXPECT_THAT(ask("brave", R"({"error": {"code": "SUBSCRIPTION_TOKEN_INVALID"}})", 422),
              HasSubstr("check BRAVE_API_KEY"));
}

TEST_F(Engines, SerperAndBaiduTakeJson) {
  EXPECT_EQ(ask("serper", R"({"organic": [{"link": "http://a.test/"}]})"), "a.test");
  EXPECT_EQ(sent_with("X-API-KEY"), R"(/search {"q": "Q", "page": 2, "hl": "zh-cn"} [k&y])");
  EXPECT_THAT(ask("serper", R"({"message":"Not enough credits","statusCode":400})", 400), HasSubstr("quota is spent"));
  EXPECT_THAT(ask("serper", R"({"message":"Unauthorized.","statusCode":403})", 403), HasSubstr("check SERPER_API_KEY"));
  EXPECT_EQ(ask("baidu", R"({"references": [{"url": "http://a.test/"}]})"), "a.test");
  EXPECT_THAT(sent_with("Authorization"), testing::AllOf(HasSubstr(R"("content": "Q")"), HasSubstr("[Bearer k&y]")));
  EXPECT_EQ(ask("baidu", R"({"code": 17, "message": "no"})"), "it answered with an error code");
}

TEST_F(Engines, TheDescriptionInTheManualWorksAndItsFaultsAreNamed) {
  const TemporaryFolder folder;
  const std::string path = folder.path() / "yacy.yaml";
  const auto manual = read_file("docs/engines.md");
  const auto start = manual.find("format: 1");
  const auto description = manual.substr(start, manual.find("```", start) - start);
  write_file(path, description);
  EXPECT_EQ(ask(path, R"({"channels": [{"items": [{"link": "http://a.test/"}, {}]}]})"), "a.test");
  write_file(path, replace_all(description, "/link", "link"));
  EXPECT_THAT(error_of([&] { load_engine(path); }), HasSubstr("yacy.yaml:6: this is no JSON pointer"));

  unsetenv("BRAVE_API_KEY");
  EXPECT_THAT(error_of([] { load_engine("brave"); }), HasSubstr("as BRAVE_API_KEY"));
  EXPECT_THAT(error_of([] { load_engine("searxng"); }), HasSubstr("searxng=URL"));
  EXPECT_THAT(error_of([] { load_engine("opensearch=http://a.test/"); }), HasSubstr("{searchTerms}"));
  EXPECT_THAT(error_of([] { load_engine("opensearch=http://a.test/?q={searchTerms}&p={page}"); }),
              HasSubstr("unknown parameter {page}"));
}

}  // namespace
}  // namespace trawl
