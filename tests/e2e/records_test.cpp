#include <atomic>

#include "tests/support/site.h"
#include "tests/support/trawl_test.h"

namespace trawl {
namespace {

/// Seven books in pages of three, which a POST button turns.
class Bookshop : public TrawlTest {
 protected:
  Finished run(Words words) const {
    return trawl(std::move(words), {"TRAWL_ALLOW_PRIVATE=true", "TRAWL_DELAY=0", "TRAWL_DOMAIN=books"});
  }

  Served results(const Call& call) const {
    if (call["a"] == "zqxjv") return {"<p>No results"};
    if (call["a"] == "Busy") return {"<p>The search timed out. No results."};
    const int first = to_number<int>(call["from"]).value_or(0);
    std::string html = fmt::format("<{}>", is_redesigned ? "section" : "main");
    for (int book = first; book < std::min(first + 3, 7); ++book) {
      html +=
          fmt::format("<div><h3><a href=/book?n={0}>={1} of Tales</a></h3><p>by Jane Austen</p><b>${0}.50</b></div>",
                      book, "ABCDEFG"[book]);
    }
    if (first < 6) {
      html += fmt::format("<form method=post><input type=hidden name=from value={}><button>Next page</button></form>",
                          first + 3);
    }
    return {html};
  }

  std::atomic<bool> is_redesigned = false;
  LocalServer server{routed({{"/", markup("<title>Bookshop</title><form action=/s>Title<input name=t>Author<input "
                                          "name=a><button>Search</button></form>")},
                             {"/s", [this](const Call& call) { return results(call); }},
                             {"/book", [](const Call& call) {
                                return Served{"<h1>Tales</h1><dl><dt>Publisher<dd>Press " + call["n"] +
                                              "<dt>Author<dd>Another</dl>"};
                              }}})};
};

TEST_F(Bookshop, RecordsFollowsPagesFillsDetailsAndWritesSafeCsv) {
  const auto csv = run({"records", "--follow", "--details", "--csv", server.origin() + "/s"});
  EXPECT_EQ(csv.status, 0) << csv.err;
  const auto lines = split(csv.out, "\r\n");
  ASSERT_EQ(lines.size(), 8U);
  EXPECT_EQ(lines.front(), "input,title,author,publisher,price,currency,url");
  EXPECT_THAT(lines.back(), HasSubstr(",'=G of Tales,Jane Austen,Press 6,6.5,USD,"));

  const auto cut_short = run({"records", "--follow", "--max-pages", "2", "--json", server.origin() + "/s"});
  EXPECT_EQ(cut_short.status, 3);
  EXPECT_EQ(lines_of(cut_short).size(), 2U);
  EXPECT_EQ(lines_of(run({"records", "--json", server.origin() + "/s?a=zqxjv"})).at(0)["notice"], "no_results");
}

TEST_F(Bookshop, RecordsClicksALoadMoreThatOnlyAScriptWorks) {
  const LocalServer scripted(
      markup(R"x(<main id=list></main><button id=more onclick="load()">Load more</button><script>let n = 0;
      function load() {
        for (const end = n + 3; n < end; n++) list.innerHTML += `<div><h3><a href=/${n}>Tale ${'ABCDEFGHI'[n]}</a></h3><p>by Jane Austen</p><b>$${n}.50</b></div>`;
        more.hidden = n == 9;
      }
      load()</script>)x"));
  const auto csv = run({"records", "--follow", "--csv", "--render", "always", scripted.origin()});
  EXPECT_EQ(csv.status, 0) << csv.err;
  EXPECT_EQ(split(csv.out, "\r\n").size(), 10U);
}

TEST_F(Bookshop, RecordsDrawsWhatItFound) {
  EXPECT_EQ(run({"records", "--picture", "found.png", server.origin() + "/s"}).status, 0);
  EXPECT_TRUE(read_file(folder.path() / "found.png").starts_with("\x89PNG"));
}

TEST_F(Bookshop, AQueryKeepsAWrapperAndSaysWhenTheLayoutChanges) {
  run({"sources", "add", server.origin()});
  const auto source = [&](const char* condition) {
    return lines_of(run({"query", "--json", condition}), "source").at(0);
  };
  const auto first = source("author=Austen");
  EXPECT_EQ(Json({first["outcome"], first["records"]}), R"(["complete", 7])"_json);
  EXPECT_THAT(run({"sources", "show", "1"}).out, HasSubstr("record: main/div"));
  is_redesigned = true;
  EXPECT_THAT(source("author=Austen")["detail"].get<std::string>(), HasSubstr("layout has changed"));
  EXPECT_EQ(source("author=Austen")["detail"], first["detail"]);
  EXPECT_EQ(source("author=Busy")["outcome"], "broken");
}

}  // namespace
}  // namespace trawl
