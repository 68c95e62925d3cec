#include <csignal>
#include <set>

#include "core/store/database.h"
#include "tests/e2e/practice_web_test.h"

namespace trawl {
namespace {

class MainJob : public PracticeWebTest {
 protected:
  Words discovery() const { return on_loopback({"discover", "--engine", "searxng=" + web.engine_url()}); }

  Finished query(const Words& conditions) const {
    auto words = on_loopback({"query", "depart_date=" + format_date(date)});
    words.insert(words.end(), conditions.begin(), conditions.end());
    return trawl(words);
  }

  static std::string site_name(const Json& line) {
    return std::string(cut(parse_url(line.at("url").get<std::string>())->host, '.').first);
  }

  static std::map<std::string, int> outcomes(const Finished& finished) {
    std::map<std::string, int> counts;
    for (const auto& outcome : values_of(lines_of(finished, "source"), "outcome")) ++counts[outcome];
    return counts;
  }

  Date date = days_after(today(), 40);
};

TEST_F(MainJob, EveryFareOfEverySiteComesBackMergedAndCheapestFirst) {
  expect_all_interfaces(trawl(discovery()));
  const auto result = query({"origin=Boston", "destination=SFO"});
  EXPECT_EQ(result.status, 3);
  EXPECT_EQ(outcomes(result), (std::map<std::string, int>{{"complete", 7}, {"blocked", 1}})) << result.out;

  std::set<std::string> expected;
  std::map<std::string, int> lowest;
  for (const auto& site : web.sites()) {
    if (site.interface_path.empty() || site.domain != "airfares" || site.name == "fortress-air") continue;
    for (const auto& fare : fares_of(site.name, {find_airport("BOS"), find_airport("SFO"), date})) {
      const auto flight = fare.carrier + std::to_string(fare.number);
      const bool in_yuan = site.name == "feiyan";
      expected.insert(fmt::format("{} {} {} {} {} {} {}", site.name, flight, fare.airline, clock_24(fare.departs),
                                  clock_24(fare.arrives), fare.dollars * (in_yuan ? 7 : 1), in_yuan ? "CNY" : "USD"));
      if (!in_yuan && (!lowest.contains(flight) || fare.dollars < lowest[flight])) lowest[flight] = fare.dollars;
    }
  }
  std::set<std::string> offers;
  std::vector<int> prices;
  for (const auto& record : lines_of(result, "record")) {
    const auto& merged = record.at("fields");
    EXPECT_EQ(prices.emplace_back(merged.at("price")), lowest.at(merged.at("flight_number")));
    EXPECT_EQ(merged.value("origin", "") + merged.value("destination", "") + merged.value("depart_date", ""),
              "BOSSFO" + format_date(date));
    for (const auto& offer : record.at("sources")) {
      const auto field = [&](const char* name) { return offer.at("fields").value(name, ""); };
      offers.insert(fmt::format("{} {} {} {} {} {} {}", site_name(offer), field("flight_number"), field("airline"),
                                field("depart_time"), field("arrive_time"), offer.at("fields").at("price").dump(),
                                field("currency")));
    }
  }
  EXPECT_EQ(offers, expected);
  EXPECT_EQ(prices.size(), lowest.size());
  EXPECT_TRUE(std::is_sorted(prices.begin(), prices.end()));
  EXPECT_EQ(Database(folder.path() / "trawl.db").execute("SELECT count(*) FROM observations"), std::ssize(expected));

  for (const auto& call : web.server().log()) {
    for (const auto* path : {"/login", "/logout", "/newsletter", "/comment", "/alerts", "/rooms", "/trains"}) {
      EXPECT_NE(call.path, path);
    }
    EXPECT_NE(call.host + call.path, "fortress-air.localhost/search");
  }
}

TEST_F(MainJob, ACarThatAQueryGaveIsFoundInTheStoreByItsModel) {
  const auto about_cars = [&](Words words) {
    std::ranges::replace(words, std::string("airfares"), std::string("automobiles"));
    return trawl(words);
  };
  const auto discovered = about_cars(discovery());
  ASSERT_EQ(discovered.status, 0) << discovered.err;
  EXPECT_THAT(about_cars(on_loopback({"query", "model=Corolla"})).out, HasSubstr("Corolla"));
  EXPECT_THAT(trawl({"query", "--domain", "automobiles", "--offline", "model=Corolla"}).out, HasSubstr("Corolla"));
  EXPECT_THAT(trawl({"query", "--domain", "automobiles", "--offline", "model=Civic"}).out, Not(HasSubstr("Corolla")));
}

TEST_F(MainJob, ConditionsThatNoFormTakesAreFilteredOrUnsupported) {
  trawl(discovery());
  const auto cheap = query({"origin=波士顿", "destination=San Francisco", "price<=330", "depart_time>=08:00"});
  ASSERT_THAT(lines_of(cheap, "record"), Not(IsEmpty()));
  for (const auto& record : lines_of(cheap, "record")) {
    for (const auto& offer : record.at("sources")) {
      EXPECT_LE(offer.at("fields").at("price"), 330);
      EXPECT_GE(offer.at("fields").at("depart_time"), "08:00");
    }
  }
  EXPECT_THAT(cheap.out, HasSubstr("its prices are in CNY, not USD"));

  const auto business = query({"origin=BOS", "destination=SFO", "cabin=business"});
  EXPECT_EQ(outcomes(business), (std::map<std::string, int>{{"complete", 1}, {"unsupported", 6}, {"blocked", 1}}))
      << business.out;
  const auto none = query({"origin=Denver", "destination=Seattle"});
  EXPECT_EQ(outcomes(none).at("empty"), 7) << none.out;
}

TEST_F(MainJob, ADiscoveryThatIsStoppedGoesOnWithoutRepeatingItself) {
  auto slow = discovery();
  *std::find(slow.begin(), slow.end(), "0") = "0.3";
  auto running = start(slow);
  ASSERT_TRUE(eventually([&] { return !running.output_so_far().empty(); }));
  running.signal(SIGINT);
  const auto first = running.finish();
  EXPECT_EQ(first.status, 130);
  EXPECT_THAT(first.err, HasSubstr("The same command goes on"));
  const auto kept = values_of(lines_of(first), "url");
  EXPECT_THAT(values_of(lines_of(trawl({"sources", "--json"})), "url"), testing::UnorderedElementsAreArray(kept));
  EXPECT_THAT(trawl({"status"}).out, HasSubstr("stopped"));

  const auto before = web.server().log().size();
  expect_all_interfaces(trawl(discovery()));
  const auto log = web.server().log();
  for (const auto& call : std::span(log).subspan(before)) {
    EXPECT_THAT(kept, Not(testing::Contains(web.server().origin(call.host) + call.path)));
    EXPECT_THAT(call.target, Not(HasSubstr("q=flights&format=json&pageno=1")));
  }
  expect_all_interfaces(trawl(discovery()));
  EXPECT_EQ(lines_of(trawl({"sources", "--json"})).size(), 8U);
}

TEST_F(MainJob, AnEngineThatRefusesItsKeyCostsNoOtherAndTheKeyIsKeptNowhere) {
  const LocalServer mojeek([](const Call& call) { return Served{"No such key: " + call["api_key"], 403}; });
  auto words = discovery();
  words.insert(words.end(), {"--engine", "mojeek=" + mojeek.origin(), "--lang", "zh"});
  const auto found = trawl(words, {"MOJEEK_API_KEY=s3cr3t"});
  EXPECT_EQ(found.status, 3);
  EXPECT_EQ(lines_of(found).size(), 2U);
  EXPECT_THAT(found.err, HasSubstr("it refuses the key; check MOJEEK_API_KEY"));
  ASSERT_EQ(mojeek.log().size(), 1U);
  EXPECT_EQ(mojeek.log()[0]["api_key"], "s3cr3t");
  EXPECT_THAT(found.out + found.err + read_file(folder.path() / "trawl.db"), Not(HasSubstr("s3cr3t")));
}

TEST_F(MainJob, RetriesCountAgainstTheBudgetOfQueries) {
  const LocalServer engine([](const Call&) { return Served{"", 503}; });
  EXPECT_EQ(trawl(on_loopback({"discover", "--engine", "searxng=" + engine.origin(), "--max-queries", "2"})).status, 1);
  EXPECT_EQ(engine.log().size(), 2U);
}

TEST_F(MainJob, BudgetsAreHard) {
  auto words = discovery();
  words.insert(words.end(), {"--max-queries", "1", "--max-pages", "3", "--render", "never"});
  EXPECT_THAT(trawl(words).err, HasSubstr("--max-pages raises it"));
  const auto log = web.server().log();
  EXPECT_EQ(std::count_if(log.begin(), log.end(), [](auto& call) { return call.host == "127.0.0.1"; }), 1);
  EXPECT_EQ(std::count_if(log.begin(), log.end(),
                          [](auto& call) { return call.host != "127.0.0.1" && call.path != "/robots.txt"; }),
            3);
}

TEST_F(MainJob, DiscoverWorksByItsOwnNameAndNamesANextCommandThatWorks) {
  const auto found = Running({built("discover"), "--domain", "airfares", "--seed", web.sites().front().url("/"),
                              "--allow-private", "--delay", "0", "--db", "my fares.db"},
                             folder.path())
                         .finish();
  ASSERT_THAT(found.err, HasSubstr("Next: "));
  const auto next = Running({"sh", "-c", found.err.substr(found.err.find("Next: ") + 6)}, folder.path()).finish();
  EXPECT_EQ(next.status, 0) << next.err;
  EXPECT_THAT(next.out, HasSubstr("USD"));
}

using Demo = TrawlTest;

TEST_F(Demo, EndsWithTheMergedFares) {
  const auto demo = trawl({"demo"}, {"TRAWL_DB=mine.db"});
  EXPECT_EQ(demo.status, 0) << demo.err;
  EXPECT_THAT(demo.out, HasSubstr("$ trawl discover --domain airfares"));
  EXPECT_THAT(demo.out, testing::ContainsRegex("USD +[a-z]+.localhost \\+[0-9]\n$"));
  EXPECT_THAT(demo.err, HasSubstr("9 records from 7 of 8 sources"));
  EXPECT_TRUE(is_empty(folder.path()));
}

TEST_F(Demo, ServesAndPrintsCommandsThatWorkWhenPasted) {
  auto server = start({"demo", "--serve"});
  ASSERT_TRUE(eventually([&] { return server.output_so_far().ends_with("\n\n"); }));
  const auto pasted = Running({"sh", "-c", server.output_so_far()}, "/", {"TRAWL_DELAY=0"}).finish();
  EXPECT_THAT(pasted.err, HasSubstr("9 records from 7 of 8 sources"));
  EXPECT_THAT(pasted.err, Not(HasSubstr("error")));
  server.signal(SIGINT);
  EXPECT_EQ(server.finish().status, 0);
}

}  // namespace
}  // namespace trawl
