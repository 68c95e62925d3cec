#include <csignal>

#include "core/store/database.h"
#include "tests/e2e/bookshops_test.h"

namespace trawl {
namespace {

class Nightly : public BookshopsTest {
 protected:
  std::string outcome(const Words& query) const { return source_in(run(query), "changing").at("outcome"); }

  Book& stocked_book(std::size_t place) {
    const auto offers = stocked("changing", shops.common_author);
    return *std::ranges::find(shops.books, std::next(offers.begin(), static_cast<long>(place))->first, &Book::isbn);
  }

  void write_isbns(std::size_t count) const {
    std::string list = "ISBN;Note\n";
    for (const auto& book : std::span(shops.books).first(count)) list += book.isbn + ";x\n";
    write("isbns.csv", list);
  }

  long searches(const std::string& quirk) const { return std::ranges::count(shops.calls_to(quirk), "/s", &Call::path); }
};

TEST_F(Nightly, ASourceThatFindsNothingAnyMoreIsBrokenAndNotEmpty) {
  add({"changing"});
  EXPECT_EQ(outcome({"query", by_author}), "complete");
  EXPECT_EQ(outcome({"query", "author=Nobody"}), "empty");
  EXPECT_EQ(outcome({"sources", "test"}), "complete");
  shops.faults = {"deaf"};
  EXPECT_EQ(outcome({"query", by_author}), "broken");
  EXPECT_EQ(run({"query", "author=Nobody"}).status, 1);
  EXPECT_EQ(outcome({"sources", "test"}), "broken");
  EXPECT_EQ(offers_in(trawl({"export", "--domain", "books"}), "changing"), stocked("changing", shops.common_author));
}

TEST_F(Nightly, ARenamedInputAndANewLayoutAreLearnedAnewUnlessTheSourceIsPinned) {
  add({"changing"});
  run({"query", by_author});
  shops.faults = {"renamed", "moved"};
  run({"sources", "pin", "1"});
  EXPECT_EQ(outcome({"query", by_author}), "broken");
  run({"sources", "unpin", "1"});
  const auto answer = run({"query", by_author});
  EXPECT_EQ(offers_in(answer, "changing"), stocked("changing", shops.common_author));
  EXPECT_THAT(lines_of(answer, "change"), IsEmpty());
  EXPECT_THAT(run({"sources", "export"}).out, HasSubstr("writer"));
}

TEST_F(Nightly, ALaterRunReportsWhatIsNewChangedAndGoneAndKeepsPrices) {
  add({"changing"});
  const auto later = std::exchange(stocked_book(2).author, "Someone Else");
  auto& added = *std::ranges::find(shops.books, "Someone Else", &Book::author);
  EXPECT_THAT(lines_of(run({"query", by_author}), "change"), IsEmpty());
  const int old_cents = std::exchange(stocked_book(0).cents, 111);
  stocked_book(1).author = "Another";
  added.author = later;
  const auto changes = lines_of(run({"query", by_author}), "change");
  ASSERT_THAT(values_of(changes, "change"), ElementsAre("changed", "gone", "new"));
  EXPECT_EQ(changes[0].at("before"), (Json{{"price", old_cents / 100.0}}));

  shops.faults = {"down"};
  EXPECT_THAT(lines_of(run({"query", by_author}), "change"), IsEmpty());
  shops.faults = {};
  EXPECT_THAT(lines_of(run({"query", by_author, "--limit", "3"}), "change"), IsEmpty());
  const auto stored = run({"query", "--offline", by_author});
  EXPECT_EQ(offers_in(stored, "changing"), stocked("changing", shops.common_author));
  EXPECT_EQ(lines_of(stored, "record").at(0).at("sources").at(0).at("prices").size(), 2U);

  Database store((folder.path() / "trawl.db").string());
  EXPECT_EQ(store.execute("SELECT count(*) FROM books_records WHERE price > 0"),
            stocked("changing", shops.common_author).size());
  EXPECT_EQ(store.execute("SELECT count(*) FROM books_offers WHERE gone_at IS NOT NULL"), 1);
  EXPECT_EQ(store.execute("SELECT count(*) FROM books_prices JOIN books_offers USING (offer_id) WHERE price = 1.11"),
            2);
}

TEST_F(Nightly, EachRowOfAFileHasAnOutcomeAtEachSource) {
  add({"plain", "keywords", "tokens", "down"});
  write_isbns(40);
  const auto answer = run({"query", "--queries", "isbns.csv", "--out", "offers.csv", "--outcomes", "outcomes.csv"});
  EXPECT_EQ(answer.status, 3);
  const auto lines = lines_of(answer, "source");
  ASSERT_EQ(lines.size(), 160U);
  for (const auto& line : lines) {
    const std::string quirk(cut(parse_url(line.at("url").get<std::string>())->host, '.').first);
    const bool is_stocked = stocked(quirk, "").contains(shops.books.at(line.at("row")).isbn);
    EXPECT_EQ(line.at("outcome"), quirk == "down" ? "failed" : is_stocked ? "complete" : "empty") << line;
  }
  EXPECT_EQ(split(read("outcomes.csv"), "\n").size(), 161U);
  EXPECT_THAT(read("offers.csv"), StartsWith("query,title,author,year,format,isbn,price,currency,"));
  EXPECT_LT(searches("plain"), 50);

  const long before = searches("plain");
  EXPECT_EQ(run({"query", "--queries", "isbns.csv", "--min-sources", "3"}).status, 0);
  EXPECT_GE(searches("plain") - before, 40);
}

TEST_F(Nightly, AStoppedRunGoesOnOnlyWhileItIsFresh) {
  add({"slow"});
  write_isbns(12);
  const Words query{"query", "--queries", "isbns.csv"};
  auto running = start({"query", "--queries", "isbns.csv", "--domain", "books", "--allow-private", "--delay", "0"});
  EXPECT_TRUE(eventually([&] { return searches("slow") >= 7; }));
  running.signal(SIGKILL);
  running.finish();
  Database((folder.path() / "trawl.db").string()).execute("UPDATE site_leases SET expires_at = 0");
  const auto resumed = run(query);
  EXPECT_THAT(values_of(lines_of(resumed, "source"), "outcome"), AllOf(SizeIs(12), Each(AnyOf("complete", "empty"))));
  const auto asked_for_first = [&] {
    return std::ranges::count(shops.calls_to("slow"), shops.books[0].isbn, [](auto& call) { return call["isbn"]; });
  };
  const auto before = searches("slow");
  EXPECT_LT(before, 21);

  const auto stopped = run({"query", "--queries", "isbns.csv", "--max-time", "1s"});
  EXPECT_EQ(stopped.status, 3);
  EXPECT_THAT(stopped.out, HasSubstr("--max-time"));
  const auto times = asked_for_first();
  run({"query", "--queries", "isbns.csv", "--max-time", "1s", "--fresh", "0"});
  EXPECT_GT(asked_for_first(), times);
}

TEST_F(Nightly, ExportsHaveEveryFieldAndNoFormula) {
  add({"terse", "changing"});
  stocked_book(0).title = "=HYPERLINK(1) and more";
  run({"query", by_author});
  trawl({"export", "--domain", "books", "--offers", "--out", "offers.csv"});
  EXPECT_THAT(read("offers.csv"),
              AllOf(HasSubstr(stocked_book(0).isbn), HasSubstr("'=HYPERLINK"), Not(HasSubstr("\n=HYPERLINK"))));
  EXPECT_EQ(trawl({"export", "--domain", "books", "--out", "books.xlsx"}).status, 0);
  const auto sheet =
      Running({"busybox", "unzip", "-p", "books.xlsx", "xl/worksheets/sheet1.xml"}, folder.path()).finish().out;
  EXPECT_THAT(sheet, AllOf(HasSubstr("<t>=HYPERLINK(1) and more</t>"), Not(HasSubstr("<f>"))));

  EXPECT_THAT(values_of(lines_of(trawl({"search", "--json", "hyperlinks"}), "record"), "title"),
              ElementsAre(stocked_book(0).title));
  const auto sorted = trawl({"query", "--domain", "books", "--offline", "year>=1900", "--sort", "year:desc",
                             "--columns", "year", "--format", "csv"});
  const auto years = split(sorted.out, "\r\n");
  EXPECT_EQ(years.size(), stocked("changing", shops.common_author).size() + 1);
  EXPECT_TRUE(std::is_sorted(years.rbegin(), years.rend())) << sorted.out;
}

TEST_F(Nightly, AHarvestOfADomainMergesItsSourcesWithOrWithoutKeys) {
  add({"plain", "terse", "postback"});
  const auto harvest = run({"harvest", "--out", "books.jsonl"});
  EXPECT_EQ(harvest.status, 0) << harvest.out;
  std::map<std::string, std::size_t> wanted, got;
  for (const auto* quirk : {"plain", "terse", "postback"}) {
    for (const auto& book : shops.stock_of(quirk)) ++wanted[book.title];
  }
  const auto records = lines_of({0, read("books.jsonl")});
  for (const auto& record : records) got[record.at("fields").at("title")] = record.at("sources").size();
  EXPECT_EQ(got, wanted);
  EXPECT_EQ(records.size(), wanted.size());
}

}  // namespace
}  // namespace trawl
