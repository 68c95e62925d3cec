#include "core/domain/pack_file.h"
#include "discover/words/word_ranking.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

TEST(QueryWords, JoinCandidatesWithFeatureWordsInTheirOwnScript) {
  std::vector<std::string> queries;
  for (const auto& query : query_words(load_pack("airfares"))) queries.push_back(query.text());
  EXPECT_THAT(queries, testing::IsSupersetOf({"flights", "New York airline tickets", "纽约 机票", "紐約 機票"}));
  const QueryWords words{"New York", "flights"};
  EXPECT_TRUE(words.is_held_by("A cheap flight to NEW YORK"));
  EXPECT_FALSE(words.is_held_by("New flights to York"));
}

TEST(QueryWords, KeepToOneLanguageWhenAsked) {
  auto pack = load_pack("airfares");
  keep_language(pack, "ZH");
  EXPECT_EQ(pack.seeds.size(), 1U);
  for (const auto& query : query_words(pack)) EXPECT_THAT(query.language, testing::StartsWith("zh"));
  EXPECT_THAT(error_of([&] { keep_language(pack, "fr"); }), HasSubstr("it has zh, zh-Hant"));
}

class Ranking : public testing::Test {
 protected:
  /// Records a page of ten new sites, named `text` and a number.
  void record(const std::string& text, HitPage::Site like, std::optional<long> total = {}) {
    HitPage page{.total = total};
    for (int left = 10; left > 0; --left) {
      like.name = page.urls.emplace_back(text + std::to_string(++sites));
      page.sites.push_back(like);
    }
    ranking.record(*ranking.find(text, "en"), page);
  }

  WordScore score(const std::string& text) const {
    const auto scores = ranking.scores(knowledge);
    return *std::find_if(scores.begin(), scores.end(), [&](auto& one) { return one.words->text() == text; });
  }

  WordRanking ranking{load_pack("airfares"), true};
  int sites = 0;
  std::function<std::optional<double>(const std::string&)> chance = [](auto&) { return std::nullopt; };
  std::unordered_map<std::string, int> mentions;
  CrawlKnowledge knowledge{[this](const std::string& site) { return chance(site); }, mentions};
  const HitPage::Site plain{.holds_words = true, .passes_filter = true, .is_new = true};
};

TEST_F(Ranking, PopularityAndTheUrlFilterComeFirstAndRealYieldOverrulesThem) {
  record("Boston flights", {.holds_words = true, .passes_filter = true, .has_hint = true, .is_new = true}, 5000);
  record("Denver flights", plain);
  record("Miami flights", {.passes_filter = true, .is_new = true});
  record("Paris flights", {.holds_words = true, .is_new = true});
  EXPECT_EQ(score("Boston flights").popularity, 5000);
  EXPECT_EQ(score("Denver flights").popularity, 10);
  EXPECT_EQ(score("Paris flights").sites, 0);
  EXPECT_GT(score("Boston flights").expected, score("Denver flights").expected);
  EXPECT_GT(score("Denver flights").expected, score("Miami flights").expected);
  EXPECT_GT(score("Denver flights").expected, score("Paris flights").expected);

  chance = [](const std::string& site) { return site.starts_with("Denver") ? 1 : 0; };
  EXPECT_EQ(score("Denver flights").yield, 10);
  EXPECT_GT(score("Denver flights").expected, score("Boston flights").expected);
}

TEST_F(Ranking, AnUnaskedWordGoesByItsKindAndByTheSitesThatNameIt) {
  record("Boston flights", plain);
  record("Denver cheap airfares", {});
  EXPECT_GT(score("Miami flights").expected, score("Miami cheap airfares").expected);
  EXPECT_GT(score("New York flights").expected, score("Tokyo flights").expected);
  mentions["Tokyo"] = 3;
  EXPECT_GT(score("Tokyo flights").expected, score("New York flights").expected);
}

TEST_F(Ranking, PagingEndsAtTheTotalOrARepeatAndAskingEndsWhenBarren) {
  record("Boston flights", plain, 10);
  EXPECT_EQ(score("Boston flights").expected, 0);
  const HitPage same{{"a", "b"}, {plain}, 99};
  for (int twice = 0; twice < 2; ++twice) ranking.record(*ranking.find("flights", "en"), same);
  EXPECT_EQ(score("flights").expected, 0);

  for (int page = 0; page < 99; ++page) record("airline tickets", plain);
  EXPECT_FALSE(ranking.is_barren(knowledge));
  chance = [](auto&) { return 0; };
  EXPECT_TRUE(ranking.is_barren(knowledge));
}

}  // namespace
}  // namespace trawl
