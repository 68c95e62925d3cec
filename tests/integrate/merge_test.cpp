#include "integrate/merge/merge.h"

#include "core/domain/pack_file.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

Observation offer(RowId record, RowId source, double price, const char* currency, const char* time = "08:00") {
  return {source,
          {{"price", number_value(price)}, {"currency", text_value(currency)}, {"depart_time", text_value(time)}},
          record};
}

TEST(Merge, OneFlightOnOneDayInOneCabinIsOneRecord) {
  const auto pack = load_pack("airfares");
  const auto identity = [&](RowId source, const char* number, const char* date, const char* cabin) {
    Observation observation{source, {{"flight_number", text_value(number)}}};
    if (*date) observation.fields["depart_date"] = text_value(date);
    if (*cabin) observation.fields["cabin"] = text_value(cabin);
    return identity_of(pack, observation);
  };
  EXPECT_EQ(identity(1, "UA1", "2027-03-14", "economy"), identity(2, "UA1", "2027-03-14", ""));
  EXPECT_NE(identity(1, "UA1", "2027-03-14", "business"), identity(2, "UA1", "2027-03-14", ""));
  EXPECT_NE(identity(1, "UA1", "2027-03-14", ""), identity(2, "UA1", "2027-03-15", ""));
  EXPECT_NE(identity(1, "UA1", "", ""), identity(2, "UA1", "", ""));
  EXPECT_NE(identity(1, "410", "2027-03-14", ""), identity(2, "410", "2027-03-14", ""));
}

TEST(Merge, AFlightFromACityIsTheOneFromItsAirport) {
  const auto pack = load_pack("airfares");
  const Observation bare{1, {{"flight_number", text_value("CA1")}, {"depart_date", text_value("2027-03-14")}}};
  auto from_daxing = bare;
  from_daxing.fields["origin"] = text_value("PKX");
  EXPECT_EQ(identity_of(pack, bare, {{"origin", text_value("PEK")}}), identity_of(pack, from_daxing));
  EXPECT_NE(identity_of(pack, bare, {{"origin", text_value("CAN")}}), identity_of(pack, from_daxing));
}

TEST(Merge, TakesTheLowestOfferWithinOneCurrencyAndTheMajorityForTheRest) {
  const std::vector offers{offer(1, 1, 5, "GBP"), offer(2, 1, 300, "USD"), offer(2, 2, 200, "USD", "09:99"),
                           offer(2, 3, 9, "EUR"), offer(3, 1, 100, "USD")};
  std::vector<std::string> lines;
  for (const auto& record : merge_observations(load_pack("airfares"), offers, commonest_currency(offers))) {
    lines.push_back(fmt::format("{} {} {}", text_of(record.fields, "price"), text_of(record.fields, "currency"),
                                text_of(record.fields, "depart_time")));
  }
  EXPECT_THAT(lines, ElementsAre("100 USD 08:00", "200 USD 08:00", "5 GBP 08:00"));
}

}  // namespace
}  // namespace trawl
