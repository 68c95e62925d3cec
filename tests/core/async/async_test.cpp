#include "core/async/semaphore.h"
#include "core/async/task_group.h"
#include "core/async/workers.h"
#include "core/base/scope_exit.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

using namespace std::chrono_literals;

Task<int> one() { co_return 1; }

TEST(Task, AMillionImmediateResultsNeedNoStack) {
  const auto sum = []() -> Task<int> {
    int total = 0;
    for (int count = 0; count < 1'000'000; ++count) total += co_await one();
    co_return total;
  };
  EXPECT_EQ(Loop().run(sum()), 1'000'000);
}

TEST(TaskGroup, AnErrorCancelsTheOthersAndIsThrownOnceTheyHaveEnded) {
  bool unwound = false;
  const auto sleeper = [&]() -> Task<> {
    const ScopeExit note([&] { unwound = true; });
    co_await sleep_for(1h);
  };
  const auto body = [&](TaskGroup& group) -> Task<> {
    group.spawn(sleeper());
    co_await sleep_for(1ms);
    throw Error("it broke");
  };
  EXPECT_EQ(error_of([&] { Loop().run(TaskGroup::run(body)); }), "it broke");
  EXPECT_TRUE(unwound);
}

TEST(TaskGroup, ATimeLimitCancelsOnlyWhatIsLate) {
  Loop loop;
  EXPECT_FALSE(loop.run(finishes_within(5ms, sleep_for(1h))));
  EXPECT_TRUE(loop.run(finishes_within(1h, sleep_for(1ms))));
}

TEST(Semaphore, ServesInOrderAndSkipsAWaiterThatGaveUp) {
  Semaphore gate(1);
  std::vector<int> order;
  const auto pass = [&](int number) -> Task<> {
    const auto permit = co_await gate.acquire();
    order.push_back(number);
    co_await sleep_for(20ms);
  };
  const auto impatient = [&]() -> Task<> { co_await finishes_within(1ms, pass(2)); };
  Loop().run(TaskGroup::run([&](TaskGroup& group) -> Task<> {
    group.spawn(pass(1));
    group.spawn(impatient());
    group.spawn(pass(3));
    co_await pass(4);
  }));
  EXPECT_THAT(order, ElementsAre(1, 3, 4));
}

TEST(Workers, ComputeOnAnotherThreadAndPassErrorsBack) {
  Loop loop;
  Workers workers(2);
  EXPECT_NE(loop.run(workers.compute([] { return std::this_thread::get_id(); })), std::this_thread::get_id());
  EXPECT_EQ(error_of([&] { loop.run(workers.compute([] { throw Error("far away"); })); }), "far away");
}

}  // namespace
}  // namespace trawl
