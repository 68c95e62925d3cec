#include "tests/e2e/pages_test.h"

namespace trawl {
namespace {

class Catalog : public PagesTest {
 protected:
  void SetUp() override {
    write("samples.csv",
          "Category;Text\nsport;The team won the match\nSport;A late goal in the league\nmoney;Banks raise "
          "rates\nmoney;股票基金上涨\n");
    ASSERT_EQ(trawl({"train", "topics", "samples.csv"}).status, 0);
  }
};

TEST_F(Catalog, BothLearnersClassifyTextsAndPagesFromTablesOrFolders) {
  write("texts.jsonl", R"({"text": "two goals"}
{"text": "基金下跌"}
{"text": "zzz"})");
  std::filesystem::create_directories(folder.path() / "s/sport");
  std::filesystem::create_directories(folder.path() / "s/money");
  write("s/sport/a.txt", "goal");
  write("s/money/b.html", "<title>基金</title>");
  for (const auto* learner : {"svm", "nearest"}) {
    trawl({"train", "topics", "s", "--learner", learner, "--out", "m"});
    const auto lines = lines_of(trawl({"topics", "--model", "m", "--json", "texts.jsonl"}));
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ((Json{lines[0].at("topic"), lines[1].at("topic"), lines[2].at("topic")}),
              (Json{"sport", "money", nullptr}));
  }
  EXPECT_THAT(values_of(lines_of(trawl({"topics", "--json", "s/money/b.html"})), "topic"), ElementsAre("money"));
  write("m", read_file(folder.path() / "m").substr(0, 70));
  EXPECT_THAT(trawl({"topics", "--model", "m", "texts.jsonl"}).err, HasSubstr("the model m is"));
}

TEST_F(Catalog, GivesDirectoriesTheirTopicsAndTagsALogByTheLongestRule) {
  pages = {{"a/", {"<title>Bank rates</title><a href=/s/1>.</a><a href=/s/2>.</a><a href=/s/biz/3>.</a>"}},
           {"a/s/1", {"<title>The match</title>"}},
           {"a/s/2", {"<title>League team</title>"}},
           {"a/s/biz/3", {"<title>Banks</title>"}}};
  write("seeds.csv", "Site,Category\n" + url("a/") + ",news\n");
  crawl({"seeds.csv"});
  trawl({"catalog", "build"});
  trawl({"catalog", "export", "--out", "rules.csv"});
  const auto host = url("a/").substr(7);
  EXPECT_THAT(read_file(folder.path() / "rules.csv"),
              HasSubstr(fmt::format("{0}s/,1,3,sport,66.7,news\r\n{0}s/,1,3,money,33.3,news\r\n", host)));
  std::string log;
  for (const auto* path : {"/s/9?x=/biz/", "/s/biz", "/sb"}) {
    log += fmt::format(
        "10.0.0.1 - - [05/Jan/2027:10:00:00 +0000] \"GET {} HTTP/1.1\" 200 5 \"http://other.example/\" \"x\"\n", path);
  }
  write("access.log", log + "1799000000.1 5 10.0.0.1 TCP_MISS/200 9 GET http://other.example/ - DIRECT/- text/html\n");
  const auto tagged = trawl({"catalog", "match", "access.log", "--rules", "rules.csv", "--site", url("a/"), "--json"});
  auto lines = lines_of(tagged, "url");
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_EQ(lines.back().at("topic"), nullptr);
  lines.pop_back();
  EXPECT_THAT(values_of(lines, "rule"), ElementsAre(host + "s/", host + "s/biz/", host));
  EXPECT_EQ(lines_of(tagged, "total").at(0), (Json{{"type", "total"}, {"topic", "money"}, {"urls", 2}}));
}

TEST_F(Catalog, FetchesTheTitlesOfTheSubdomainsThatARulePicks) {
  pages = {{"mail.a/", {"<title>Mail</title>"}}, {"mail.b/", {"<title>Other</title>"}}};
  write("visited.txt", join(Words{url("mail.a/1"), url("mail.a/2"), url("mail.b/"), url("dead.a/")}, "\n"));
  const auto found = trawl(on_sites({"catalog", "titles", "visited.txt", "--hosts", "*.a.localhost"}));
  const auto lines = lines_of(found);
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(lines[0].at("problem"), "HTTP 404");
  EXPECT_EQ(lines[1].at("title"), "Mail");
  EXPECT_EQ(lines[1].at("urls"), 2);
  EXPECT_EQ(found.status, 3);
}

}  // namespace
}  // namespace trawl
