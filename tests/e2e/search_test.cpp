#include "tests/e2e/pages_test.h"

namespace trawl {
namespace {

class Searching : public PagesTest {
 protected:
  void SetUp() override {
    pages = {{"a/",
              {"<title>Home</title><a href=/1>.</a><a href=/2>.</a><a href=/3>.</a><a href=/4>.</a><a href=/5>.</a><a "
               "href=/6>.</a>"}},
             {"a/1",
              {"<title>Journeys</title><meta name=keywords content='long haul'>We flew in an airliner, past a café "
               "with noisy engines.<a href=/6>.</a>"}},
             {"a/2", {"<title>Engine care</title>Oil it. An aircraft needs more."}},
             {"a/3", {"<title>酒店</title>旅客入住酒店以后，可以看到飛機起飞。"}},
             {"a/4", {"<title>进入</title>住在这里的人进入大厅。"}},
             {"a/5", {"<title>Lonely</title>Marmalade."}},
             {"a/6", {"<title>Linked</title>Marmalade."}}};
    ASSERT_EQ(crawl({url("a/")}).status, 0);
  }
};

TEST_F(Searching, WidensWordsThroughTheOntologyUnlessPlain) {
  EXPECT_THAT(titles_found({"aircraft"}), UnorderedElementsAre("Engine care", "Journeys", "酒店"));
  EXPECT_THAT(titles_found({"aircraft", "--plain"}), ElementsAre("Engine care"));
  EXPECT_THAT(titles_found({"airliner"}), ElementsAre("Journeys"));
  const auto found = trawl({"search", "aircraft", "CAFE"});
  EXPECT_THAT(found.out, HasSubstr("We flew in an *airliner*, past a *café* with"));
  EXPECT_THAT(found.err, HasSubstr("Related: long haul"));
}

TEST_F(Searching, RanksByTitleAndInLinksAndKnowsStemsAndChineseWords) {
  EXPECT_THAT(titles_found({"engine"}), ElementsAre("Engine care", "Journeys"));
  EXPECT_THAT(titles_found({"marmalade"}), ElementsAre("Linked", "Lonely"));
  EXPECT_THAT(titles_found({"入住"}), ElementsAre("酒店"));
  EXPECT_THAT(titles_found({"engine -oil"}), ElementsAre("Journeys"));
  EXPECT_THAT(titles_found({"\"noisy engine\""}), ElementsAre("Journeys"));
}

TEST_F(Searching, TakesAnyTextAndCountsWhatIsSearchedFor) {
  for (const auto* typed :
       {"\"", "oil AND (", "title:*", "NEAR(a b)", "'; DROP TABLE pages", "\xFF\xFE", "^", "the", "Oil", "oil"}) {
    EXPECT_EQ(trawl({"search", typed}).status, 0) << typed;
  }
  EXPECT_EQ(lines_of(trawl({"search", "--top", "--json"})).at(0),
            (Json{{"type", "keyword"}, {"keyword", "oil"}, {"searches", 2}}));
}

}  // namespace
}  // namespace trawl
