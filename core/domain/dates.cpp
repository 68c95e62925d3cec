#include "core/domain/dates.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <chrono>
#include <ctime>

#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr std::string_view english_months[] = {"January", "February", "March",     "April",   "May",      "June",
                                               "July",    "August",   "September", "October", "November", "December"};
constexpr std::string_view chinese_months[] = {"一月", "二月", "三月", "四月", "五月",   "六月",
                                               "七月", "八月", "九月", "十月", "十一月", "十二月"};

std::chrono::year_month_day calendar(const Date& date) { return std::chrono::year(date.year) / date.month / date.day; }
int integer(std::string_view digits) { return to_number<int>(digits).value_or(0); }

}  // namespace

bool Date::is_valid() const { return month >= 1 && month <= 12 && day >= 1 && day <= days_in_month(year, month); }

int days_in_month(int year, int month) {
  return static_cast<int>(static_cast<unsigned>((std::chrono::year(year) / month / std::chrono::last).day()));
}

Date today() {
  const auto now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

Date days_after(const Date& date, int days) {
  const std::chrono::year_month_day later(std::chrono::sys_days(calendar(date)) + std::chrono::days(days));
  return {static_cast<int>(later.year()), static_cast<int>(static_cast<unsigned>(later.month())),
          static_cast<int>(static_cast<unsigned>(later.day()))};
}

int month_named(std::string_view text) {
  for (int index = 0; index < 12; ++index) {
    if (text == chinese_months[index] ||
        (text.size() >= 3 && equals_ignoring_case(text, english_months[index].substr(0, text.size())))) {
      return index + 1;
    }
  }
  return 0;
}

std::string_view month_name(int month) { return english_months[month - 1]; }

std::vector<Date> dates_in(std::string_view text) {
  const std::string month = R"(((?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]{0,6})\.?)";
  static const RE2 spellings(R"((?i)\b(?:(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?))"  // 1-3
                             R"(|(\d\d?)[-/.](\d\d?)[-/.](\d{4}))"                      // 4-6
                             R"(|(\d\d?) ?月 ?(\d\d?))"                                 // 7-8
                             R"(|(\d\d?)(?:st|nd|rd|th)?[- ]?)" +
                             month +
                             R"((?:,?[- ]?(\d{4}))?)"  // 9-11
                             "|" +
                             month + R"( (\d\d?)(?:st|nd|rd|th)?(?:,? (\d{4}))?\b))");  // 12-14
  std::vector<Date> dates;
  re2::StringPiece part[15];
  for (std::size_t at = 0; spellings.Match(text, at, text.size(), RE2::UNANCHORED, part, std::size(part));) {
    at = static_cast<std::size_t>(part[0].end() - text.begin());
    const auto piece = [&](int index) { return std::string_view(part[index].data(), part[index].size()); };
    const auto number = [&](int index) { return integer(piece(index)); };
    if (!part[1].empty()) {
      dates.push_back({number(1), number(2), number(3)});
    } else if (!part[4].empty()) {
      const auto [low, high] = std::minmax({number(4), number(5)});
      if (high > 12 || low == high) dates.push_back({number(6), low, high});
    } else if (!part[7].empty()) {
      dates.push_back({0, number(7), number(8)});
    } else if (const int named = month_named(piece(10))) {
      dates.push_back({number(11), named, number(9)});
    } else if (const int leading = month_named(piece(12))) {
      dates.push_back({number(14), leading, number(13)});
    }
  }
  return dates;
}

std::string format_date(const Date& date, std::string_view format) {
  const std::pair<std::string_view, std::string> parts[] = {{"YYYY", fmt::format("{:04}", date.year)},
                                                            {"YY", fmt::format("{:02}", date.year % 100)},
                                                            {"MMM", std::string(month_name(date.month).substr(0, 3))},
                                                            {"MM", fmt::format("{:02}", date.month)},
                                                            {"M", std::to_string(date.month)},
                                                            {"DD", fmt::format("{:02}", date.day)},
                                                            {"D", std::to_string(date.day)}};
  std::string text;
  while (!format.empty()) {
    const auto* part =
        std::find_if(std::begin(parts), std::end(parts), [&](auto& p) { return format.starts_with(p.first); });
    text += part == std::end(parts) ? format.substr(0, 1) : part->second;
    format.remove_prefix(part == std::end(parts) ? 1 : part->first.size());
  }
  return text;
}

std::optional<std::string> date_format_in(std::string_view text) {
  static const RE2 stated(
      R"((?i)\b(yy(?:yy)?[-/.年]?mm?[-/.月]?dd?\b日?|(?:dd?[-/. ]?m{1,3}|m{1,3}[-/. ]?dd?),?[-/. ]?yy(?:yy)?\b))");
  static const RE2 year_first(R"(\b\d{4}([-/.])\d\d?[-/.]\d\d?\b)");
  static const RE2 year_last(R"(\b(\d\d?)([-/.])(\d\d?)[-/.]\d{4}\b)");
  static const RE2 named_month(R"(\b\d\d?([- ])([A-Za-z]{3})[- ]\d{4}\b)");
  static const RE2 month_first(R"(\b([A-Za-z]{3}) \d\d?, \d{4}\b)");
  std::string found;
  int first = 0;
  int second = 0;
  if (RE2::PartialMatch(text, stated, &found)) return to_upper(found);
  if (std::string before; RE2::PartialMatch(text, named_month, &before, &found) && month_named(found)) {
    return fmt::format("DD{0}MMM{0}YYYY", before);
  }
  if (RE2::PartialMatch(text, month_first, &found) && month_named(found)) return "MMM DD, YYYY";
  if (RE2::PartialMatch(text, year_first, &found)) return fmt::format("YYYY{0}MM{0}DD", found);
  if (RE2::PartialMatch(text, year_last, &first, &found, &second) && (first > 12) != (second > 12)) {
    return first > 12 ? fmt::format("DD{0}MM{0}YYYY", found) : fmt::format("MM{0}DD{0}YYYY", found);
  }
  return std::nullopt;
}

std::optional<std::string> read_time(std::string_view text) {
  static const RE2 time(R"((?i)(上午|凌晨|下午|晚上)? ?(\d\d?)[:：.h](\d\d)(?::\d\d)? ?(?:([ap])\.?(?:m\.?)?)?)");
  std::string before;
  std::string after;
  int hour = 0;
  int minute = 0;
  if (!RE2::FullMatch(text, time, &before, &hour, &minute, &after) || hour > 23 || minute > 59) return std::nullopt;
  if (to_lower(after) == "p" || before == "下午" || before == "晚上") {
    hour = hour % 12 + 12;
  } else if (hour == 12 && !(before + after).empty()) {
    hour = 0;
  }
  return fmt::format("{:02}:{:02}", hour, minute);
}

}  // namespace trawl
