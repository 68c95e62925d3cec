#include "core/learn/svm.h"

#include <random>

#include "core/learn/calibration.h"
#include "core/learn/linear_model.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

FeatureVector features_of(std::initializer_list<const char*> tokens) {
  FeatureBuilder builder;
  for (const auto* token : tokens) builder.add(token);
  builder.close_group("words", 1);
  return std::move(builder).finish();
}

TEST(Svm, LearnsAPlaneThatSurvivesItsFile) {
  const SvmTrainer trainer({{features_of({"red", "a"})},
                            {features_of({"red", "b"})},
                            {features_of({"green", "a"})},
                            {features_of({"green", "b"})}});
  const auto plane = trainer.train([](std::size_t index) { return side_of(index < 2); });
  const auto bytes = LinearModel::serialize("colours", {plane}, "more");
  const LinearModel model(bytes);
  const auto red = features_of({"red", "unseen"});
  EXPECT_GT(margin_of(plane, red), 0);
  EXPECT_NEAR(model.margins(red).at(0), margin_of(plane, red), 0.01);
  EXPECT_LT(model.margins(features_of({"green", "unseen"})).at(0), 0);
  EXPECT_EQ(model.subject(), "colours");
  EXPECT_EQ(model.appendix(), "more");
  EXPECT_THAT(error_of([&] { LinearModel{std::string_view(bytes).substr(0, 999)}; }), HasSubstr("cut short"));
}

TEST(Svm, ACostlySampleOutvotesCheapOnes) {
  const auto same = features_of({"red"});
  const SvmTrainer trainer({{same, 50}, {same}, {same}, {same}});
  EXPECT_GT(margin_of(trainer.train([](std::size_t index) { return side_of(index == 0); }), same), 0);
}

TEST(Calibration, RecoversTheFactorBehindOutcomes) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  std::vector<HeldOutMargin> margins;
  while (margins.size() < 20'000) {
    const double margin = std::uniform_real_distribution(-2.0, 2.0)(random);
    margins.push_back({margin, std::bernoulli_distribution(logistic(3 * margin))(random)});
  }
  EXPECT_NEAR(log_odds_per_margin(margins), 3, 0.15);
  EXPECT_LT(calibration_error(margins, 3), 0.01);
  EXPECT_GT(calibration_error(margins, 1), 0.1);
}

}  // namespace
}  // namespace trawl
