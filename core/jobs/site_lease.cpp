#include "core/jobs/site_lease.h"

#include "core/async/task_group.h"

namespace trawl {

Task<bool> SiteLease::hold(Store& store, Fetcher& fetcher, std::string site, std::function<Task<>(SiteLease&)> work,
                           Duration term) {
  Pace& pace = fetcher.pace(site);
  // Our own pause passes before the lease is taken, which gives other processes their chance.
  const auto start = pace.asks_too_much() ? Clock::now() : pace.ready_at();
  co_await sleep_until(start);
  std::optional<LeaseRow> row;
  while (true) {
    row = co_await store.transact([&](Database& database) { return take_lease(database, site, term.count()); });
    if (row) break;
    co_await sleep_for(Duration(100));
  }
  pace.hold_until(Clock::now() + Duration(row->wait));

  SiteLease lease(store, *row, term);
  std::exception_ptr error;
  try {
    co_await TaskGroup::run([&](TaskGroup& group) -> Task<> {
      group.spawn(lease.keep_alive());
      co_await work(lease);
      group.cancel();
    });
  } catch (...) {
    error = std::current_exception();
  }
  row->wait = std::chrono::ceil<Duration>(std::max(pace.ready_at(), Clock::now()) - Clock::now()).count();
  co_await store.transact([&](Database& database) { release_lease(database, *row); });
  if (error) std::rethrow_exception(error);
  co_return !lease.lost_;
}

Task<> SiteLease::commit(std::function<void(Database&)> write) {
  const bool held = co_await store_.transact([&](Database& database) {
    if (!renew_lease(database, row_, term_.count())) return false;
    write(database);
    return true;
  });
  lost_ = lost_ || !held;
  if (lost_) throw Cancelled();  // NOLINT(bugprone-std-exception-baseclass)
}

Task<> SiteLease::keep_alive() {
  while (true) {
    co_await sleep_for(term_ / 3);
    co_await commit([](Database&) {});
  }
}

}  // namespace trawl
