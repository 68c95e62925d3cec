#include "tests/e2e/sites_test.h"

namespace trawl {
namespace {

class Sources : public SitesTest {
 protected:
  void SetUp() override {
    pages = {{"a/", flight_form},
             {"b/", "<form action=/cx>出发城市<input name=a>到达城市<input name=b><button>查询航班</button></form>"},
             {"b/robots.txt", "User-agent: *\nDisallow: /*?"},
             {"login/", "<form method=post>User<input name=u>Password<input type=password name=p></form>"}};
    write_file(folder.path() / "urls.txt", url("b/") + '\n' + url("login/"));
    added = run({"sources", "add", url("a/"), "urls.txt"});
  }

  Words queried() const {
    return values_of(lines_of(run({"query", "origin=BOS", "destination=SFO"}), "source"), "url");
  }

  Finished added;
};

TEST_F(Sources, AreAddedByUrlOrFileAndExportedWithLanguageSchemaAndStatus) {
  EXPECT_EQ(added.status, 3);
  EXPECT_THAT(added.err, HasSubstr("form 0 is judged login"));
  const auto exported = trawl({"sources", "export"});
  const auto lines = lines_of(exported);
  EXPECT_THAT(values_of(lines, "language"), ElementsAre("en", "zh"));
  EXPECT_THAT(values_of(lines, "robots"), ElementsAre("allowed", "forbidden"));
  EXPECT_THAT(values_of(lines, "status"), ElementsAre("enabled", "enabled"));
  EXPECT_EQ(lines.at(1)["attributes"][0]["label"], "出发城市");
  EXPECT_THAT(trawl({"sources"}).out, HasSubstr("forbids querying"));
  EXPECT_THAT(trawl({"sources", "show", "a.localhost"}).out, HasSubstr("label: Depart"));
  EXPECT_THAT(paths_asked(server), testing::Each("/"));

  trawl({"sources", "disable", "a.localhost"});
  write_file(folder.path() / "export.jsonl", trawl({"sources", "export"}).out);
  EXPECT_THAT(pages_of(run({"sources", "add", "export.jsonl", "--db", "other.db"})), ElementsAre("a/", "b/"));
  EXPECT_THAT(values_of(lines_of(run({"sources", "--db", "other.db"})), "status"), ElementsAre("disabled", "enabled"));
}

TEST_F(Sources, ADisabledOneStaysSoAndARemovedOneIsFoundAgain) {
  EXPECT_EQ(trawl({"sources", "disable", url("a/")}).status, 0);
  run({"discover", url("a/")});
  EXPECT_THAT(queried(), ElementsAre(url("b/")));

  const auto wrong = trawl({"sources", "remove", "a.localhost", "99"});
  EXPECT_THAT(wrong.err, HasSubstr("no source is 99"));
  EXPECT_THAT(pages_of(run({"sources"})), ElementsAre("a/", "b/"));
  trawl({"sources", "remove", "a.localhost"});
  EXPECT_THAT(pages_of(run({"sources"})), ElementsAre("b/"));
  run({"discover", url("a/")});
  EXPECT_THAT(queried(), testing::UnorderedElementsAre(url("a/"), url("b/")));
}

}  // namespace
}  // namespace trawl
