#include "integrate/merge/agreement.h"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/base/hash.h"
#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::size_t longest_value = 400;
constexpr std::size_t shortest_code = 4;

bool has_digit(std::string_view word) { return std::any_of(word.begin(), word.end(), is_digit); }
bool has(const Words& words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

std::string codes_in(std::string_view title) {
  auto words = split(title, " ");
  static const RE2 measure(R"(\d{1,4}(?:[a-z]+(?:\d{1,2})?)?)");
  std::erase_if(words, [](auto word) {
    return word.size() < shortest_code || !has_digit(word) || RE2::FullMatch(word, measure);
  });
  return join(words, " ");
}

/// `e2` for a second edition, `v3` for a third volume.
std::string part_in(const std::string& title) {
  static const RE2 mark(
      R"(\b(\d+)(?:st|nd|rd|th)? (ed|edn|edition)\b|\b(first|second|third|fourth|fifth) (ed|edn|edition)\b)"
      R"(|\b(?:vol|volume|part|pt|book|season) (\d+|[ivx]+|one|two|three|four|five)\b()|第 (\S+) (版|卷|册|部|季))");
  static const Words spellings[] = {{"first", "one", "i", "一"},
                                    {"second", "two", "ii", "二"},
                                    {"third", "three", "iii", "三"},
                                    {"fourth", "four", "iv", "四"},
                                    {"fifth", "five", "v", "五"}};
  if (!RE2::PartialMatch(title, mark)) return "";
  std::string group[8];
  RE2::PartialMatch(title, mark, group, group + 1, group + 2, group + 3, group + 4, group + 5, group + 6, group + 7);
  auto number = group[0] + group[2] + group[4] + group[6];
  for (std::size_t index = 0; index < std::size(spellings); ++index) {
    if (has(spellings[index], number)) number = std::to_string(index + 1);
  }
  return ((group[1] + group[3]).empty() && group[7] != "版" ? 'v' : 'e') + number;
}

/// A slip, a lost accent or another transliteration changes a few letters, but no digit and no Chinese character.
bool are_spelled_alike(std::string_view a, std::string_view b) {
  const auto [shorter, longer] = std::minmax({a.size(), b.size()});
  const auto slips = std::min<std::size_t>((shorter + 3) / 7, 2);
  return longer <= shorter + slips && is_ascii(a) && !has_digit(a) && !has_digit(b) && edit_distance(a, b) <= slips;
}

/// The share of the shorter's words that the longer has. An initial stands for a word.
double containment(const Words& a, const Words& b, bool forgives = false) {
  const auto& [shorter, longer] = std::minmax(a, b, [](auto& x, auto& y) { return x.size() < y.size(); });
  double found = 0;
  for (const auto word : shorter) {
    const auto is_initial = [&](auto other) {
      return (word.size() == 1 || other.size() == 1) && word[0] == other[0] && is_letter(word[0]);
    };
    const auto is_respelled = [&](auto other) { return word.size() > 4 && are_spelled_alike(word, other); };
    found += has(longer, word) ? 1
             : forgives && std::ranges::any_of(longer, is_respelled)
                 ? 0.8
                 : 0.7 * std::any_of(longer.begin(), longer.end(), is_initial);
  }
  return shorter.empty() ? 0 : found / static_cast<double>(shorter.size());
}

Agreement compare_numbers(Words a, Words b) {
  for (auto* words : {&a, &b}) std::erase_if(*words, [](auto word) { return !is_digit(word[0]) || word.size() > 4; });
  if (a.empty() || b.empty()) return a.size() == b.size() ? Agreement::unknown : Agreement::partial;
  const double share = containment(a, b);
  return share < 1 ? Agreement::different : a.size() == b.size() ? Agreement::equal : Agreement::near;
}

/// The same words, the same but for their spelling, or one with words added, as a subtitle is.
Agreement compare_wording(const Words& a, const Words& b) {
  const auto first = closed_up(join(a, " "));
  const auto second = closed_up(join(b, " "));
  if (first == second) return Agreement::equal;
  if (std::ranges::is_permutation(a, b) || are_spelled_alike(first, second)) return Agreement::near;
  return containment(a, b) > 0.9 ? Agreement::partial : Agreement::different;
}

/// A title as its line of products, and what tells the models of that line apart: "galaxy" and "s23 ultra 256".
std::pair<std::uint64_t, std::string> line_and_model(std::string_view title) {
  static const RE2 amount(R"((\d+)(?:[kmgt]b|[mc]m|ml|k?g|oz|in|w|v|l)?)");
  static const RE2 unit(R"([kmgt]b|[mc]m|ml|kg|oz)");
  std::uint64_t line = 0;
  Words model;
  for (const auto word : split(title, " ")) {
    if (re2::StringPiece number; is_digit(word[0]) && RE2::FullMatch(word, amount, &number)) {
      model.emplace_back(number.data(), number.size());
    } else if (has_digit(word) || (word.size() <= 5 && is_ascii(word) && lexicon("model_variant").include(word))) {
      model.push_back(word);
    } else if (word.size() != 2 || !RE2::FullMatch(word, unit)) {
      line += stable_hash(word);
    }
  }
  std::sort(model.begin(), model.end());
  return {line, join(model, " ")};
}

bool is_shared(const Sheet& sheet, const Sheet::Column& column) {
  std::optional<std::uint32_t> first;
  for (std::uint32_t row = 0; row < sheet.size(); ++row) {
    if (column.cells[row] == 0) continue;
    if (first && first != sheet.sources[row]) return true;
    first = sheet.sources[row];
  }
  return false;
}

}  // namespace

Agreement compare_values(const Sheet::Column& column, std::uint32_t a, std::uint32_t b) {
  if (column.cells[a] == 0 || column.cells[b] == 0) return Agreement::unknown;
  if (column.cells[a] == column.cells[b]) return Agreement::equal;
  const auto first = std::string_view(column.at(a)).substr(0, longest_value);
  const auto second = std::string_view(column.at(b)).substr(0, longest_value);
  if (column.kind == Sheet::Kind::text) {
    const double share = containment(split(first, " "), split(second, " "), column.use == Sheet::Use::apart);
    return share > 0.75 ? Agreement::near : share > 0.3 ? Agreement::partial : Agreement::different;
  }
  const bool is_date = column.kind == Sheet::Kind::date;
  const auto x = to_number<double>(is_date ? first.substr(0, 4) : first);
  const auto y = to_number<double>(is_date ? second.substr(0, 4) : second);
  if (!x || !y || column.kind == Sheet::Kind::code) return Agreement::different;
  const double gap = is_date ? std::abs(*x - *y) : std::abs(*x - *y) / std::max(std::abs(*x), std::abs(*y));
  return gap <= (is_date ? 0 : 0.1)    ? Agreement::near
         : gap <= (is_date ? 1 : 0.35) ? Agreement::partial
                                       : Agreement::different;
}

RowComparer::RowComparer(const Sheet& sheet, const Titles& titles)
    : titles_(titles), usual_weights_{{0, 3, 2, 0, -4}, {0, 0.5, 0, -1.5, -4}, {0, 1, 1, 0, -1}} {
  for (std::uint32_t row = 0; row < sheet.size(); ++row) {
    auto [line, model] = line_and_model(titles.text(row));
    facts_.push_back({codes_in(titles.text(row)), part_in(titles.text(row)), line, std::move(model)});
  }
  for (const auto& column : sheet.columns) {
    if (column.use == Sheet::Use::title) title_columns_.push_back(&column);
    if (column.use == Sheet::Use::title || !is_shared(sheet, column)) continue;
    if (column.use == Sheet::Use::own && column.kind != Sheet::Kind::number) continue;
    columns_.push_back(&column);
    usual_weights_.push_back(column.use == Sheet::Use::own ? AgreementWeights{}
                                                           : AgreementWeights{0, 1.5, 1, -0.5, -3});
  }
  usual_weights_.push_back({0, 0, 0, -2, -3});
}

Agreement RowComparer::compare_codes(std::uint32_t a, std::uint32_t b) const {
  if (facts_[a].codes.empty() && facts_[b].codes.empty()) return Agreement::unknown;
  const auto finds = [&](std::uint32_t own, std::uint32_t other) {
    if (facts_[own].codes.empty()) return Agreement::unknown;
    const auto letters = closed_up(titles_.text(other));
    auto best = Agreement::different;
    for (const auto code : split(facts_[own].codes, " ")) {
      const auto is_in = [&](const Sheet::Column* column) { return contains(column->at(other), code); };
      if (contains(letters, code) || std::any_of(columns_.begin(), columns_.end(), is_in)) return Agreement::equal;
      // The last letters are often a colour, which each shop abbreviates in its own way.
      const auto stem = code.substr(0, std::max(code.find_last_of("0123456789") + 1, shortest_code));
      if (contains(letters, stem)) best = Agreement::partial;
    }
    return best;
  };
  const auto [better, worse] = std::minmax({finds(a, b), finds(b, a)});
  if (better == Agreement::unknown) {
    return worse == Agreement::equal ? Agreement::near : worse == Agreement::partial ? worse : Agreement::unknown;
  }
  return better == Agreement::equal && worse != better ? Agreement::near : better;
}

void RowComparer::compare(std::uint32_t a, std::uint32_t b, std::vector<Agreement>& found) const {
  const auto first = split(titles_.text(a), " ");
  const auto second = split(titles_.text(b), " ");
  const auto wording = compare_wording(first, second);
  found.insert(found.end(), {compare_codes(a, b), compare_numbers(first, second), wording});
  const auto start = std::ssize(found);
  for (const auto* column : columns_) found.push_back(compare_values(*column, a, b));
  // A title that has nothing to second it has to be closer.
  const bool stands_alone =
      std::all_of(found.begin() + start, found.end(), [](auto own) { return own == Agreement::unknown; });
  found.push_back(stands_alone && found[start - 3] == Agreement::unknown ? wording : Agreement::unknown);
}

bool RowComparer::cannot_be_one(std::uint32_t a, std::uint32_t b) const {
  // A film's `title` is no person's `name`.
  if (std::ranges::none_of(title_columns_, [&](auto* own) { return own->cells[a] && own->cells[b]; })) return true;
  const auto is_other_model = [](const std::string& own, const std::string& other) {
    const auto words = split(own, " ");
    return std::ranges::any_of(words, [&](auto word) { return !has_digit(word) && !has(split(other, " "), word); }) ||
           (words.size() == split(other, " ").size() && own != other);
  };
  const auto codes = compare_codes(a, b);
  if (facts_[a].line == facts_[b].line && !facts_[a].model.empty() && !facts_[b].model.empty() &&
      codes == Agreement::unknown &&
      (is_other_model(facts_[a].model, facts_[b].model) || is_other_model(facts_[b].model, facts_[a].model))) {
    return true;
  }
  // Namesakes differ in all that is personal, such as a street and a birthday. A few values may be two spellings.
  constexpr std::size_t many_values = 50;
  int conflicts = 0;
  bool has_support = codes == Agreement::equal;
  for (const auto* column : columns_) {
    if (column->use == Sheet::Use::own || column->values.size() < many_values) continue;
    const auto own = compare_values(*column, a, b);
    const bool is_day = column->kind == Sheet::Kind::date && column->at(a).size() > 4 && column->at(b).size() > 4;
    conflicts += own >= (is_day ? Agreement::near : Agreement::partial);
    has_support |= own == Agreement::equal;
  }
  if (conflicts >= 2 && !has_support) return true;
  const auto& first = facts_[a].part;
  const auto& second = facts_[b].part;
  if (first.empty() || second.empty()) return (first + second).starts_with('e') && first + second != "e1";
  return first[0] == second[0] && first != second;
}

}  // namespace trawl
