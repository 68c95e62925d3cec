#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace trawl {

struct Date {
  int year = 0;  ///< 0 where the text gave none.
  int month = 0, day = 0;

  bool is_valid() const;
  bool operator==(const Date&) const = default;
};

Date today();
Date days_after(const Date& date, int days);
int days_in_month(int year, int month);

/// 1 to 12 for an English or Chinese month's name or its abbreviation, or else 0.
int month_named(std::string_view text);
std::string_view month_name(int month);

/// The dates in `text` that can be read in one way only, in order: not `03/04/2027`. They may be invalid.
std::vector<Date> dates_in(std::string_view text);

inline constexpr std::string_view iso_format = "YYYY-MM-DD";

/// Replaces `YYYY`, `YY`, `MMM`, `MM`, `M`, `DD` and `D` in `format`.
std::string format_date(const Date& date, std::string_view format = iso_format);

/// The format that a hint such as `dd/mm/yyyy` states, or that an example such as `14.03.2027` shows beyond doubt.
std::optional<std::string> date_format_in(std::string_view text);

/// `HH:MM`, from a time on either clock.
std::optional<std::string> read_time(std::string_view text);

}  // namespace trawl
