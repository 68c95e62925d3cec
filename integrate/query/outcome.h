#pragma once

#include "core/base/names.h"
#include "core/net/http.h"

namespace trawl {

/// docs/query.md says what each means.
enum class Outcome : std::uint8_t { complete, capped, empty, unsupported, blocked, ignored, broken, failed };
inline constexpr auto outcome_names =
    names_of<Outcome>("complete", "capped", "empty", "unsupported", "blocked", "ignored", "broken", "failed");

/// How a search ended, and for all but `complete` and `empty`, why.
struct Ending {
  Outcome outcome = Outcome::complete;
  std::string detail;

  bool is_answer() const { return outcome <= Outcome::empty; }
  bool is_fault() const { return outcome >= Outcome::blocked; }
};

/// For a response that is not `ok`.
Ending ending_of(const Response& response);

}  // namespace trawl
