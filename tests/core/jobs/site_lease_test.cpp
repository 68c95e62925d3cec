#include "core/jobs/site_lease.h"

#include "core/async/task_group.h"
#include "core/store/job_rows.h"
#include "tests/support/site.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

using namespace std::chrono_literals;

class SiteLeaseTest : public testing::Test {
 protected:
  Loop loop;
  TemporaryFolder folder;
  std::string path = folder.path() / "test.db";
  Store store{path};
  Fetcher fetcher{quick_settings()};
};

TEST_F(SiteLeaseTest, KeepsThePaceBetweenWorkersThatShareOnlyTheStore) {
  const LocalServer server(markup("page"));
  const auto url = url_at(server, "/");
  auto settings = quick_settings();
  settings.delay = 100ms;
  const auto worker = [&]() -> Task<> {
    Store own_store(path);
    Fetcher own_fetcher(settings);
    for (int page = 0; page < 3; ++page) {
      co_await SiteLease::hold(own_store, own_fetcher, site_of(url),
                               [&](SiteLease&) -> Task<> { co_await own_fetcher.get(url); });
    }
  };
  loop.run(TaskGroup::run([&](TaskGroup& group) {
    group.spawn(worker());
    return worker();
  }));
  const auto log = server.log();
  ASSERT_EQ(log.size(), 8U);
  for (std::size_t index = 1; index < log.size(); ++index) EXPECT_GE(log[index].time - log[index - 1].time, 100ms);
}

TEST_F(SiteLeaseTest, RunsOutWhenItsHolderHasDied) {
  Database dead(path);
  const auto before = Clock::now();
  ASSERT_TRUE(take_lease(dead, "site", 300));
  EXPECT_TRUE(loop.run(SiteLease::hold(store, fetcher, "site", [](SiteLease&) -> Task<> { co_return; })));
  EXPECT_GE(Clock::now() - before, 299ms);
}

TEST_F(SiteLeaseTest, IsRenewedWhileItsWorkRuns) {
  const auto work = [&](SiteLease&) -> Task<> {
    co_await sleep_for(2s);
    Database rival(path);
    EXPECT_FALSE(take_lease(rival, "site", 1000));
  };
  EXPECT_TRUE(loop.run(SiteLease::hold(store, fetcher, "site", work, 1500ms)));
}

TEST_F(SiteLeaseTest, AHolderThatLostItCannotCommit) {
  Database rival(path);
  const auto work = [&](SiteLease& lease) -> Task<> {
    rival.execute("UPDATE site_leases SET expires_at = 1");
    EXPECT_TRUE(take_lease(rival, "site", 60'000));
    co_await lease.commit([](Database& database) { insert_job(database, {}); });
  };
  EXPECT_FALSE(loop.run(SiteLease::hold(store, fetcher, "site", work)));
  EXPECT_EQ(rival.execute("SELECT count(*) FROM jobs"), 0);
  EXPECT_FALSE(take_lease(rival, "site", 1));
}

}  // namespace
}  // namespace trawl
