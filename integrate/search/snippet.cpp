#include "integrate/search/snippet.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <set>

#include "core/text/ascii.h"
#include "core/text/characters.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::size_t passage = 220, lead_in = 50;
/// A long text is searched in steps, until one has a match.
constexpr std::size_t step = 6000;

struct Place {
  std::size_t start, end, id = 0;
};

std::size_t character_start(std::string_view text, std::size_t at) {
  while (at > 0 && at < text.size() && (text[at] & 0xC0) == 0x80) --at;
  return std::min(at, text.size());
}

/// A little before `at`, where no word is cut.
std::size_t word_start(std::string_view text, std::size_t at) {
  constexpr std::size_t longest_word = 20;
  if (at >= text.size()) return text.size();
  const auto space = text.rfind(' ', at);
  return space != std::string_view::npos && at - space < longest_word ? space + 1
         : at < longest_word                                          ? 0
                                                                      : character_start(text, at);
}

std::vector<Place> matches_in(std::string_view text, std::size_t start, std::size_t end, const Phrases& wanted) {
  std::vector<std::string> all_terms;
  std::vector<Place> places;
  std::size_t word = start;
  std::size_t at = start;
  const auto close_word = [&](std::size_t next) {
    for (auto& term : word < at ? terms(without_accents(text.substr(word, at - word))) : std::vector<std::string>()) {
      all_terms.push_back(std::move(term));
      places.push_back({word, at});
    }
    word = next;
  };
  for_each_character(text.substr(start, end - start), [&](char32_t c, std::string_view bytes) {
    const auto character = static_cast<UChar32>(c);
    const bool is_ideograph = c >= 0x3400 && u_hasBinaryProperty(character, UCHAR_IDEOGRAPHIC);
    if (is_ideograph) close_word(at);
    if ((U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) == 0) close_word(at + bytes.size());
    at = std::min(at + bytes.size(), end);
    if (is_ideograph) close_word(at);
  });
  close_word(at);
  std::vector<Place> matches;
  for (const auto& match : wanted.find(all_terms)) {
    matches.push_back({places[match.start].start, places[match.start + match.length - 1].end, match.id});
  }
  return matches;
}

}  // namespace

Snippet snippet_of(std::string_view text, const Phrases& wanted) {
  std::vector<Place> matches;
  for (std::size_t start = 0, end = 0; matches.empty() && start < text.size(); start = end) {
    end = word_start(text, start + step);
    matches = matches_in(text, start, end, wanted);
  }
  std::size_t start = 0;
  std::size_t most = 0;
  for (auto first = matches.begin(); first != matches.end(); ++first) {
    std::set<std::size_t> ids;
    for (auto own = first; own != matches.end() && own->end <= first->start + passage - lead_in; ++own) {
      ids.insert(own->id);
    }
    if (ids.size() > most) start = word_start(text, first->start - std::min(first->start, lead_in));
    most = std::max(most, ids.size());
  }
  const auto end = word_start(text, start + passage);
  Snippet parts{start > 0 ? "…" : ""};
  for (const auto& match : matches) {
    if (match.start < start || match.end > end) continue;
    parts.back() += text.substr(start, match.start - start);
    parts.emplace_back(text.substr(match.start, match.end - match.start));
    parts.emplace_back();
    start = match.end;
  }
  parts.back().append(text.substr(start, end - start)).append(end < text.size() ? "…" : "");
  return parts;
}

}  // namespace trawl
