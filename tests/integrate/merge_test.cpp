#include "integrate/merge/merge.h"

#include "core/domain/pack_file.h"
#include "integrate/merge/merged_record.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

class MergeTest : public testing::Test {
 protected:
  void offer(RowId source, const std::map<std::string, std::string>& texts) {
    Observation observation{.source = source, .id = std::ssize(offers) + 1};
    for (const auto& [name, text] : texts) {
      observation.fields[name] = pack.field(name) ? *read_value(*pack.field(name), text) : text_value(text);
    }
    observation.key = key_of(pack, observation.fields);
    offers.push_back(std::move(observation));
  }

  /// For each offer, the first that is of its record.
  std::vector<RowId> merged() {
    merge_observations(pack, offers, "USD");
    std::vector<RowId> records;
    records.reserve(offers.size());
    for (const auto& own : offers) records.push_back(own.record);
    return records;
  }

  Pack pack = load_pack("books");
  std::vector<Observation> offers;
};

TEST_F(MergeTest, BooksMergeByEitherIsbnAndElseByLikeness) {
  offer(1, {{"title", "Emma"}, {"author", "Jane Austen"}, {"isbn", "0141439580"}});
  offer(2, {{"title", "Emma (Penguin Classics)"}, {"isbn", "978-0-14-143958-7"}});
  offer(3, {{"title", "EMMA"}, {"author", "Austen, J."}});
  offer(4, {{"title", "Emma"}, {"author", "Jane Smith"}});
  offer(3, {{"title", "Emma"}, {"author", "Jane Austen"}, {"year", "1999"}});
  EXPECT_THAT(merged(), AnyOf(ElementsAre(1, 1, 1, 4, 5), ElementsAre(1, 1, 3, 4, 1)));
}

TEST_F(MergeTest, EditionsStayApartAndABookThatFitsTwoJoinsNeither) {
  offer(1, {{"title", "Organic Chemistry"}, {"author", "Clayden"}, {"isbn", "9780199270293"}});
  offer(2, {{"title", "Organic Chemistry"}, {"author", "Clayden"}, {"isbn", "9780198503460"}});
  offer(3, {{"title", "Organic Chemistry"}, {"author", "Clayden"}});
  offer(1, {{"title", "Linear Algebra Done Right, 2nd Edition"}});
  offer(2, {{"title", "Linear Algebra Done Right, Third Edition"}});
  offer(3, {{"title", "Linear Algebra Done Right (2nd ed.)"}});
  offer(1, {{"title", "Middlemarch"}, {"year", "1994"}});
  offer(2, {{"title", "Middlemarch"}, {"year", "2003"}});
  EXPECT_THAT(merged(), ElementsAre(1, 2, 3, 4, 5, 4, 7, 8));
}

TEST_F(MergeTest, ModelsOfOneLineStayApart) {
  for (const auto* title : {"Phone 15 512GB", "Galaxy S23+ 128GB", "Pixel 7 256GB"}) offer(1, {{"title", title}});
  for (const auto* title : {"Phone 15 Pro (512 GB)", "Galaxy S23 (128 GB)", "Pixel 7 (128 GB)", "Pixel 7 (256 GB)"}) {
    offer(2, {{"title", title}});
  }
  EXPECT_THAT(merged(), ElementsAre(1, 2, 3, 4, 5, 6, 3));
}

TEST_F(MergeTest, SalariesOfDifferentPeriodsAreComparedInOne) {
  pack = load_pack("jobs");
  offer(1, {{"salary", "$40"}, {"salary_period", "hour"}, {"currency", "USD"}});
  offer(1, {{"salary", "$60,000"}, {"salary_period", "year"}, {"currency", "USD"}});
  const Pricing yearly{.currency = "USD", .period = "year"};
  EXPECT_EQ(yearly.amount(offers[0].fields, *pack.money_field()), 83'200);
  EXPECT_TRUE(is_cheaper(pack, yearly, offers[1].fields, offers[0].fields));
}

TEST_F(MergeTest, OneFlightOnOneDayInOneCabinIsOneRecord) {
  pack = load_pack("airfares");
  const auto flight = [&](RowId source, std::map<std::string, std::string> own) {
    own.insert(
        {{"depart_date", "2027-03-14"}, {"airline", "United"}, {"depart_time", "08:00"}, {"arrive_time", "11:00"}});
    offer(source, own);
  };
  flight(1, {{"flight_number", "UA1"}, {"cabin", "economy"}});
  flight(2, {{"flight_number", "UA1"}});
  flight(3, {{"flight_number", "UA1"}, {"cabin", "business"}});
  flight(4, {{"flight_number", "UA1"}, {"depart_date", "2027-03-15"}});
  flight(5, {{"depart_date", "2027-03-15"}});
  flight(6, {{"depart_date", "2027-03-15"}, {"depart_time", "08:05"}});
  EXPECT_THAT(merged(), ElementsAre(1, 1, 3, 4, 4, 6));
}

TEST_F(MergeTest, AFlightFromACityIsTheOneFromItsAirport) {
  pack = load_pack("airfares");
  const Fields bare{{"flight_number", text_value("CA1")}, {"depart_date", text_value("2027-03-14")}};
  auto from_daxing = bare;
  from_daxing["origin"] = text_value("PKX");
  EXPECT_EQ(key_of(pack, bare, {{"origin", text_value("PEK")}}), key_of(pack, from_daxing));
  EXPECT_NE(key_of(pack, bare, {{"origin", text_value("CAN")}}), key_of(pack, from_daxing));
}

TEST_F(MergeTest, CarsOfOneModelAreOneOnlyWithOneMileage) {
  pack = load_pack("automobiles");
  offer(1, {{"title", "2019 Toyota Camry LE"}, {"mileage", "41,200"}});
  offer(2, {{"title", "2019 Toyota Camry LE"}, {"mileage", "41,200"}});
  offer(3, {{"title", "2019 Toyota Camry LE"}, {"mileage", "41,900"}});
  offer(4, {{"title", "2019 Toyota Camry LE"}});
  EXPECT_THAT(merged(), ElementsAre(1, 1, 3, 4));
}

TEST_F(MergeTest, TakesTheLowestOfferWithinOneCurrencyAndTheBelievedValueForTheRest) {
  const auto book = [&](RowId source, const char* price, const char* currency, const char* year) {
    offer(source, {{"isbn", "9780199270293"}, {"price", price}, {"currency", currency}, {"year", year}});
  };
  book(1, "200", "USD", "1999");
  book(2, "300", "USD", "2012");
  book(3, "90", "EUR", "2012");
  merged();
  const auto record = merged_record(pack, offers, {"USD"});
  EXPECT_EQ(text_of(record.fields, "price") + text_of(record.fields, "currency") + text_of(record.fields, "year"),
            "200USD2012");
  EXPECT_EQ(record.offers[record.origins.at("year")].source, 2);
  EXPECT_EQ(text_of(merged_record(pack, offers, {"USD", {{"EUR", 1.1}}}).fields, "currency"), "EUR");
}

}  // namespace
}  // namespace trawl
