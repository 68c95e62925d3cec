#include "integrate/search/wanted.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "core/domain/lexicon.h"
#include "core/store/word_index.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::size_t most_wanted = 32, most_spellings = 400, longest_search = 2000, longest_phrase = 5;
constexpr double of_synonym = 0.7, of_narrower = 0.5;

/// Chinese is cut into its words, and `F-16` or `C++` stays in one piece.
void add_pieces(std::string_view text, std::vector<std::string>& pieces) {
  for (const auto piece : split(text, " ,;")) {
    if (has_chinese(piece)) {
      // The dictionary lacks many words of two characters, such as 入住, and gives those one by one.
      bool follows_single = false;
      for (auto& word : dictionary_words(piece)) {
        const bool is_single = has_chinese(word) && count_characters(word) == 1 && !lexicon("stop_word").include(word);
        (is_single && follows_single ? pieces.back() : pieces.emplace_back()) += word;
        follows_single = is_single && !follows_single;
      }
    } else if (!words(piece).empty()) {
      pieces.emplace_back(piece);
    }
  }
}

class Widener {
 public:
  explicit Widener(const std::vector<Topic>& topics) {
    for (const auto& topic : topics) {
      for (std::size_t place = 0; place < topic.concepts.size(); ++place) {
        for (const auto& word : topic.concepts[place].words) {
          concepts_.emplace(indexed_form(word), std::pair(&topic, place));
        }
      }
      for (const auto& phrase : topic.other_senses) other_senses_.insert(indexed_form(phrase));
    }
  }

  bool knows(const std::string& phrase) const { return concepts_.contains(phrase) || other_senses_.contains(phrase); }

  void widen(Wanted& wanted) const {
    std::set seen{wanted.spellings.front().phrase};
    for (auto [found, end] = concepts_.equal_range(wanted.spellings.front().phrase); found != end; ++found) {
      const auto& [topic, start] = found->second;
      const auto weights = concept_weights(*topic, {start}, true);
      for (std::size_t place = 0; place < weights.size(); ++place) {
        for (const auto& word : weights[place] > 0 ? topic->concepts[place].words : std::span<const std::string>()) {
          if (std::ranges::count(topic->ambiguous, word) > 0 || !seen.insert(indexed_form(word)).second) continue;
          wanted.spellings.push_back(
              {indexed_form(word), word, place == start ? of_synonym : of_narrower * weights[place]});
        }
      }
      const auto& own = topic->concepts[start];
      const auto is_in_same_script = [&](auto& word) {
        return has_chinese(word) == has_chinese(wanted.spellings.front().text);
      };
      for (const auto* places : {&own.narrower, &own.broader, &own.related}) {
        for (const auto place : *places) {
          const auto& words = topic->concepts[place].words;
          if (const auto word = std::ranges::find_if(words, is_in_same_script); word != words.end()) {
            wanted.neighbours.push_back(*word);
          }
        }
      }
    }
    std::ranges::stable_sort(wanted.spellings, std::greater(), &Wanted::Spelling::weight);
    wanted.spellings.resize(std::min(wanted.spellings.size(), most_spellings));
  }

 private:
  std::multimap<std::string, std::pair<const Topic*, std::size_t>> concepts_;
  std::set<std::string> other_senses_;
};

Wanted plainly(const std::string& text, bool is_excluded = false) {
  return {{{indexed_form(text), text}}, {}, is_excluded};
}

}  // namespace

std::vector<Wanted> read_search(std::string_view typed, const std::vector<Topic>& topics) {
  static const RE2 mark(R"re((?:^| )(-?)["“]([^"”]+)["”]|(?:^| )-(\pL\S*))re");
  auto rest = collapse_space(normalize_width(collapse_space(typed.substr(0, longest_search))));
  std::vector<Wanted> marked;
  for (std::string minus, phrase, unwanted; RE2::PartialMatch(rest, mark, &minus, &phrase, &unwanted);
       RE2::Replace(&rest, mark, " ")) {
    if (!words(phrase + unwanted).empty()) marked.push_back(plainly(phrase + unwanted, !(minus + unwanted).empty()));
  }
  std::vector<std::string> pieces;
  add_pieces(rest, pieces);
  const Widener widener(topics);
  std::vector<Wanted> all, idle;
  for (auto left = std::span(pieces); !left.empty();) {
    auto length = std::min(left.size(), longest_phrase);
    const auto joined = [&] { return join(left.first(length), has_chinese(left.front()) ? "" : " "); };
    while (length > 1 && !widener.knows(indexed_form(joined()))) --length;
    auto& wanted = (lexicon("stop_word").include(joined()) ? idle : all).emplace_back(plainly(joined()));
    widener.widen(wanted);
    left = left.subspan(length);
  }
  if (all.empty() && std::ranges::all_of(marked, &Wanted::is_excluded)) all = std::move(idle);
  std::ranges::move(marked, std::back_inserter(all));
  // "-word" alone can only mean the word.
  if (!all.empty() && std::ranges::all_of(all, &Wanted::is_excluded)) all.front().is_excluded = false;
  std::set<std::string> seen;
  std::erase_if(all, [&](const Wanted& own) {
    return own.spellings.front().phrase.empty() || !seen.insert(own.spellings.front().phrase).second;
  });
  all.resize(std::min(all.size(), most_wanted));
  return all;
}

}  // namespace trawl
