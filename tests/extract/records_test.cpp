#include "core/domain/pack_file.h"
#include "core/html/parser.h"
#include "core/text/ascii.h"
#include "extract/records/notices.h"
#include "extract/records/result_page.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

class RecordsTest : public testing::Test {
 protected:
  static Document page_of(std::string_view html) { return parse_html(html, parse_url("http://example.com/r?p=2")); }

  /// Each record as the values of `names`.
  std::vector<std::string> flights(std::string_view html,
                                   std::string_view names = "flight_number depart_time arrive_time price") const {
    std::vector<std::string> lines;
    for (const auto& record : read_result_page(page_of(html), &matcher).records) {
      std::vector<std::string> values;
      for (const auto name : split(names, " ")) values.push_back(text_of(record.fields, name));
      lines.push_back(join(values, " "));
    }
    return lines;
  }

  Notice notice(std::string_view html, std::string_view usual = {}) const {
    return read_notice(page_of(html), &pack, usual);
  }

  Pack pack = load_pack("airfares");
  FieldMatcher matcher{pack};
};

TEST_F(RecordsTest, ElectsTheResultsOverASidebar) {
  EXPECT_THAT(flights("<aside><p>Deal: AA 9 to Miami $59</p></aside><main><div><b>UA 12</b> 8:00 am – 1:05 pm "
                      "<i>$1,210.50</i></div>"
                      "<div>Advert</div><div><b>DL34</b> 9:00 am – 12:00 pm <i>$99</i></div></main>"),
              ElementsAre("UA12 08:00 13:05 1210.5", "DL34 09:00 12:00 99"));
}

TEST_F(RecordsTest, SeparatesRecordsThatNoElementWraps) {
  EXPECT_THAT(flights("<dl><dt>UA12<dd>08:00 09:00<dd>$10<dt>UA13<dd>10:00 11:00<dd>$20</dl>"),
              ElementsAre("UA12 08:00 09:00 10", "UA13 10:00 11:00 20"));
  EXPECT_THAT(flights("<p>$10<p>08:00 09:00 UA12<p>$20<p>10:00 11:00 UA13"),
              ElementsAre("UA12 08:00 09:00 10", "UA13 10:00 11:00 20"));
}

TEST_F(RecordsTest, ReadsALoneRecordAConnectionAndOneThatIsSoldOut) {
  EXPECT_THAT(flights("<h1>Fares from $5</h1><ul><li>UA12 08:00 09:00 $10</ul>"), ElementsAre("UA12 08:00 09:00 10"));
  EXPECT_THAT(flights("<ul><li><p>UA1 BOS 08:00 DEN 10:00<p>UA2 DEN 11:00 SFO 13:00<p>$300<li><p>UA3 BOS 09:00 SFO "
                      "12:00<p>Sold out</ul>",
                      "flight_number origin destination arrive_time price"),
              ElementsAre("UA1+UA2 BOS SFO 13:00 300", "UA3 BOS SFO 12:00 "));
}

TEST_F(RecordsTest, TellsThePriceFromOtherAmountsAndTheFlightFromItsAircraft) {
  EXPECT_THAT(flights("<p>A320 <s>$300</s> Save $50 · Bags $35 · <b>$250</b> Delta flight 410 7:00 9:00</p>",
                      "flight_number aircraft airline price currency"),
              ElementsAre("DL410 A320 Delta Air Lines 250 USD"));
}

TEST_F(RecordsTest, TakesNamesFromTableHeadings) {
  EXPECT_THAT(
      flights("<table><tr><th>Arrives<th>Departs<th>Flight<th>Price (EUR)<tr><td>11:00<td>08:00<td>LH400<td>1.204,50"
              "<tr><td>12:00<td>09:00<td>LH402<td>99</table>",
              "depart_time arrive_time price currency"),
      ElementsAre("08:00 11:00 1204.5 EUR", "09:00 12:00 99 EUR"));
}

TEST_F(RecordsTest, ARowThatPricesSeveralCabinsIsARecordForEach) {
  EXPECT_THAT(flights("<table><tr><th>Flight<th>Departs<th>First<th>Economy<tr><td>UA1<td>08:00<td>$900<td>$200"
                      "<tr><td>UA2<td>09:00<td>$950<td>Sold out</table>",
                      "flight_number cabin price"),
              ElementsAre("UA1 first 900", "UA1 economy 200", "UA2 first 950"));
  EXPECT_THAT(
      flights("<div>UA1 08:00 <button>$200 Economy</button><button>$900 Business</button></div>", "cabin price"),
      ElementsAre("economy 200", "business 900"));
}

TEST_F(RecordsTest, TakesTheTotalInTheCurrencyThatThePageStates) {
  EXPECT_THAT(
      flights("<p>All prices are in Canadian dollars.<table><tr><th>Flight<th>Departs<th>Base fare<th>Taxes<th>Total"
              "<tr><td>AC1<td>08:00<td>$185<td>$45<td>$230</table>",
              "price currency"),
      ElementsAre("230 CAD"));
  EXPECT_THAT(flights("<div><p>MU1 08:00<p>已减¥20<p><dfn>¥</dfn>386起</div>", "price"), ElementsAre("386"));
}

TEST_F(RecordsTest, HeedsCaptionsButNotWordsThatFollowTheirValues) {
  EXPECT_THAT(flights("<p>UA1 Duration 3:25 Departs 17:15 Arrives 20:40 Gate B12 CO2 operated as AS 3321 $5"),
              ElementsAre("UA1 17:15 20:40 5"));
  EXPECT_THAT(flights("<p>MU1 08:00 起飞 11:00 到达 ¥5"), ElementsAre("MU1 08:00 11:00 5"));
}

TEST_F(RecordsTest, ReadsChinese) {
  EXPECT_THAT(flights("<div>東方航空MU5101 空客330 08:00 北京首都機場 10:15 上海虹橋機場 直飛 ¥1,280起</div>",
                      "flight_number airline origin destination stops price currency"),
              ElementsAre("MU5101 China Eastern Airlines PEK SHA 0 1280 CNY"));
}

TEST_F(RecordsTest, AdvertisedRoutesAreNoFlights) {
  EXPECT_THAT(flights("<ul><li><b>Boston to Miami</b> from $59<li><b>Denver to Seattle</b> from $79<li><b>Austin to "
                      "Tampa</b> from $89</ul>"),
              IsEmpty());
}

TEST_F(RecordsTest, WithNoPackFindsTheListAndAlignsItsColumns) {
  std::string html =
      "<ul><li><a href=/>Home</a><li><a href=/>Shop</a><li><a href=/>Help</a></ul><p>Showing 11-13 of 1,204</p><div>";
  for (const auto* tea : {"Assam", "Sencha", "Oolong"}) {
    html += fmt::format("<h3><a href=/{0}>{0}</a></h3><p>A fine {0} leaf</p>", tea);
  }
  const auto result = read_result_page(page_of(html + "</div>"), nullptr);
  ASSERT_EQ(result.records.size(), 3U);
  EXPECT_EQ(result.records[1].text, "Sencha A fine Sencha leaf");
  EXPECT_EQ(text_of(result.records[2].fields, "title"), "Oolong");
  EXPECT_EQ(text_of(result.records[2].fields, "field_1"), "A fine Oolong leaf");
  EXPECT_EQ(text_of(result.records[2].fields, "url"), "http://example.com/Oolong");
  EXPECT_EQ(result.total, 1204);
}

TEST_F(RecordsTest, FindsTheNextPageAndNotTheNextDay) {
  const auto next = [](std::string_view html) {
    const auto paging = read_paging(page_of(html));
    return paging.next ? paging.next->target() : paging.has_more ? "more" : "none";
  };
  EXPECT_EQ(next("<a href=?d=2>Next day ›</a><a href=?p=3>下一頁</a>"), "/r?p=3");
  EXPECT_EQ(next("<a href=?p=1>1</a> <b>2</b> <a href=?p=3>3</a> <a href=?p=4>4</a>"), "/r?p=3");
  EXPECT_EQ(next("<a href=?d=2>Next day</a><a href=# class=disabled>Next</a>"), "none");
  EXPECT_EQ(next("<a href='javascript:page(3)'>Next</a>"), "more");
  EXPECT_EQ(next("<b>1</b> <a href='javascript:page(2)'>2</a>"), "more");
  EXPECT_EQ(next("<button>Show more flights</button>"), "more");
  EXPECT_EQ(next("$390.00 <a href=?p=1>1</a> <b>2</b>"), "none");
}

TEST_F(RecordsTest, TellsAnEmptyResultFromASearchThatFailed) {
  EXPECT_EQ(notice("<p>No flights on that day."), Notice::no_results);
  EXPECT_EQ(notice("<p>暫無航班"), Notice::no_results);
  EXPECT_EQ(notice("<p>Invalid date. No flights found."), Notice::rejected);
  EXPECT_EQ(notice("<p>Please select a route</p><p>No results", "Please select a route"), Notice::no_results);
  EXPECT_EQ(notice("<p>No flight change fees!"), Notice::none);
  EXPECT_EQ(notice("<p>Please verify you are human"), Notice::bot_check);
  EXPECT_EQ(notice("<form><input name=u><input type=password></form>"), Notice::login_wall);
}

}  // namespace
}  // namespace trawl
