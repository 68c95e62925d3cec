#include "core/domain/pattern_induction.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::size_t most_shapes = 3;

/// A number, a word, or any other character.
std::vector<std::string> runs_of(std::string_view text) {
  static const RE2 run(R"((\d+(?:[.,]\d+)*|[A-Za-z]+|\p{Han}+|.))");
  std::vector<std::string> runs;
  re2::StringPiece rest(text);
  for (std::string own; RE2::Consume(&rest, run, &own);) runs.push_back(own);
  return runs;
}

std::string kind_of(const std::string& run) {
  return is_digit(run.front()) ? "0" : is_letter(run.front()) ? "a" : has_chinese(run) ? "字" : run;
}

std::string literal(const std::string& run) { return run == " " ? " ?" : is_ascii(run) ? RE2::QuoteMeta(run) : run; }

/// A code's parts keep their length, and an amount may be of any.
std::string class_of(const std::set<std::string>& runs, bool is_code) {
  const auto [shortest, longest] =
      std::minmax_element(runs.begin(), runs.end(), [](auto& a, auto& b) { return a.size() < b.size(); });
  const auto all = [&](auto is_so) {
    return std::all_of(runs.begin(), runs.end(), [&](auto& run) { return std::all_of(run.begin(), run.end(), is_so); });
  };
  const auto times = !is_code                              ? "+"
                     : shortest->size() == longest->size() ? fmt::format("{{{}}}", longest->size())
                                                           : fmt::format("{{1,{}}}", longest->size() + 1);
  if (is_digit(shortest->front())) return is_code && all(is_digit) ? "\\d" + times : R"(\d+(?:[.,]\d+)*)";
  if (runs.size() == 1 && !(is_code && all(is_upper))) return literal(*shortest);
  return has_chinese(*shortest) ? "\\p{Han}+" : all(is_upper) ? "[A-Z]" + times : "[A-Za-z]+";
}

/// "" unless it has a number, and something fixed or a code's capitals beside it.
std::string pattern_for(const std::vector<std::vector<std::string>>& alike) {
  const auto& first = alike.front();
  const auto is_capitals = [](const std::string& run) { return is_letter(run.front()) && run == to_upper(run); };
  const bool is_code = is_capitals(first.front()) || std::count(first.begin(), first.end(), "-") > 0;
  std::string pattern;
  bool has_number = false;
  bool has_anchor = false;
  for (std::size_t place = 0; place < first.size(); ++place) {
    std::set<std::string> runs;
    for (const auto& one : alike) runs.insert(one[place]);
    const bool is_number = is_digit(first[place].front());
    has_number |= is_number;
    has_anchor |=
        !is_number && first[place] != " " && (runs.size() == 1 || std::all_of(runs.begin(), runs.end(), is_capitals));
    pattern += class_of(runs, is_code);
  }
  if (!has_number || !has_anchor) return "";
  return (is_alphanumeric(first.front().front()) ? "\\b" : "") + pattern +
         (is_alphanumeric(first.back().back()) ? "\\b" : "");
}

}  // namespace

std::string induce_pattern(std::span<const std::string> examples) {
  constexpr std::size_t longest_example = 60;
  std::map<std::string, std::vector<std::vector<std::string>>> by_shape;
  for (const auto& example : examples) {
    auto runs = runs_of(to_simplified(collapse_space(example)));
    if (runs.empty() || example.size() > longest_example) return "";
    std::string shape;
    for (const auto& run : runs) shape += kind_of(run);
    by_shape[shape].push_back(std::move(runs));
  }
  std::vector<std::string> patterns;
  patterns.reserve(by_shape.size());
  for (const auto& entry : by_shape) patterns.push_back(pattern_for(entry.second));
  if (patterns.size() > most_shapes || std::count(patterns.begin(), patterns.end(), "") > 0) return "";
  std::stable_sort(patterns.begin(), patterns.end(), [](auto& a, auto& b) { return a.size() > b.size(); });
  return join(patterns, "|");
}

}  // namespace trawl
