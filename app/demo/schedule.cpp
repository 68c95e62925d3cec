#include "app/demo/schedule.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/hash.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

/// From 0 to below `bound`, and the same for the same `seed`.
int draw(const std::string& seed, int bound) {
  return static_cast<int>((stable_hash("draw", stable_hash(seed)) >> 24) % static_cast<unsigned>(bound));
}

}  // namespace

std::span<const Airport> practice_airports() {
  static const Airport airports[] = {
      {"BOS", "Boston", "波士顿", "波士頓"}, {"DEN", "Denver", "丹佛", "丹佛"},
      {"HKG", "Hong Kong", "香港", "香港"},  {"LAX", "Los Angeles", "洛杉矶", "洛杉磯"},
      {"JFK", "New York", "纽约", "紐約"},   {"PEK", "Beijing", "北京", "北京"},
      {"PVG", "Shanghai", "上海", "上海"},   {"SFO", "San Francisco", "旧金山", "舊金山"},
      {"SEA", "Seattle", "西雅图", "西雅圖"}};
  return airports;
}

const Airport* find_airport(std::string_view text) {
  for (const auto& airport : practice_airports()) {
    for (const auto* name : {&airport.code, &airport.city, &airport.simplified, &airport.traditional}) {
      if (equals_ignoring_case(trim(text), *name)) return &airport;
    }
  }
  return nullptr;
}

std::vector<Fare> fares_of(std::string_view seller, const Trip& trip) {
  static const Fare carriers[] = {{"UA", "United Airlines", "美联航", "Boeing 737-900"},
                                  {"DL", "Delta Air Lines", "达美航空", "Airbus A321"},
                                  {"B6", "JetBlue", "捷蓝航空", "Airbus A320"},
                                  {"AA", "American Airlines", "美国航空", "Boeing 737-800"},
                                  {"AS", "Alaska Airlines", "阿拉斯加航空", "Boeing 737-900"}};
  constexpr int flights = 9;
  std::vector<Fare> fares;
  if (!trip.is_valid() || trip.from == trip.to || (trip.from->code == "DEN" && trip.to->code == "SEA")) return fares;
  for (int index = 0; index < flights; ++index) {
    const auto flight = fmt::format("{}{}{}", trip.from->code, trip.to->code, index);
    const auto offer = fmt::format("{} {}", flight, seller);
    if ((index + draw(std::string(seller), 4)) % 4 == 0) continue;
    Fare fare = carriers[index % std::ssize(carriers)];
    fare.number = 100 * (index + 1) + draw(flight, 100);
    fare.stops = index % 3 == 2;
    fare.departs = 6 * 60 + 85 * index + 5 * draw(flight, 7);
    fare.arrives = fare.departs + 205 + 95 * fare.stops;
    fare.dollars = 170 + draw(flight + format_date(trip.date), 220) + draw(offer, 40);
    fares.push_back(std::move(fare));
  }
  return fares;
}

std::string clock_24(int minutes) { return fmt::format("{:02}:{:02}", minutes / 60 % 24, minutes % 60); }

std::string clock_12(int minutes) {
  return fmt::format("{}:{:02} {}", (minutes / 60 + 11) % 12 + 1, minutes % 60, minutes / 60 % 24 < 12 ? "am" : "pm");
}

}  // namespace trawl
