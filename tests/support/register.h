#pragma once

#include <atomic>

#include "core/domain/dates.h"
#include "tests/support/site.h"

namespace trawl {

/// A simulated public register behind a search form. Its entries are skewed in every way: by ward, type, day and fee.
class Register {
 public:
  enum class Cap : std::uint8_t { stated, silent, refusal };

  struct Rules {
    std::string
        inputs;  ///< Any of `dates`, `fees`, `choices`, `years`, `words` and `idle`, an input that does nothing.
    Cap cap = Cap::stated;
    int size = 10'000, most_shown = 50, page_size = 50;
    std::string date_format = "YYYY-MM-DD";
    bool shows_format = true, needs_input = false, excludes_last_day = false;
    int longest_span = INT_MAX;  ///< In days.
  };

  struct Entry {
    std::string reference, applicant;
    int day = 0, ward = 0, type = 0, cents = 0;
  };

  Register(unsigned seed, Rules rules);

  std::string url() const { return server_.origin("register.localhost") + "/"; }

  std::vector<Entry> entries;  ///< Changed only while no command runs.
  std::atomic<long> requests = 0;

 private:
  std::string form() const;
  Served search(const Call& call) const;

  Rules rules_;
  std::map<std::string, int, std::less<>> days_;  // By how the form takes them.
  LocalServer server_;
};

}  // namespace trawl
