#include "core/domain/pack_file.h"
#include "discover/crawl/url_filter.h"
#include "discover/engines/replies.h"
#include "discover/words/query_words.h"
#include "tests/support/site.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

TEST(QueryWords, BeginWithFeatureWordsAndTakeLanguagesInTurn) {
  auto queries = query_words(load_pack("airfares"));
  queries.resize(10);
  EXPECT_THAT(queries, ElementsAre("flights", "机票", "機票", "airline tickets", "航班查询", "cheap airfares",
                                   "特价机票", "New York flights", "纽约 机票", "American Airlines flights"));
}

TEST(UrlFilter, DropsOnlyWhatIsPlainlyUnrelatedAndPrefersHints) {
  const UrlFilter filter(load_pack("airfares"));
  const auto hit = [&](const char* url) { return filter.priority_of_hit(*parse_url(url)); };
  EXPECT_FALSE(hit("https://en.wikipedia.org/wiki/Airline"));
  EXPECT_FALSE(hit("https://example.com/fares.PDF"));
  ASSERT_TRUE(hit("https://example.com/pdf"));
  EXPECT_GT(hit("https://cheapflights.example/"), hit("https://example.com/pdf"));

  const auto link = [&](const char* path, const char* caption) {
    return filter.priority_of_link({0, *resolve_url(*parse_url("https://example.com/"), path), caption}, 1);
  };
  EXPECT_FALSE(link("/account?action=logOut", "Bye"));
  EXPECT_FALSE(link("/7", "删除"));
  EXPECT_GT(link("/7", "Book a flight"), link("/7", "Our fleet"));
  EXPECT_GT(link("/7", "Our fleet"), link("/7", "Privacy"));
}

TEST(Engine, ReadsRssAndAtomAndKnowsAFailureFromNoHits) {
  EXPECT_EQ(read_opensearch(
                "<rss><channel><link>http://own.test/</link><item><link> http://a.test/ </link></item></channel></rss>")
                .urls.at(0)
                .host,
            "a.test");
  EXPECT_EQ(read_opensearch("<feed xmlns='http://www.w3.org/2005/Atom'><entry><link rel='edit' "
                            "href='http://no.test/'/><link href='http://b.test/'/></entry></feed>")
                .urls.at(0)
                .host,
            "b.test");
  EXPECT_EQ(read_opensearch("<rss><channel/></rss>").problem, "");
  EXPECT_NE(read_opensearch("<html>hello</html>").problem, "");
  EXPECT_EQ(read_searxng(R"({"results": [], "unresponsive_engines": []})").problem, "");
  EXPECT_NE(read_searxng(R"({"results": [], "unresponsive_engines": [["a", "timeout"]]})").problem, "");
  EXPECT_NE(read_searxng("<html>").problem, "");
}

TEST(Engine, FillsItsTemplateAndExplainsARefusal) {
  const LocalServer server(markup("", 403));
  Loop loop;
  Fetcher fetcher({.delay = {}});
  const auto feed =
      parse_engine("opensearch=" + server.origin() + "/s?key=secret&q={searchTerms}&i={startIndex}&x={geo:box?}");
  loop.run(ask_engine(fetcher, feed, "a&b 票", 2, 10));
  EXPECT_EQ(server.log().back().target, "/s?key=secret&q=a%26b%20%E7%A5%A8&i=11&x=");
  EXPECT_THAT(feed.name(), Not(HasSubstr("secret")));
  EXPECT_THAT(loop.run(ask_engine(fetcher, parse_engine("searxng=" + server.origin()), "a", 1, 0)).problem,
              HasSubstr("JSON is off"));
  EXPECT_THAT(error_of([] { parse_engine("opensearch=http://example.com/"); }), HasSubstr("{searchTerms}"));
}

}  // namespace
}  // namespace trawl
