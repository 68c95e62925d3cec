#include "core/text/phrases.h"

#include <algorithm>

#include "core/text/words.h"

namespace trawl {

Phrases::Phrases(std::span<const std::string> phrases) {
  for (std::size_t id = 0; id < phrases.size(); ++id) add(phrases[id], id);
}

void Phrases::add(std::string_view phrase, std::size_t id) {
  auto own = terms(phrase);
  if (own.empty()) return;
  auto& alike = by_first_term_[own.front()];
  if (std::any_of(alike.begin(), alike.end(), [&](const Phrase& p) { return p.id == id && p.terms == own; })) return;
  const auto shorter =
      std::find_if(alike.begin(), alike.end(), [&](const Phrase& p) { return p.terms.size() < own.size(); });
  alike.insert(shorter, {std::move(own), id});
}

std::vector<Phrases::Match> Phrases::find(std::span<const std::string> text_terms) const {
  std::vector<Match> matches;
  for (std::size_t start = 0; start < text_terms.size();) {
    const auto rest = text_terms.subspan(start);
    std::size_t longest = 1;
    if (const auto alike = by_first_term_.find(rest.front()); alike != by_first_term_.end()) {
      for (const auto& [own, id] : alike->second) {
        if (own.size() < longest) break;
        if (own.size() > rest.size() || !std::equal(own.begin(), own.end(), rest.begin())) continue;
        longest = own.size();
        matches.push_back({id, start, longest});
      }
    }
    start += longest;
  }
  return matches;
}

bool Phrases::occur_in(std::string_view text) const { return !find(terms(text)).empty(); }

bool Phrases::include(std::string_view text) const {
  const auto text_terms = terms(text);
  const auto matches = find(text_terms);
  return !matches.empty() && matches.front().length == text_terms.size();
}

}  // namespace trawl
