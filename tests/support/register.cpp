#include "tests/support/register.h"

#include <algorithm>
#include <random>

#include "core/text/ascii.h"
#include "core/url/percent.h"

namespace trawl {
namespace {

constexpr Date first_day{2015, 1, 1};
constexpr int days = 3650;

std::string select_of(const char* name, const char* label, int count) {
  auto select = fmt::format("<p>{} <select name={}><option value=''>All", label, name);
  for (int index = 0; index < count; ++index) {
    select += fmt::format("<option value=c{}>{} {}", index, label, static_cast<char>('A' + index));
  }
  return select + "</select>";
}

}  // namespace

Register::Register(unsigned seed, Rules rules)
    : rules_(std::move(rules)), server_([this](const Call& call) {
        ++requests;
        return call.path == "/" ? Served{form()} : call.path == "/s" ? search(call) : Served{"", 404};
      }) {
  std::mt19937 chance(seed);
  const auto skewed = [&](int count) { return static_cast<int>(std::max(chance() % count, chance() % count)); };
  const auto word = [&](int count) {
    std::mt19937 own(seed + count + std::min(chance() % count, chance() % count));
    std::string made;
    for (int syllable = 0; syllable < 3; ++syllable) made += {"bdfgklmnprstv"[own() % 13], "aeiou"[own() % 5]};
    return to_upper(made.substr(0, 1)) + made.substr(1);
  };
  for (int number = 0; number < rules_.size; ++number) {
    const int day = skewed(days);
    const auto applicant = word(300) + ' ';
    // Nothing is received on two days of the week.
    entries.push_back({fmt::format("P/{:05}", number), applicant + word(1000), day - std::max(day % 7 - 4, 0),
                       skewed(20), skewed(8), static_cast<int>(std::exp(std::normal_distribution(8.0, 1.0)(chance)))});
  }
  std::ranges::stable_sort(entries, std::greater(), &Entry::day);
  for (int day = -43'000; day < 7000; ++day) days_[format_date(days_after(first_day, day), rules_.date_format)] = day;
}

std::string Register::form() const {
  const auto has = [&](const char* input) { return contains(rules_.inputs, input); };
  const auto hint = rules_.shows_format ? "placeholder=" + to_lower(rules_.date_format) : "";
  return "<title>Planning register</title><nav><a href=/>Home</a> <a href=/news>News</a> <a "
         "href=/help>Help</a></nav><h1>Search the register</h1><form action=/s>" +
         std::string(has("words") ? "<p>Applicant <input name=who>" : "") +
         (has("idle") ? select_of("idle", "Theme", 24) : "") +
         (has("choices") ? select_of("ward", "Ward", 20) + select_of("type", "Type", 8) : "") +
         (has("dates") ? fmt::format("<p>Date received from <input name=from {0}> to <input name=to {0}>", hint) : "") +
         (has("years") ? "<p>Year from <input name=y1> to <input name=y2>" : "") +
         (has("fees") ? "<p>Minimum fee <input name=low><p>Maximum fee <input name=high>" : "") +
         "<p><button>Search</button></form>";
}

Served Register::search(const Call& call) const {
  const auto day_of = [&](const char* name, int usual) {
    return call[name].empty() ? usual : days_.contains(call[name]) ? days_.at(call[name]) : INT_MIN;
  };
  const int from = day_of("from", -100'000);
  const int to = day_of("to", 100'000);
  if (from == INT_MIN || to == INT_MIN) return {form() + "<p class=error>Invalid date."};
  if (to - from > rules_.longest_span) return {form() + "<p class=error>Error: choose a shorter period."};
  if (rules_.needs_input && (call["from"] + call["who"]).size() < 2) {
    return {form() + "<p class=error>Please enter something to search for."};
  }
  const auto number = [&](const char* name, double usual) { return to_number<double>(call[name]).value_or(usual); };
  const int ward = to_number<int>(cut(call["ward"], 'c').second).value_or(-1);
  const int type = to_number<int>(cut(call["type"], 'c').second).value_or(-1);
  const auto [low, high, first_year, last_year] =
      std::array{number("low", 0), number("high", 1e12), number("y1", 0), number("y2", 9999)};
  const auto who = to_lower(call["who"]);
  std::vector<const Entry*> hits;
  for (const auto& entry : entries) {
    if (entry.day < from || entry.day > to - rules_.excludes_last_day || (ward >= 0 && ward != entry.ward) ||
        (type >= 0 && type != entry.type) || entry.cents / 100.0 < low || entry.cents / 100.0 > high ||
        (!who.empty() && !contains(to_lower(entry.applicant), who))) {
      continue;
    }
    const int year = first_day.year + entry.day * 4 / 1461;
    if (year >= first_year && year <= last_year) hits.push_back(&entry);
  }
  const int total = static_cast<int>(hits.size());
  if (total == 0) return {form() + "<p>No records found."};
  if (total > rules_.most_shown && rules_.cap == Cap::refusal) {
    return {form() + "<p>Too many results. Please narrow your search."};
  }
  const int start = to_number<int>(call["start"]).value_or(0);
  const int end = std::min({total, rules_.most_shown, start + rules_.page_size});
  auto page =
      form() +
      (rules_.cap == Cap::stated ? fmt::format("<p>Showing {} to {} of {} records", start + 1, end, total) : "") +
      "<table><tr><th>Reference<th>Applicant<th>Received<th>Ward<th>Fee";
  for (const auto* entry : std::span(hits).subspan(start, end - start)) {
    page += fmt::format("<tr><td><a href='/case/{0}'>{0}</a><td>{1}<td>{2}<td>Ward {3}<td>{4:.2f}", entry->reference,
                        entry->applicant, format_date(days_after(first_day, entry->day), rules_.date_format),
                        static_cast<char>('A' + entry->ward), entry->cents / 100.0);
  }
  std::string next = "/s?";
  for (const auto& [name, value] : call.parameters) {
    next += name == "start" ? "" : name + '=' + encode_component(value) + '&';
  }
  return {page + "</table>" +
          (end < std::min(total, rules_.most_shown) ? fmt::format("<a href='{}start={}'>Next</a>", next, end) : "")};
}

}  // namespace trawl
