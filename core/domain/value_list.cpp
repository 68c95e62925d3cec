#include "core/domain/value_list.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {

ValueList::ValueList(std::vector<Item> items, bool shows_codes, std::shared_ptr<const RE2> open)
    : items_(std::move(items)), shows_codes_(shows_codes), open_(std::move(open)) {
  for (std::size_t index = 0; index < items_.size(); ++index) {
    by_code_[to_upper(items_[index].code)] = index;
    for (const auto& name : items_[index].names) names_.add(name, index);
  }
}

std::vector<std::string> ValueList::resolve_listed(std::string_view text) const {
  if (const auto whole = by_code_.find(to_upper(trim(text))); whole != by_code_.end()) {
    return {items_[whole->second].code};
  }

  const auto bracketed = by_code_.find(std::string(cut(cut(text, '(').second, ')').first));
  if (shows_codes_ && bracketed != by_code_.end()) return {items_[bracketed->second].code};

  // Each further name narrows the first: "Shanghai" is two airports, and "Shanghai Pudong" one of them.
  std::vector<std::string> codes;
  const auto matches = names_.find(terms(text));
  for (auto match = matches.begin(); match != matches.end();) {
    std::vector<std::string> narrowed;
    std::vector<std::string> others;
    for (const auto start = match->start; match != matches.end() && match->start == start; ++match) {
      const auto& code = items_[match->id].code;
      (codes.empty() || std::find(codes.begin(), codes.end(), code) != codes.end() ? narrowed : others).push_back(code);
    }
    if (!narrowed.empty()) {
      codes = std::move(narrowed);
    } else if (contains(text, "/")) {
      codes.insert(codes.end(), others.begin(), others.end());  // "Business / First" is either.
    }
  }
  if (!shows_codes_) return codes;

  // A code among the words settles it, unless a name says otherwise, as in "LOS ANGELES".
  for (const auto word : split(text, " ()[],-/")) {
    const auto item = by_code_.find(std::string(word));
    if (item == by_code_.end() || items_[item->second].code != word) continue;
    if (codes.empty() || std::find(codes.begin(), codes.end(), word) != codes.end()) return {std::string(word)};
  }
  return codes;
}

std::vector<std::string> ValueList::resolve(std::string_view text) const {
  const auto is_open = [&](std::string_view value) { return open_ && RE2::FullMatch(value, *open_); };
  // "Portland (PWM)" is not the Portland that is listed.
  const auto bracketed = cut(cut(text, '(').second, ')').first;
  if (shows_codes_ && is_open(bracketed) && !by_code_.contains(std::string(bracketed))) return {std::string(bracketed)};
  auto codes = resolve_listed(text);
  // Where any name is valid, "Delta Blue Air" is one of its own, whatever listed name it holds.
  const auto own = shows_codes_ ? to_upper(trim(text)) : collapse_space(text);
  const bool is_partial = !shows_codes_ && !by_code_.contains(to_upper(own)) && !names_.include(own);
  if ((codes.empty() || is_partial) && is_open(own)) return {own};
  return codes;
}

std::size_t ValueList::count_other_words(std::string_view text) const {
  const auto said = terms(text);
  std::size_t others = said.size();
  std::size_t end = 0;
  for (const auto& match : names_.find(said)) {
    if (std::exchange(end, match.start + match.length) <= match.start) others -= match.length;
  }
  return others;
}

std::string ValueList::name_of(const std::string& code, bool in_chinese) const {
  const auto item = by_code_.find(to_upper(code));
  if (item == by_code_.end()) return code;
  for (const auto& name : items_[item->second].names) {
    if (has_chinese(name) == in_chinese) return name;
  }
  return code;
}

std::string ValueList::pattern() const {
  const auto longest_first = [](const std::string& a, const std::string& b) {
    return std::pair(b.size(), std::string_view(a)) < std::pair(a.size(), std::string_view(b));
  };
  std::set<std::string, decltype(longest_first)> found;
  for (const auto& item : items_) {
    if (shows_codes_ && open_) found.insert(item.code);
    for (const auto& name : item.names) found.insert({to_simplified(name), to_upper(to_simplified(name))});
  }
  std::vector<std::string> choices;
  choices.reserve(found.size());
  for (const auto& spelling : found) {
    choices.push_back((is_alphanumeric(spelling.front()) ? "\\b" : "") + RE2::QuoteMeta(spelling) +
                      (is_alphanumeric(spelling.back()) ? "\\b" : ""));
  }
  // The names of an open list are proper names: "Nice", and not "nice".
  return (open_ || !shows_codes_ ? "" : "(?i)") + join(choices, "|");
}

std::vector<std::string> ValueList::spellings() const {
  std::vector<std::string> all;
  for (const auto& item : items_) {
    all.push_back(item.code);
    all.insert(all.end(), item.names.begin(), item.names.end());
  }
  return all;
}

}  // namespace trawl
