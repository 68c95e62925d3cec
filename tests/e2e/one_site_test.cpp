#include "app/demo/local_server.h"
#include "tests/support/trawl_test.h"

namespace trawl {
namespace {

/// 300 licences in three towns, of which a search shows the first `cap`, and never says how many there are.
class OneSite : public TrawlTest {
 protected:
  Served serve(const Call& call) const {
    if (call.path == "/") {
      return {"<form action=/s><p><label>Holder <input name=holder></label><p><label>Town <select name=town>" +
              any_town + "<option>Dover<option>Epsom<option>Grays</select></label><p><button>Search</button></form>"};
    }
    std::string cards;
    int shown = 0;
    for (int number = first; number < 300 && shown < cap; ++number) {
      const auto holder = fmt::format("{} {}", number % 2 == 0 ? "Smith" : "Patel", number);
      const std::string town = std::array{"Dover", "Epsom", "Grays"}[number % 3];
      if (!contains(holder, call["holder"]) || !contains(town, call["town"])) continue;
      cards += fmt::format("<div class=card><h3>{}</h3><dl><dt>Reference<dd>L-{}<dt>Town<dd>{}</dl></div>", holder,
                           number, town);
      ++shown;
    }
    return {shown == 0 ? "<p>No licences found." : "<main>" + cards + "</main>"};
  }

  Finished query(const std::string& condition) const {
    return trawl(
        {"query", site.origin() + "/", condition, "--allow-private", "--delay", "0", "--render", "never", "--json"});
  }

  std::string any_town = "<option value=''>All";
  int cap = 1000, first = 0;
  LocalServer site{[this](const Call& call) { return serve(call); }};
};

TEST_F(OneSite, AChoiceWithNoAnyIsAskedForEachOption) {
  any_town = "";
  const auto records = lines_of(query("holder=Smith"), "record");
  ASSERT_EQ(records.size(), 150U);
  EXPECT_EQ(records.front().at("fields"), (Json{{"reference", "L-0"}, {"title", "Smith 0"}, {"town", "Dover"}}));
  EXPECT_EQ(lines_of(query("holder=Nobody"), "source").at(0).at("outcome"), "empty");
}

TEST_F(OneSite, ASilentCapIsToldFromARoundCountAndMarksNothingGone) {
  EXPECT_EQ(lines_of(query("town=Dover"), "source").at(0).at("outcome"), "complete");
  cap = 75;
  first = 10;
  const auto answer = query("town=Dover");
  EXPECT_EQ(lines_of(answer, "source").at(0).at("outcome"), "capped");
  EXPECT_THAT(lines_of(answer, "change"), IsEmpty());
}

}  // namespace
}  // namespace trawl
