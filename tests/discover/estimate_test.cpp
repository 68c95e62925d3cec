#include "discover/coverage/estimate.h"

#include "bench/web/chance.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

TEST(CaptureRecapture, ItsIntervalHoldsTheTruthThoughSomeAreFarEasierToCatch) {
  constexpr int population = 200;
  constexpr int occasions = 30;
  int holds = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Chance chance(seed);
    std::vector<int> captures;
    for (int individual = 0; individual < population; ++individual) {
      const double ease = 0.02 * std::exp(2.3 * chance.share());
      int times = 0;
      for (int occasion = 0; occasion < occasions; ++occasion) times += chance.of(ease);
      if (times > 0) captures.push_back(times);
    }
    const auto estimate = estimate_population(captures, occasions).value();
    holds += estimate.least <= population && population <= estimate.most;
    EXPECT_NEAR(estimate.likely, population, 40);
    EXPECT_LT(estimate.most, 2 * population);
  }
  EXPECT_GE(holds, 95);
}

TEST(CaptureRecapture, SaysNothingWithoutRecaptures) { EXPECT_FALSE(estimate_population(std::vector(50, 1), 10)); }

}  // namespace
}  // namespace trawl
