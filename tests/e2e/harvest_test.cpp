#include "tests/support/bookshops.h"
#include "tests/support/register.h"
#include "tests/support/trawl_test.h"

namespace trawl {
namespace {

using Cap = Register::Cap;

class Harvest : public TrawlTest {
 protected:
  Finished run(const char* command, const Register& site, Words words = {}) const {
    words.insert(words.end(), {site.url(), "--allow-private", "--delay", "0", "--render", "never", "--json"});
    words.insert(words.begin(), command);
    return trawl(std::move(words));
  }

  Words references() const {
    const auto file = read_file(folder.path() / "register.csv");
    Words found;
    for (const auto line : split(file, "\r\n")) found.emplace_back(cut(line, ',').first);
    EXPECT_EQ(found.at(0), "reference");
    found.erase(found.begin());
    std::sort(found.begin(), found.end());
    EXPECT_EQ(std::adjacent_find(found.begin(), found.end()), found.end());
    return found;
  }

  /// In at most `thrift` times the requests that would do if every page were full.
  void expect_emptied(const Register::Rules& rules, double thrift = 3, double share = 1) const {
    std::filesystem::remove(folder.path() / "trawl.db");
    const Register site(sites_seed(), rules);
    const auto harvest = run("harvest", site, {"--out", "register.csv"});
    const auto found = references().size();
    const double ratio = static_cast<double>(site.requests) * rules.page_size / rules.size;
    fmt::print("{}: {} of {} in {} requests, {:.2f} times the least\n", rules.inputs, found, rules.size,
               site.requests.load(), ratio);
    EXPECT_GE(found, share * rules.size) << harvest.out;
    EXPECT_LE(ratio, thrift);
    if (found == site.entries.size()) {
      EXPECT_EQ(lines_of(harvest, "source").at(0).at("outcome"), "complete") << harvest.out;
    }
  }
};

TEST_F(Harvest, EmptiesARegisterBehindDatesUnderAStatedCap) {
  expect_emptied({.inputs = "dates", .size = 20'000, .most_shown = 100, .page_size = 25});
}

TEST_F(Harvest, EmptiesARegisterBehindDatesUnderASilentCap) {
  expect_emptied({.inputs = "dates",
                  .cap = Cap::silent,
                  .size = 20'000,
                  .most_shown = 100,
                  .page_size = 100,
                  .date_format = "DD/MM/YYYY",
                  .needs_input = true});
}

TEST_F(Harvest, EmptiesARegisterBehindDatesThatRefusesTooMany) {
  expect_emptied({.inputs = "dates",
                  .cap = Cap::refusal,
                  .size = 20'000,
                  .most_shown = 100,
                  .page_size = 100,
                  .date_format = "DD/MM/YYYY",
                  .shows_format = false,
                  .needs_input = true});
}

TEST_F(Harvest, SplitsByNumbers) {
  for (const auto cap : {Cap::stated, Cap::silent}) expect_emptied({.inputs = "fees choices words", .cap = cap});
}

TEST_F(Harvest, SplitsSkewedChoicesAgainAndLeavesIdleOnesAside) {
  for (const auto cap : {Cap::stated, Cap::silent}) {
    expect_emptied({.inputs = "choices years idle", .cap = cap}, 4, 0.98);
  }
}

// A name is in five records on average, so that few pages can be full.
TEST_F(Harvest, ProbesWithTheWordsOfEarlierResults) {
  expect_emptied({.inputs = "words", .size = 3000, .needs_input = true}, 25, 0.98);
}

TEST_F(Harvest, FindsOutWhichDaysAFormTakes) {
  expect_emptied({.inputs = "dates", .cap = Cap::silent, .size = 3000, .excludes_last_day = true});
  expect_emptied({.inputs = "dates", .size = 3000, .longest_span = 92}, 4);
}

TEST_F(Harvest, ListsTheSlicesThatStayCappedAndMarksNothingGone) {
  Register site(sites_seed(), {.inputs = "dates", .size = 600});
  run("harvest", site);
  site.entries.pop_back();
  for (auto& entry : std::span(site.entries).first(70)) entry.day = 3650;
  const auto harvest = run("harvest", site);
  const auto source = lines_of(harvest, "source").at(0);
  EXPECT_EQ(source.at("outcome"), "capped");
  EXPECT_EQ(source.at("detail"), "579 of 599 claimed");
  EXPECT_EQ(source.at("open_slices"), Json{"Date received=2024-12-29"});
  EXPECT_THAT(values_of(lines_of(harvest, "change"), "change"), AllOf(SizeIs(50), Each("changed")));
  EXPECT_EQ(harvest.status, 3);
}

TEST_F(Harvest, KeepsToItsBudgetAndGoesOnWhereItStopped) {
  for (const int most_shown : {50, 5000}) {
    std::filesystem::remove(folder.path() / "trawl.db");
    Register site(sites_seed(), {.inputs = "dates", .size = 2000, .most_shown = most_shown, .page_size = 25});
    long runs = 0;
    for (int status = 3; status == 3 && runs < 20; ++runs) {
      status = run("harvest", site, {"--max-requests", "30", "--out", "register.csv"}).status;
      EXPECT_LE(site.requests.exchange(0), 30);
    }
    EXPECT_THAT(runs, AllOf(Gt(2), Lt(9)));
    EXPECT_EQ(references().size(), 2000U);
    site.entries.pop_back();
    EXPECT_THAT(values_of(lines_of(run("harvest", site), "change"), "change"), ElementsAre("gone"));
  }
}

TEST_F(Harvest, OneSiteIsQueriedByItsOwnLabelsAndColumns) {
  const Register site(sites_seed(), {.inputs = "dates choices", .size = 600, .date_format = "DD/MM/YYYY"});
  const auto wanted = std::ranges::count_if(
      site.entries, [](auto& own) { return own.day >= 2922 && own.ward == 19 && own.cents >= 2000; });
  const auto answer = run("query", site, {"Date received>=2023-01-01", "ward=ward t", "fee>=20"});
  EXPECT_EQ(std::ssize(lines_of(answer, "record")), wanted) << answer.err;
  EXPECT_EQ(std::ssize(lines_of(run("query", site, {"--offline", "received>=2023-01-01"}), "record")), wanted);
  EXPECT_THAT(run("query", site, {"wrad=Ward T"}).err, HasSubstr("did you mean \"ward\""));
  EXPECT_THAT(run("query", site, {"ward=Atlantis"}).err, HasSubstr("the form offers no \"Atlantis\""));
}

}  // namespace
}  // namespace trawl
