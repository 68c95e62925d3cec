#pragma once

#include <mutex>
#include <set>

#include "tests/support/site.h"

namespace trawl {

/// The seed of the generated sites: `SITES_SEED` in the environment, or else always the same.
unsigned sites_seed();

struct Book {
  std::string isbn, title, author;
  int year = 0, cents = 0;
};

/// Simulated shops with one catalogue, each of which stocks most of it. A shop's host is `QUIRK.localhost`, and
/// bookshops.cpp has the quirks, most of them from bug reports against scrapers.
class Bookshops {
 public:
  explicit Bookshops(unsigned seed);

  std::string url(const std::string& quirk) const { return server.origin(quirk + ".localhost") + "/"; }
  std::vector<Book> stock_of(const std::string& quirk) const;
  std::vector<Call> calls_to(const std::string& quirk) const;

  /// These two are changed only while no command runs.
  std::vector<Book> books;
  std::set<std::string> faults;  ///< `renamed`, `deaf`, `moved` or `down`, which the shop `changing` then has.

  const std::string common_author, chinese_author = "鲁迅";

 private:
  Served serve(const Call& call);
  Served serve_form(const std::string& quirk);
  Served serve_results(const std::string& quirk, const Call& call);

  unsigned seed_;
  std::mutex mutex_;
  std::set<std::string> tokens_;
  int serial_ = 0;

 public:
  LocalServer server;
};

}  // namespace trawl
