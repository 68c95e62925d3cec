#include "app/cli/table.h"

#include "tests/support/testing.h"

namespace trawl {
namespace {

const Row headings{"flight_number", "origin", "note", "airline", "price"};
const std::vector<Row> rows{{"MU1", "PEK", "", "东方航空", "9.00 CNY"},
                            {"AA22", "PEK", "", "American Airlines", "120.00 USD"}};

TEST(Table, LinesUpWideCharactersAndNumbers) {
  EXPECT_EQ(format_table(headings, rows, 0),
            "flight_number  origin  airline                 price\n"
            "MU1            PEK     东方航空             9.00 CNY\n"
            "AA22           PEK     American Airlines  120.00 USD\n");
}

TEST(Table, FitsANarrowTerminal) {
  EXPECT_EQ(format_table(headings, rows, 34),
            "In every row: origin PEK\n"
            "flight\n"
            "number  airline              price\n"
            "MU1     东方航空          9.00 CNY\n"
            "AA22    American Airl…  120.00 USD\n");
}

}  // namespace
}  // namespace trawl
