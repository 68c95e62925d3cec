#include "integrate/query/known_answers.h"

#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/domain/dates.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr std::size_t most_remembered = 6;
constexpr std::size_t most_probes = 4;

/// The pack may have changed since the words were stored.
std::optional<Query> parsed(const Pack& pack, const std::vector<std::string>& words) {
  try {
    return parse_query(pack, words);
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

/// Bounds are left out: they are seldom what a search stands on.
std::set<std::string> fields_of(const Query& query) {
  std::set<std::string> names;
  for (const auto& condition : query) {
    if (condition.comparison == Comparison::equal) names.insert(condition.name());
  }
  return names;
}

/// By whole weeks, so that a flight on Mondays is still found.
void move_past_trips(const Pack& pack, Query& query) {
  const auto is_of_trip = [&](const Condition& own) {
    return own.field->type == FieldType::date && pack.identifies(own.name());
  };
  const auto soon = format_date(days_after(today(), 2));
  while (std::ranges::any_of(query, [&](auto& own) { return is_of_trip(own) && own.value.text < soon; })) {
    for (auto& condition : query) {
      if (is_of_trip(condition)) {
        condition.value = text_value(format_date(days_after(dates_in(condition.value.text).front(), 7)));
      }
    }
  }
}

}  // namespace

void remember_answer(Handling& handling, const Query& query) {
  auto& known = handling.known_answers;
  const auto words = words_of(query);
  const auto is_alike = [&](auto& other) { return names_in(other) == names_in(words); };
  std::erase(known, words);
  known.insert(known.begin(), words);
  if (known.size() <= most_remembered) return;
  const auto oldest_alike = std::find_if(known.rbegin(), known.rend() - most_remembered / 2, is_alike);
  known.erase(oldest_alike == known.rend() - most_remembered / 2 ? known.end() - 1 : oldest_alike.base() - 1);
}

std::vector<Query> known_queries(const Pack& pack, const Handling& handling, const std::vector<Fields>& samples,
                                 const Query& like) {
  auto lists = handling.known_answers;
  const auto names = like.empty() && !pack.title.empty() ? std::set{pack.title} : fields_of(like);
  for (const auto& sample : samples) {
    auto& words = lists.emplace_back();
    for (const auto& name : names) {
      words.push_back(name + '=' + text_of(sample, name == keyword_field ? pack.title : name));
    }
  }
  std::vector<Query> queries;
  for (const auto& words : lists) {
    auto query = parsed(pack, words);
    if (!query || (!like.empty() && fields_of(*query) != names) || queries.size() == most_probes) continue;
    move_past_trips(pack, *query);
    if (std::ranges::count(queries, words_of(*query), words_of) == 0) queries.push_back(std::move(*query));
  }
  return queries;
}

std::optional<Query> parse_example(const Pack& pack) {
  const auto example = replace_all(example_query(pack), "'", "");
  const auto words = split(example, " ");
  return pack.example.empty() ? std::nullopt : parsed(pack, {words.begin(), words.end()});
}

}  // namespace trawl
