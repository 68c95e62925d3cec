#include "integrate/query/translation.h"

#include "classify/fields/matcher.h"
#include "core/domain/pack_file.h"
#include "core/html/parser.h"
#include "core/html/submission.h"
#include "core/text/ascii.h"
#include "core/url/percent.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

class TranslationTest : public testing::Test {
 protected:
  /// For each submission that the query takes, its query string, or else why there is none.
  std::vector<std::string> sent(const std::string& controls, const std::vector<std::string>& conditions) const {
    const auto page = parse_html("<form>" + controls, parse_url("http://example.com/"));
    const auto form = forms_of(page).at(0);
    MappedSource source{.source = learn_source(page, form, extract_schema(page, form))};
    source.mappings = AttributeMatcher(pack).match(source.source.schema);
    std::vector<std::string> submissions;
    for (const auto& part : split_query(source, parse_query(pack, conditions))) {
      const auto result = translate(pack, source, form, {part});
      auto filled = form;
      if (const auto* translation = std::get_if<Translation>(&result)) {
        EXPECT_TRUE(apply_settings(filled, translation->settings));
        submissions.push_back(percent_decode(*submission_request(page, filled, nullptr)->url.query));
      } else {
        submissions.push_back(std::get<Ending>(result).detail);
      }
    }
    return submissions;
  }

  std::string refusal(const std::string& condition) const {
    return error_of([&] { parse_query(pack, {condition}); });
  }

  Pack pack = load_pack("airfares");
};

TEST_F(TranslationTest, SpellsAPlaceAsTheBoxWantsIt) {
  EXPECT_THAT(sent("From (airport code)<input name=a>Arrival city<input name=b>", {"origin=Boston", "destination=SFO"}),
              ElementsAre("a=BOS&b=San+Francisco"));
  EXPECT_THAT(sent("出发城市<input name=a>", {"origin=Boston"}), ElementsAre("a=波士顿"));
}

TEST_F(TranslationTest, UsesARangeForTwoDatesAndASelectorForOneField) {
  pack = load_pack("hotels");
  EXPECT_THAT(sent("Dates <input type=date name=a> to <input type=date name=b>",
                   {"check_in=2027-03-14", "check_out=2027-03-16"}),
              ElementsAre("a=2027-03-14&b=2027-03-16"));
  pack = load_pack("books");
  EXPECT_THAT(sent("Search by <select name=by><option value=t>Title<option value=a>Author</select><input name=q>",
                   {"author=Austen", "title=Emma"}),
              ElementsAre("by=a&q=Austen"));
  EXPECT_THAT(sent("<p>First name<input name=f><p>Last name<input name=l>", {"author=Jane Austen"}),
              ElementsAre("f=&l=Austen"));
  EXPECT_THAT(sent("<input name=q>", {"isbn=0-14-143958-0"}), ElementsAre("q=9780141439587"));
}

TEST_F(TranslationTest, AsksOnceForEachOfACitysAirportsThatIsOffered) {
  const std::string select =
      "From<select name=a><option value=1>Boston<option value=2>New York JFK<option value=3>Newark (EWR)<option "
      "value=4>London</select>";
  EXPECT_THAT(sent(select, {"origin=New York"}), ElementsAre("a=2", "a=3"));
  EXPECT_THAT(sent(select, {"origin=London"}), ElementsAre("a=4"));
  EXPECT_THAT(sent(select, {"origin=Paris"}), ElementsAre("its form offers no origin Paris"));
}

TEST_F(TranslationTest, SetsWhatTheQueryLeavesUnsaid) {
  const std::string form =
      "From<input name=a><p><input type=radio name=t value=r checked>Round trip<input type=radio name=t value=o>One "
      "way</p>"
      "Return<input name=r placeholder=DD/MM/YYYY>Adults<select name=n><option>1<option selected>2</select>";
  EXPECT_THAT(sent(form, {"origin=BOS"}), ElementsAre("a=BOS&t=o&r=&n=1"));
  EXPECT_THAT(sent(form, {"origin=BOS", "return_date=2027-03-04", "adults=2"}),
              ElementsAre("a=BOS&t=r&r=04/03/2027&n=2"));
}

TEST_F(TranslationTest, AOneWayQueryLeavesNoReturnAndNoNarrowingBehind) {
  EXPECT_THAT(sent("From<input name=a>Return date<input name=r value=01/16/2027><label><input type=checkbox name=o>One "
                   "way only</label>"
                   "<label><input type=checkbox name=n checked>Nonstop only</label>",
                   {"origin=BOS"}),
              ElementsAre("a=BOS&r=&o=on"));
  EXPECT_THAT(
      sent("From<input name=a>Return<select name=r><option>16 Jan 2027<option>17 Jan 2027</select>", {"origin=BOS"}),
      ElementsAre("its form needs a return_date"));
}

TEST_F(TranslationTest, KeepsHiddenPartnersInStep) {
  EXPECT_THAT(sent("From<input name=a><input type=hidden name=hdnFromCode value=SEA>Depart<input type=date "
                   "name=d><input type=hidden name=dep value=19/01/2027>"
                   "<input type=hidden name=tripType value=RoundTrip><input type=hidden name=source value=home>",
                   {"origin=BOS", "depart_date=2027-03-04"}),
              ElementsAre("a=BOS&hdnFromCode=BOS&d=2027-03-04&dep=04/03/2027&tripType=OneWay&source=home"));
}

TEST_F(TranslationTest, ChoosesTheOptionThatIsPlainlyMeant) {
  EXPECT_THAT(sent("To<select name=t><option value=1>San Francisco - Oakland (OAK)<option value=2>San Francisco Intl "
                   "(SFO)</select>"
                   "Cabin<select name=c><option value=b>Basic Economy<option value=e>Economy / Coach</select>"
                   "<p><select name=x><option value=1>1 adult<option value=2>2 adults</select>",
                   {"destination=SFO", "adults=2"}),
              ElementsAre("t=2&c=e&x=2"));
  EXPECT_THAT(sent("出發地<input name=a>", {"origin=CAN"}), ElementsAre("a=廣州"));
}

TEST_F(TranslationTest, RefusesWhatWouldBringOtherRecords) {
  const std::string form = "From<input name=a>Date<input type=date name=d>";
  EXPECT_THAT(sent(form, {"price<=100"}), ElementsAre("its form takes none of the conditions"));
  EXPECT_THAT(sent(form, {"origin=BOS", "depart_date>=2027-03-04"}),
              ElementsAre("its form takes one depart_date, not a range"));
}

TEST_F(TranslationTest, AWrongConditionIsAnErrorThatHelps) {
  EXPECT_EQ(refusal("depart_date=2027-02-30"), R"(depart_date: "2027-02-30" is not a date; February 2027 has 28 days)");
  EXPECT_THAT(refusal("depart_date=03/04/2027"), HasSubstr("write it as YYYY-MM-DD"));
  EXPECT_THAT(refusal("orign=BOS"), HasSubstr(R"(did you mean "origin"?)"));
  EXPECT_THAT(refusal("origin=Bostn"), HasSubstr(R"(did you mean "Boston"?)"));
  EXPECT_THAT(refusal("price<=cheap"), HasSubstr("is not a number"));
  EXPECT_THAT(refusal("origin>=BOS"), HasSubstr("no order"));
  EXPECT_THAT(refusal("Boston"), HasSubstr("is no condition"));
}

}  // namespace
}  // namespace trawl
