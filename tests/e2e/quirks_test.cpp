#include "tests/e2e/bookshops_test.h"

namespace trawl {
namespace {

using Quirks = BookshopsTest;

TEST_F(Quirks, EachShopGivesAllItsBooksAndNoOthersAndEachBookComesOnce) {
  const Words sound{"postback", "tokens",    "gbk",       "buttons",  "late",     "selector", "deleting",
                    "posts",    "repeating", "listprice", "decimals", "keywords", "slow",     "busy"};
  const std::map<std::string, std::string> unsound{{"capped", "capped"},    {"guarded", "blocked"},
                                                   {"terms", "blocked"},    {"forbidding", "blocked"},
                                                   {"ignoring", "ignored"}, {"down", "failed"}};
  add(sound);
  for (const auto& entry : unsound) add({entry.first});
  for (const auto& author : {shops.common_author, shops.chinese_author}) {
    const auto answer = run({"query", "author=" + author});
    EXPECT_EQ(answer.status, 3);
    std::set<std::string> isbns;
    for (const auto& quirk : sound) {
      EXPECT_EQ(source_in(answer, quirk).at("outcome"), "complete") << source_in(answer, quirk);
      EXPECT_EQ(offers_in(answer, quirk), stocked(quirk, author)) << quirk;
      for (const auto& entry : stocked(quirk, author)) isbns.insert(entry.first);
    }
    for (const auto& [quirk, outcome] : unsound) {
      const bool fits = quirk == "capped" && stocked(quirk, author).size() <= 20;
      EXPECT_EQ(source_in(answer, quirk).at("outcome"), fits ? "complete" : outcome) << source_in(answer, quirk);
    }
    EXPECT_EQ(lines_of(answer, "record").size(), isbns.size());
  }
  EXPECT_THAT(paths_asked(shops.server), Each(AnyOf("/", "/s")));
  const auto slow = shops.calls_to("slow");
  EXPECT_GE(slow.back().time - slow[slow.size() - 2].time, Duration(200));
}

TEST_F(Quirks, ABoundGoesToTheNearestWiderBandAndIsThenFiltered) {
  add({"selector", "plain"});
  const auto plan = run({"query", by_author, "price<=22", "--dry-run"});
  EXPECT_THAT(plan.out, AllOf(HasSubstr("band=b2 (Under $30)"), HasSubstr("by=f7 (Author)"), HasSubstr("widened"),
                              HasSubstr("filtered"), HasSubstr("hours")));
  EXPECT_THAT(paths_asked(shops.server), Not(Contains("/s")));
  const auto answer = run({"query", by_author, "price<=22"});
  for (const auto* quirk : {"selector", "plain"}) {
    EXPECT_EQ(offers_in(answer, quirk), stocked(quirk, shops.common_author, 2200));
  }
  EXPECT_EQ(shops.calls_to("selector").back()["band"], "b2");
}

TEST_F(Quirks, AKeyThatLeadsToAProductPageIsOneRecord) {
  add({"keywords"});
  const auto book = shops.stock_of("keywords").back();
  const auto answer = run({"query", "isbn=" + book.isbn});
  EXPECT_EQ(offers_in(answer, "keywords"), (Prices{{book.isbn, book.cents / 100.0}}));
  EXPECT_EQ(lines_of(answer, "record").at(0).at("fields").at("title"), book.title);
}

TEST_F(Quirks, WhatTheListDoesNotShowIsCheckedOnTheRecordsOwnPage) {
  add({"terse"});
  auto wanted = shops.stock_of("terse");
  std::erase_if(wanted, [&](const Book& book) { return book.author != shops.chinese_author || book.year < 1980; });
  const auto answer = run({"query", "author=" + shops.chinese_author, "year>=1980"});
  EXPECT_EQ(offers_in(answer, "terse").size(), wanted.size());
  EXPECT_EQ(source_in(run({"query", by_author, "publisher=Faber"}), "terse").at("outcome"), "unsupported");
  EXPECT_THAT(run({"query", by_author, "publisher=Faber", "--unverified"}).out,
              HasSubstr(R"("unverified":["publisher"])"));
}

TEST_F(Quirks, AScriptsRequestIsLearnedOnceAndThenSentWithoutTheBrowser) {
  add({"scripted"}, {});
  EXPECT_EQ(offers_in(run({"query", by_author}), "scripted"), stocked("scripted", shops.common_author));
  const auto replayed = run({"query", "author=" + shops.chinese_author, "--render", "never"});
  EXPECT_EQ(offers_in(replayed, "scripted"), stocked("scripted", shops.chinese_author)) << replayed.out;
  EXPECT_EQ(source_in(run({"query", "author=Nobody", "--render", "never"}), "scripted").at("outcome"), "empty");

  write("shop.yaml", replace_all(run({"sources", "export", "--format", "yaml"}).out, "/s\n", "/old\n"));
  ASSERT_THAT(read("shop.yaml"), HasSubstr("/old"));
  run({"sources", "import", "shop.yaml"});
  EXPECT_EQ(offers_in(run({"query", by_author}), "scripted"), stocked("scripted", shops.common_author));
}

TEST_F(Quirks, AListThatDrawsOnlyWhatIsInSightIsScrolled) {
  add({"virtual"}, {});
  const auto answer = run({"query", "author=" + shops.chinese_author});
  EXPECT_EQ(offers_in(answer, "virtual"), stocked("virtual", shops.chinese_author));
  EXPECT_EQ(source_in(answer, "virtual").at("outcome"), "complete");
}

TEST_F(Quirks, TermsAreAcceptedOnlyOnceTheUserNamesTheButton) {
  add({"terms"});
  EXPECT_THAT(source_in(run({"query", by_author}), "terms").at("detail"), HasSubstr("accept: I agree"));
  EXPECT_THAT(paths_asked(shops.server), Not(Contains("/agree")));
  write("shop.yaml", run({"sources", "export", "--format", "yaml"}).out + "accept: I agree\n");
  EXPECT_EQ(run({"sources", "import", "shop.yaml"}).status, 0);
  EXPECT_EQ(offers_in(run({"query", by_author}), "terms"), stocked("terms", shops.common_author));
}

TEST_F(Quirks, TheUsersCookiesAndHeadersGoToTheirOwnSiteAndIntoNoExport) {
  add({"plain"});
  add({"members"}, {"--cookie", "member=7", "--header", "X-Key: k", "--render", "never"});
  write("shops.yaml", run({"sources", "export", "--format", "yaml"}).out);
  EXPECT_THAT(read("shops.yaml"), HasSubstr("member: \"(in the store)\""));
  run({"sources", "import", "shops.yaml"});
  EXPECT_EQ(offers_in(run({"query", by_author}), "members"), stocked("members", shops.common_author));
  for (const auto& call : shops.calls_to("plain")) {
    EXPECT_EQ(std::string(header(call.headers, "X-Key")).append(header(call.headers, "Cookie")), "");
  }
}

TEST_F(Quirks, ALimitStopsThePaging) {
  add({"plain"});
  const auto answer = run({"query", "title=The", "--limit", "15"});
  EXPECT_EQ(lines_of(answer, "record").size(), 15U);
  EXPECT_EQ(source_in(answer, "plain").at("outcome"), "capped");
  EXPECT_EQ(shops.calls_to("plain").back()["page"], "2");
}

}  // namespace
}  // namespace trawl
