#include <atomic>
#include <csignal>

#include "tests/support/site.h"
#include "tests/support/trawl_test.h"

namespace trawl {
namespace {

std::string form_with(std::string_view date = "type=date", std::string_view more = "") {
  return fmt::format(
      "<title>Flights</title><form action=/s>From<input name=from>To<input name=to>Date<input name=date {}>{}"
      "<button>Search flights</button></form>",
      date, more);
}

std::string flight(int number, std::string_view route = "BOS SFO") {
  return fmt::format("<li>UA{} {} 08:00 11:00 $200</li>", number, route);
}

/// One site, discovered with an ordinary form, and then queried.
class Outcomes : public TrawlTest {
 protected:
  Json ask(const Handler& search, const std::string& form = form_with(), const std::string& later_form = "") {
    std::atomic<bool> discovered = false;
    const LocalServer server(
        routed({{"/", [&](const Call&) { return Served{discovered && !later_form.empty() ? later_form : form}; }},
                {"/s", search}}));
    std::filesystem::remove(folder.path() / "trawl.db");
    EXPECT_EQ(lines_of(trawl(on_loopback({"discover", server.origin("air.localhost")}))).size(), 1U);
    discovered = true;
    result = trawl(on_loopback({"query", "origin=BOS", "destination=SFO", "depart_date=2027-03-04"}));
    const auto paths = paths_asked(server);
    searches = std::count(paths.begin(), paths.end(), "/s");
    return lines_of(result, "source").at(0);
  }

  std::string outcome_of(const Handler& search, const std::string& form = form_with(),
                         const std::string& later_form = "") {
    return ask(search, form, later_form).at("outcome");
  }

  Finished result;
  long searches = 0;
};

TEST_F(Outcomes, ASearchThatFailedIsNeverEmpty) {
  EXPECT_EQ(outcome_of(markup("No flights found.")), "empty");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(outcome_of(markup("No flights found.", 500)), "failed");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(outcome_of(markup("<h1>Welcome to our new site</h1>")), "broken");
  EXPECT_EQ(outcome_of(markup("Something went wrong. No flights found.")), "broken");
}

TEST_F(Outcomes, WallsAreBlockedAndLeftAlone) {
  EXPECT_EQ(outcome_of(markup("Please complete the CAPTCHA <script>location = '/s?solved'</script>")), "blocked");
  EXPECT_EQ(searches, 1);
  EXPECT_EQ(outcome_of(markup("<form method=post><input name=user><input type=password name=p></form>")), "blocked");
  EXPECT_EQ(searches, 1);
}

TEST_F(Outcomes, AnAnswerThatDoesNotDependOnTheQueryIsIgnored) {
  EXPECT_EQ(outcome_of(markup(flight(1, "JFK LAX") + flight(2, "DEN SEA"))), "ignored");
  EXPECT_EQ(outcome_of(markup(flight(1) + flight(2, "DEN SEA"))), "ignored");
  EXPECT_EQ(outcome_of(markup(flight(1, "") + flight(2, ""))), "ignored");
  EXPECT_EQ(outcome_of(markup("<h1>Flights on 9 May 2027</h1>" + flight(1))), "ignored");
  EXPECT_THAT(lines_of(result, "record"), IsEmpty());
}

TEST_F(Outcomes, AFormThatIsNoLongerASearchIsNotSubmitted) {
  EXPECT_EQ(
      outcome_of(markup(flight(1)), form_with(),
                 "<form action=/s method=post>Email<input type=email name=from><button>Subscribe</button></form>"),
      "broken");
  EXPECT_EQ(searches, 0);
  EXPECT_EQ(outcome_of(markup(flight(1)), form_with(), form_with("type=date", "<input type=password name=p>")),
            "blocked");
  EXPECT_EQ(searches, 0);
}

TEST_F(Outcomes, PagingEndsWhenAPageRepeatsAndAShortListIsCapped) {
  const auto source = ask([](const Call& call) {
    const int page = to_number<int>(call["p"]).value_or(1);
    return Served{fmt::format("<p>840 flights found</p><ul>{}</ul><a href='?p={}'>Next</a>", flight(std::min(page, 3)),
                              page + 1)};
  });
  EXPECT_EQ(source.at("outcome"), "capped");
  EXPECT_EQ(source.at("records"), 3);
  EXPECT_EQ(source.at("claimed"), 840);
  EXPECT_EQ(searches, 4);
}

TEST_F(Outcomes, AFailureOnALaterPageKeepsTheRecordsAndSaysSo) {
  const auto source = ask([](const Call& call) {
    return call["p"].empty() ? Served{flight(1) + "<a href=?p=2>Next</a>"} : Served{"", 502};
  });
  EXPECT_EQ(source.at("outcome"), "failed");
  EXPECT_EQ(source.at("records"), 1);
  EXPECT_EQ(result.status, 3);
}

TEST_F(Outcomes, AGuessedDateFormatCountsOnlyIfTheSiteConfirmsIt) {
  const auto site = [](const std::string& heading) {
    return [heading](const Call& call) {
      return Served{call["date"] == "03/04/2027" ? heading + flight(1) : "Invalid date"};
    };
  };
  EXPECT_EQ(outcome_of(site("<h1>March 4</h1>"), form_with("")), "complete");
  EXPECT_EQ(outcome_of(site("<h1>3 April</h1>"), form_with("")), "ignored");
  EXPECT_EQ(outcome_of(site(""), form_with("")), "unsupported");
}

TEST_F(Outcomes, NothingFoundForAGuessedDateFormatIsEmptyOnlyIfTheFormatWorks) {
  EXPECT_EQ(outcome_of(markup("No flights found."), form_with("")), "unsupported");
  const auto one_way_route = [](const Call& call) {
    return Served{call["from"] == "SFO" ? flight(1, "SFO BOS") : "No flights found."};
  };
  EXPECT_EQ(outcome_of(one_way_route, form_with("")), "empty");
}

TEST_F(Outcomes, RecordsUnderAHeadingForAnotherDayOrRouteAreLeftOut) {
  const auto days = [](const Call& call) {
    return Served{call["from"] != "BOS"
                      ? "No flights"
                      : fmt::format("<h3>March 3</h3><ul>{}</ul><h3>March 4</h3><ul>{}</ul><h3>Providence (PVD) to "
                                    "Oakland</h3><ul>{}</ul>",
                                    flight(1, ""), flight(2, ""), flight(3, ""))};
  };
  EXPECT_EQ(ask(days).at("records"), 1);
  EXPECT_THAT(result.out, HasSubstr("UA2"));
  EXPECT_EQ(outcome_of(markup("<p>No flights on March 4.</p><h2>March 5</h2><ul>" + flight(1))), "empty");
}

TEST_F(Outcomes, ResultsThatComeLaterAreWaitedFor) {
  const auto script = "<script>setTimeout(() => (r.innerHTML = '" + flight(1) + flight(2) + "'), 200)</script>";
  EXPECT_EQ(ask(markup("<ul id=r>0 flights found</ul>" + script)).at("records"), 2);
  EXPECT_EQ(ask(markup("<ul id=r>" + flight(1) + "Searching 40 airlines…</ul>" + script)).at("records"), 2);
  const auto waiting = [](const Call& call) {
    return Served{call["done"].empty() ? "<meta http-equiv=refresh content='0;url=?done=1'>Please wait" : flight(1)};
  };
  EXPECT_EQ(ask(waiting).at("records"), 1);
}

TEST_F(Outcomes, AFormThatAScriptSendsIsDrivenInTheBrowser) {
  const auto form = form_with() + R"(<ul></ul><script>document.forms[0].onsubmit = async (event) => {
    event.preventDefault();
    const reply = await fetch("/s?api=" + document.forms[0].from.value);
    document.querySelector("ul").innerHTML = reply.ok ? await reply.text() : "No flights found";
  }</script>)";
  EXPECT_EQ(
      outcome_of([](const Call& call) { return call["api"] == "BOS" ? Served{flight(1)} : Served{"", 404}; }, form),
      "complete");
  EXPECT_EQ(outcome_of([](const Call& call) { return Served{"", call["api"].empty() ? 404 : 500}; }, form), "failed");
}

TEST_F(Outcomes, AnInterruptedQueryPrintsWhatHasCome) {
  std::atomic<bool> over = false;
  const auto search = [&](const Call& call) {
    if (call.host == "slow.localhost") eventually([&] { return over.load(); });
    return Served{flight(1)};
  };
  const LocalServer server(routed({{"/", markup(form_with())}, {"/s", search}}));
  trawl(on_loopback({"discover", server.origin("quick.localhost"), server.origin("slow.localhost")}));
  auto running = start(on_loopback({"query", "origin=BOS", "destination=SFO"}));
  EXPECT_TRUE(eventually([&] { return contains(trawl({"sources"}).out, "complete"); }));
  running.signal(SIGINT);
  result = running.finish();
  over = true;
  EXPECT_EQ(result.status, 130);
  EXPECT_EQ(lines_of(result, "record").size(), 1U);
  EXPECT_THAT(values_of(lines_of(result, "source"), "outcome"), ElementsAre("complete", "failed"));
}

}  // namespace
}  // namespace trawl
