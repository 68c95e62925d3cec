#include "core/learn/svm.h"

#include <algorithm>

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

TEST(Svm, LearnsEachClassAgainstTheRest) {
  const std::vector<Sample> samples{{features_of({"red", "a"}), 0},   {features_of({"red", "b"}), 0},
                                    {features_of({"green", "a"}), 1}, {features_of({"green", "c"}), 1},
                                    {features_of({"blue", "b"}), 2},  {features_of({"blue", "c"}), 2}};
  const auto bytes =
      LinearModel::serialize("colours", SvmTrainer(samples, 3, 10).train([](std::size_t) { return true; }));
  const LinearModel model(bytes, "colours");
  int expected = 0;
  for (const auto* colour : {"red", "green", "blue"}) {
    const auto margins = model.margins(features_of({colour, "unseen"}));
    EXPECT_EQ(std::max_element(margins.begin(), margins.end()) - margins.begin(), expected++);
  }
  EXPECT_THAT(error_of([&] { LinearModel(bytes, "shapes"); }), HasSubstr("no whole model"));
  EXPECT_THAT(error_of([&] { LinearModel(std::string_view(bytes).substr(0, 999), "colours"); }),
              HasSubstr("no whole model"));
}

}  // namespace
}  // namespace trawl
