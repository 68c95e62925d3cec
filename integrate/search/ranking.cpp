#include "integrate/search/ranking.h"

#include <algorithm>
#include <cmath>

namespace trawl {
namespace {

constexpr float saturation = 1.2F, by_length = 0.6F;

/// Merges two lists in order of id, and calls `add` on the first of each two with one id.
template <class Entry, class Add>
std::vector<Entry> merged(const std::vector<Entry>& first, const std::vector<Entry>& second, Add add) {
  std::vector<Entry> all;
  all.reserve(first.size() + second.size());
  auto other = second.begin();
  for (const auto& own : first) {
    for (; other != second.end() && other->id < own.id; ++other) all.push_back(*other);
    all.push_back(own);
    if (other != second.end() && other->id == own.id) add(all.back(), *other++);
  }
  all.insert(all.end(), other, second.end());
  return all;
}

/// All the spellings of one thing count as one term, each by its weight.
std::vector<Posting> postings_for(Database& database, Indexed kind, const Wanted& wanted,
                                  std::vector<std::string>& wider) {
  std::vector<std::vector<Posting>> lists;
  for (const auto& spelling : wanted.spellings) {
    auto own = postings_of(database, kind, spelling.phrase);
    for (auto& posting : own) posting.count *= static_cast<float>(spelling.weight);
    if (!own.empty() && &spelling != &wanted.spellings.front()) wider.push_back(spelling.text);
    if (!own.empty()) lists.push_back(std::move(own));
  }
  for (std::size_t next = 0; next + 1 < lists.size(); next += 2) {
    auto both =
        merged(lists[next], lists[next + 1], [](Posting& own, const Posting& other) { own.count += other.count; });
    lists.push_back(std::move(both));
  }
  return lists.empty() ? std::vector<Posting>() : std::move(lists.back());
}

}  // namespace

Ranking rank_texts(Database& database, Indexed kind, const std::vector<Wanted>& search,
                   const std::vector<RowId>* among) {
  Ranking ranking;
  auto& texts = ranking.texts;
  const auto all = static_cast<float>(count_indexed(database, kind));
  std::vector<Posting> excluded;
  int needed = 0;
  for (const auto& wanted : search) {
    const auto postings = postings_for(database, kind, wanted, ranking.wider);
    if (wanted.is_excluded) {
      excluded = merged(excluded, postings, [](Posting&, const Posting&) {});
      continue;
    }
    ++needed;
    const auto having = static_cast<float>(postings.size());
    const float rarity = std::log(1 + (std::max(all - having, 0.0F) + 0.5F) / (having + 0.5F));
    double lengths = 0;
    for (const auto& posting : postings) lengths += posting.length;
    const auto usual_length = static_cast<float>(lengths) / having;
    std::vector<Ranked> own;
    own.reserve(postings.size());
    for (const auto& [id, count, length] : postings) {
      own.push_back({id,
                     rarity * count * (saturation + 1) /
                         (count + saturation * (1 - by_length + by_length * length / usual_length)),
                     1});
    }
    texts = merged(texts, own, [](Ranked& text, const Ranked& more) {
      text.score += more.score;
      ++text.found;
    });
  }
  std::erase_if(texts, [&](const Ranked& text) {
    return std::ranges::binary_search(excluded, text.id, {}, &Posting::id) ||
           (among && !std::ranges::binary_search(*among, text.id));
  });
  const int most = texts.empty() ? needed : std::ranges::max(texts, {}, &Ranked::found).found;
  std::erase_if(texts, [&](const Ranked& text) { return text.found < most; });
  ranking.has_all = most == needed;
  return ranking;
}

}  // namespace trawl
