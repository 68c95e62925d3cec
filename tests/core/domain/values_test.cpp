#include "core/domain/dates.h"
#include "core/domain/numbers.h"
#include "core/domain/pack_file.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

TEST(Dates, AreReadOnlyWhereTheyCanMeanOneDay) {
  for (const auto* text : {"2027-03-14", "2027年3月14日", "14/03/2027", "3/14/2027", "Sun, 14th March 2027",
                           "Mar. 14, 2027", "14MAR2027"}) {
    EXPECT_THAT(dates_in(text), ElementsAre(Date{2027, 3, 14})) << text;
  }
  EXPECT_THAT(dates_in("03/04/2027, at market 5"), IsEmpty());
}

TEST(Dates, FormatsComeFromHintsAndFromTellingExamples) {
  EXPECT_EQ(date_format_in("Depart (dd/mm/yy)"), "DD/MM/YY");
  EXPECT_EQ(date_format_in("e.g. 03.24.2027"), "MM.DD.YYYY");
  EXPECT_EQ(date_format_in("03/04/2027"), std::nullopt);
  EXPECT_EQ(format_date({2027, 3, 4}, "D MMM YY, MM/DD"), "4 Mar 27, 03/04");
}

TEST(Times, ComeOutOnThe24HourClock) {
  EXPECT_EQ(read_time("12:05 AM"), "00:05");
  EXPECT_EQ(read_time("12:05p"), "12:05");
  EXPECT_EQ(read_time("下午3:20"), "15:20");
  EXPECT_EQ(read_time("24:10"), std::nullopt);
}

TEST(Numbers, AreReadInEitherConvention) {
  const std::pair<const char*, double> cases[] = {{"$1,234.50", 1234.5}, {"1.234,5 €", 1234.5}, {"3.350", 3350},
                                                  {"12,99", 12.99},      {"1 189", 1189},       {"$ 129 .99", 129.99}};
  for (const auto& [text, number] : cases) EXPECT_EQ(read_number(text), number) << text;
  EXPECT_EQ(read_currency("$5", "en-ca"), "CAD");
  EXPECT_EQ(read_currency("US$5", "zh-tw"), "USD");
  EXPECT_EQ(read_currency("5美元"), "USD");
  EXPECT_EQ(read_currency("¥5"), "CNY");
}

TEST(ValueList, NarrowsACityByItsAirport) {
  const auto airports = load_pack("airfares").field("origin")->list;
  EXPECT_THAT(airports->resolve("new york"), ElementsAre("JFK", "LGA", "EWR"));
  const std::pair<const char*, const char*> cases[] = {{"New York (LGA)", "LGA"},
                                                       {"上海虹橋", "SHA"},
                                                       {"LOS ANGELES", "LAX"},
                                                       {"xna", "XNA"},
                                                       {"Portland (PWM)", "PWM"}};
  for (const auto& [text, code] : cases) EXPECT_THAT(airports->resolve(text), ElementsAre(code)) << text;
  EXPECT_THAT(airports->resolve("Atlantis"), IsEmpty());
}

}  // namespace
}  // namespace trawl
