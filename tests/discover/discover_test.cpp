#include "core/domain/pack_file.h"
#include "discover/crawl/url_filter.h"

#include "discover/words/query_words.h"

#include "tests/support/testing.h"

namespace trawl {
namespace {

TEST(QueryWords, BeginWithFeatureWordsAndTakeLanguagesInTurn) {
  std::vector<std::string> queries;
  for (const auto& query : query_words(load_pack("airfares"))) queries.push_back(query.words);
  queries.resize(10);
  EXPECT_THAT(queries, ElementsAre("flights", "机票", "機票", "airline tickets", "航班查询", "cheap airfares",
                                   "特价机票", "New York flights", "纽约 机票", "American Airlines flights"));
}

TEST(QueryWords, KeepToOneLanguageWhenAsked) {
  auto pack = load_pack("airfares");
  keep_language(pack, "ZH");
  EXPECT_EQ(pack.seeds.size(), 1U);
  EXPECT_EQ(query_words(pack).at(1).words, "機票");
  for (const auto& query : query_words(pack)) EXPECT_THAT(query.language, testing::StartsWith("zh"));
  EXPECT_THAT(error_of([&] { keep_language(pack, "fr"); }), HasSubstr("it has zh, zh-Hant"));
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

}  // namespace
}  // namespace trawl
