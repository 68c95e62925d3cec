#pragma once

#include <functional>
#include <memory>

#include "core/browser/visit.h"
#include "core/net/fetcher.h"

namespace trawl {

/// Where a page to be rendered is from.
enum class Provenance : std::uint8_t {
  live,       ///< Its requests go out, under the fetcher's policies.
  saved,      ///< It can request nothing.
  unlocated,  ///< Saved, and with no known address.
};

/// A pool of helper processes, each with one page at a time. None starts before it is needed. A page that hangs or
/// crashes costs its helper and nothing else.
class Browser {
 public:
  Browser(Fetcher& fetcher, Workers& workers);
  ~Browser();

  /// Opens `page`, which is not fetched again, and runs `use` on it. Gives the failure if the browser had one.
  Task<std::optional<Failure>> visit(Response page, Provenance provenance, std::function<Task<>(Visit&)> use);

 private:
  struct Shared;
  Task<std::unique_ptr<Helper>> take_helper();

  Fetcher& fetcher_;
  Workers& workers_;
  Semaphore places_;
  std::unique_ptr<Shared> shared_;
  std::string unavailable_;  // Why no helper can start on this machine, once that is known.
};

}  // namespace trawl
