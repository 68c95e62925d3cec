#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/domain/dates.h"

/// The made-up flights that the practice sites sell.
namespace trawl {

struct Airport {
  std::string code, city, simplified, traditional;
};

std::span<const Airport> practice_airports();

/// By code or by any of its names; null if there is none.
const Airport* find_airport(std::string_view text);

struct Trip {
  const Airport* from = nullptr;
  const Airport* to = nullptr;
  Date date;

  bool is_valid() const { return from && to && date.year > 0 && date.is_valid(); }
};

struct Fare {
  std::string carrier, airline, airline_in_chinese, aircraft;
  int number = 0;
  int departs = 0, arrives = 0;  ///< In minutes from midnight.
  int stops = 0;
  int dollars = 0;
};

/// What the site `seller` offers for a trip. Sites sell overlapping sets of the same flights, each at its own prices.
/// Nothing flies from Denver to Seattle.
std::vector<Fare> fares_of(std::string_view seller, const Trip& trip);

/// `18:05` and `6:05 pm`.
std::string clock_24(int minutes);
std::string clock_12(int minutes);

}  // namespace trawl
