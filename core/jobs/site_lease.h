#pragma once

#include "core/net/fetcher.h"
#include "core/store/lease_rows.h"
#include "core/store/store.h"

namespace trawl {

/// The right to talk to a site, among all the processes that share a store.
class SiteLease {
 public:
  static constexpr Duration usual_term = std::chrono::seconds(10);

  /// Waits until nobody else holds `site`, and runs `work`. The site's next allowed time passes from holder to holder,
  /// so the pace holds across processes. The lease is renewed while `work` runs, and runs out within `term` if the
  /// process dies. If it was lost all the same, `work` is cancelled and the result is false.
  static Task<bool> hold(Store& store, Fetcher& fetcher, std::string site, std::function<Task<>(SiteLease&)> work,
                         Duration term = usual_term);

  /// Writes a finished piece of work, unless the lease was lost: then it throws `Cancelled`, and nothing is written.
  Task<> commit(std::function<void(Database&)> write);

 private:
  SiteLease(Store& store, LeaseRow row, Duration term) : store_(store), row_(std::move(row)), term_(term) {}
  Task<> keep_alive();

  Store& store_;
  LeaseRow row_;
  Duration term_;
  bool lost_ = false;
};

}  // namespace trawl
