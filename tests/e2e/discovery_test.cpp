#include "bench/web/generated_web.h"
#include "core/domain/pack_file.h"
#include "tests/e2e/sites_test.h"
#include "tests/support/warc.h"

namespace trawl {
namespace {

using Discovery = SitesTest;

TEST_F(Discovery, FollowsFramesSitemapsAndAggregators) {
  pages = {{"list/",
            "<title>Airlines</title><a href=@framed>A</a><a href=@mapped>B</a><a href='/out?to=@guessed/'>C</a><a "
            "href=@twice>D</a><a href=@none>E</a>"},
           {"framed/", "<title>Flights</title><iframe src=@widget/w></iframe>"},
           {"widget/w", flight_form},
           {"mapped/", "<title>Flights</title>"},
           {"mapped/robots.txt", "Sitemap: @mapped/index.xml"},
           {"mapped/index.xml",
            fmt::format("<sitemapindex><sitemap><loc>{}</loc></sitemap></sitemapindex>", url("mapped/1.xml.gz"))},
           {"mapped/1.xml.gz", gzipped(fmt::format("<urlset><url><loc>{}</loc></url></urlset>", url("mapped/book")))},
           {"mapped/book", flight_form},
           {"guessed/", "<title>Flights</title>"},
           {"guessed/sitemap.xml", "@guessed/x\n"},
           {"guessed/x", flight_form},
           {"twice/", flight_form + "<a href=/again>Advanced search</a>"},
           {"twice/again", flight_form},
           {"none/", "<title>Flights</title>"}};
  const auto found = run({"discover", url("list/")});
  EXPECT_EQ(found.status, 0) << found.err;
  EXPECT_THAT(pages_of(found), ElementsAre("guessed/x", "mapped/book", "twice/", "widget/w"));

  const auto coverage = lines_of(run({"coverage", url("list/")})).at(0);
  EXPECT_EQ(coverage["known_found"], 4);
  EXPECT_EQ(coverage["missed"], Json::parse(R"([{"site": "none.localhost", "why": "no interface was found on it"}])"));
  write_file(folder.path() / "known.csv", "Airline,Site\nT,www.twice.localhost\nU,unseen.localhost\n");
  EXPECT_EQ(lines_of(run({"coverage", "known.csv"})).at(0)["missed"][0]["why"], "it was never reached");
}

TEST_F(Discovery, AOneBoxSearchIsASourceOnlyIfTheDomainIsClearAndThereIsNoBetter) {
  write_file(folder.path() / "books.yaml", R"(
format: 1
name: books
keywords: {en: [book, bookshop]}
fields:
  title: {type: text, labels: {en: [title]}, patterns: [{regex: '[A-Z].+'}]}
  author: {type: text, labels: {en: [author]}}
records: {key: [title]}
)");
  const std::string box =
      "<title>A bookshop</title><form action=/find><input name=q placeholder='Search books'></form>";
  pages = {{"plain/", box},
           {"full/", box + "<a href=/more>Advanced search</a>"},
           {"full/more", box + "<form>Title<input name=t>Author<input name=a><button>Search</button></form>"},
           {"vague/", "<title>Welcome</title><form action=/find><input name=q><button>Search</button></form>"},
           {"blog/", replace_all(box, "A bookshop", "A book blog")}};
  const Words variables{"TRAWL_DOMAIN=books.yaml", "TRAWL_ALLOW_PRIVATE=1", "TRAWL_DELAY=0", "TRAWL_JSON=1",
                        "TRAWL_RENDER=never"};
  const auto found = trawl({"discover", url("plain/"), url("full/"), url("vague/"), url("blog/")}, variables);
  EXPECT_THAT(pages_of(found), ElementsAre("full/more", "plain/")) << found.err;
  EXPECT_THAT(pages_of(trawl({"sources"}, variables)), ElementsAre("full/more", "plain/"));
  EXPECT_THAT(pages_of(trawl({"sources", "--status", "candidate"}, variables)),
              ElementsAre("blog/", "full/", "vague/"));
  trawl({"sources", "enable", "vague.localhost"}, variables);
  trawl({"discover", url("vague/"), "--fresh", "0"}, variables);
  EXPECT_THAT(pages_of(trawl({"sources"}, variables)), testing::Contains("vague/"));
}

TEST_F(Discovery, ASecondRunSkipsWhatIsFreshAndRereadsWhatIsStaleOrBroken) {
  pages = {{"a/", "<title>Flights</title><a href=/dead>Book</a><a href=/1>Online</a>"},
           {"a/1", flight_form},
           {"b/", flight_form}};
  const auto requests_of = [&](const Words& words, const char* expected) {
    const auto before = paths_asked(server).size();
    EXPECT_THAT(pages_of(run(words)), ElementsAre(expected));
    return paths_asked(server).size() - before;
  };
  EXPECT_GE(requests_of({"discover", url("a/")}, "a/1"), 3U);
  EXPECT_EQ(requests_of({"discover", url("b/")}, "b/"), 1U);
  EXPECT_EQ(requests_of({"discover", url("a/")}, "a/1"), 0U);
  EXPECT_EQ(requests_of({"discover", url("a/"), "--fresh", "0"}, "a/1"), 3U);

  pages["a/dead"] = std::exchange(pages["a/1"], "Moved");
  EXPECT_THAT(run({"query", "origin=BOS", "destination=SFO", "depart_date=2099-03-14"}).out,
              HasSubstr("run discover again"));
  EXPECT_GT(requests_of({"discover", url("a/")}, "a/dead"), 0U);
  EXPECT_THAT(pages_of(run({"sources"})), ElementsAre("a/dead", "b/"));
}

TEST_F(Discovery, TakesListsFoldersAndArchivesAndAsksNothingForSavedPages) {
  pages = {{"listed/", flight_form}};
  create_directory(folder.path() / "saved");
  write_file(folder.path() / "saved/a.html",
             fmt::format("<base href={}>{}<a href=/more>Book</a>", url("saved/"), flight_form));
  const auto archive = warc_response(url("packed/1"), flight_form) + warc_response(url("packed/x"), "<p>Nothing");
  write_file(folder.path() / "saved/b.warc.gz", gzipped(archive));
  EXPECT_THAT(pages_of(run({"discover", "saved"})), ElementsAre("packed/1", "saved/"));
  EXPECT_THAT(values_of(lines_of(trawl({"judge", "--json", "-"}, {}, archive)), "input"), ElementsAre(url("packed/1")));
  EXPECT_THAT(server.log(), IsEmpty());

  write_file(folder.path() / "sites.csv", "name,url\nL," + url("listed/") + "\nM,\n");
  write_file(folder.path() / "lost.html", flight_form);
  const auto found = run({"discover", "sites.csv", "lost.html", "absent.txt"});
  EXPECT_EQ(found.status, 3);
  for (const auto* problem : {"sites.csv:3", "lost.html has no <base href>", "absent.txt: No such file"}) {
    EXPECT_THAT(found.err, HasSubstr(problem));
  }
  EXPECT_THAT(pages_of(run({"sources"})), ElementsAre("listed/", "packed/1", "saved/"));
}

TEST_F(Discovery, FindsMostOfAGeneratedWebAndAsksNothingTwice) {
  GeneratedWeb web(load_pack("airfares"), 200, 1);
  const Words words{"discover", "--engine", "searxng=" + web.engine_url(), "--max-queries", "300"};
  const auto found = pages_of(run(words));
  EXPECT_GE(found.size(), 16U);
  for (const auto& page : found) {
    const auto [name, path] = cut(page, '/');
    EXPECT_TRUE(
        GeneratedWeb::page_at(*web.site(std::string(name) + ".localhost"), '/' + std::string(path))->has_interface)
        << page;
  }
  EXPECT_EQ(web.take_traffic().changing_requests, 0);
  const auto coverage = lines_of(run({"coverage"})).at(0);
  EXPECT_LE(coverage["least"], 20);
  EXPECT_GE(coverage["most"], 20);

  EXPECT_EQ(pages_of(run(words)), found);
  const auto again = web.take_traffic().effort;
  EXPECT_EQ(again.queries + again.pages, 0);
}

TEST_F(Discovery, APlanSpendsOnlyWhatItIsToldToAndTheRunReusesThat) {
  GeneratedWeb web(load_pack("airfares"), 100, 1);
  const auto plan = [&](Words words) {
    words.insert(words.begin(), {"discover", "--engine", "searxng=" + web.engine_url(), "--lang", "zh", "--plan"});
    const auto lines = lines_of(run(words), "words");
    EXPECT_TRUE(std::is_sorted(lines.begin(), lines.end(), [](auto& a, auto& b) { return a["score"] > b["score"]; }));
    return std::count_if(lines.begin(), lines.end(), [](auto& line) { return line["popularity"].is_number(); });
  };
  EXPECT_EQ(plan({}), 0);
  EXPECT_TRUE(is_empty(folder.path()));
  EXPECT_GT(plan({"--probe", "9", "--max-queries", "4"}), 0);
  const auto effort = web.take_traffic().effort;
  EXPECT_EQ(effort.queries, 4);
  EXPECT_EQ(effort.pages, 0);
  EXPECT_THAT(pages_of(run({"discover", "--engine", "searxng=" + web.engine_url(), "--max-queries", "0"})),
              Not(IsEmpty()));
  EXPECT_EQ(web.take_traffic().effort.queries, 0);
}

}  // namespace
}  // namespace trawl
