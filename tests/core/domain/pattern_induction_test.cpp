#include "core/domain/pattern_induction.h"

#include <re2/re2.h>

#include "tests/support/testing.h"

namespace trawl {
namespace {

std::string found(const std::vector<std::string>& examples, const std::string& text) {
  std::string value;
  RE2::PartialMatch(text, '(' + induce_pattern(examples) + ')', &value);
  return value;
}

TEST(PatternInduction, KeepsWhatIsSharedAndWidensTheRest) {
  EXPECT_EQ(found({"UA 123", "BA 2490"}, "gate 12, flight LH400"), "LH400");
  EXPECT_EQ(found({"35 min", "5 min"}, "serves 4, 120 min"), "120 min");
  EXPECT_EQ(found({"89平米", "120.5平米"}, "3室 76平米"), "76平米");
}

TEST(PatternInduction, RefusesValuesThatAnyTextCouldBe) {
  for (const auto& examples :
       std::vector<std::vector<std::string>>{{"12", "7"}, {"red", "green"}, {"3 eggs", "2 onions"}}) {
    EXPECT_EQ(induce_pattern(examples), "");
  }
}

}  // namespace
}  // namespace trawl
