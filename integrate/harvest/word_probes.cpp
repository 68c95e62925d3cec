#include "integrate/harvest/word_probes.h"

#include <algorithm>
#include <cmath>

#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

class Vocabulary {
 public:
  void add(const std::string& text) {
    auto own = dictionary_words(text);
    std::sort(own.begin(), own.end());
    own.erase(std::unique(own.begin(), own.end()), own.end());
    for (const auto& word : own) {
      auto& count = counts_[word];
      if (count < 0 || word.size() < 3 || word.size() > 30 || (is_digit(word.front()) && word.size() != 4)) continue;
      waiting_.erase({count, word});
      waiting_.insert({++count, word});
    }
  }

  /// The commonest in at most `ceiling` records, or else the rarest; with how many those are. "" if none is left.
  std::pair<long, std::string> take(double ceiling) {
    if (waiting_.empty()) return {};
    auto next = waiting_.lower_bound({std::lround(ceiling) + 1, ""});
    if (next != waiting_.begin()) --next;
    auto entry = std::move(waiting_.extract(next).value());
    counts_[entry.second] = -1;
    return entry;
  }

 private:
  std::unordered_map<std::string, long> counts_;  // -1 for one that was asked.
  std::set<std::pair<long, std::string>> waiting_;
};

/// What may give all at once: a wildcard, or in a full-text index a caption that every record has.
std::vector<std::string> catch_alls_for(const Splitting& splitting) {
  std::vector<std::string> words{"*", "%"};
  const auto& pack = splitting.slices.conversation().search().setup().pack;
  for (const auto& name : {pack.byline, pack.is_plain() ? "" : pack.key.front()}) {
    if (!name.empty()) words.push_back(name);
  }
  return words;
}

std::vector<std::string> seeds_for(const Splitting& splitting) {
  auto seeds = catch_alls_for(splitting);
  const bool is_chinese = splitting.source.source.language.starts_with("zh");
  for (const auto word :
       split(is_chinese ? "的 中 大 人 公司 一 国 学 a 1" : "a e the and of s new ltd one history love john smith 1",
             " ")) {
    seeds.emplace_back(word);
  }
  const auto& pack = splitting.slices.conversation().search().setup().pack;
  for (const auto& list : pack.candidates) {
    for (const auto& item : std::span(list->items()).first(std::min<std::size_t>(list->items().size(), 15))) {
      seeds.push_back(list->name_of(item.code, is_chinese));
    }
  }
  for (auto& word : dictionary_words(splitting.slices.conversation().search().reader().form_page_text.substr(0, 400))) {
    if (word.size() > 3 && std::ranges::count(seeds, word) == 0) seeds.push_back(std::move(word));
  }
  for (const auto word :
       is_chinese ? std::vector<std::string_view>() : split("ing ter ion ent man son and ell ard", " ")) {
    seeds.emplace_back(word);
  }
  return seeds;
}

}  // namespace

Task<bool> probe_words(const Splitting& splitting, const WordAxis& axis, const Slice& slice, const Catch& whole,
                       IdSet& found) {
  constexpr long least_dry_probes = 25, most_dry_probes = 150, least_dry_records = 600;
  Vocabulary vocabulary;
  RowIds unread(found.begin(), found.end());
  std::sort(unread.begin(), unread.end());
  const auto seeds = seeds_for(splitting);
  auto seed = seeds.begin();
  const auto catch_alls = std::ssize(catch_alls_for(splitting));
  const auto total = splitting.cap.has_true_claims() ? whole.claimed : std::nullopt;
  double ceiling = 1e9;
  long dry_probes = 0, dry_records = 0, repeats = 0;
  Catch last = whole;
  while (!(total && std::ssize(found) >= *total)) {
    const auto texts = co_await splitting.slices.texts_of(unread);
    for (const auto& text : texts) vocabulary.add(text);
    const bool wants_seed = !whole.has_any() && seed - seeds.begin() < catch_alls;
    auto [count, word] = wants_seed ? std::pair<long, std::string>() : vocabulary.take(ceiling);
    if (word.empty() && seed == seeds.end()) break;
    if (word.empty()) word = *seed++;
    auto settings = axis.beside;
    settings.push_back({axis.key, word});
    const auto probe = slice.with(settings, axis.label + '=' + word);
    const auto [got, may_hold_more] = co_await splitting.ask(probe);
    if (got.ending.outcome == Outcome::failed) splitting.give_up(probe, got);
    IdSet own(got.ids.begin(), got.ids.end());
    if (may_hold_more && !whole.has_any()) co_await splitting.go_deeper(probe, got, own);
    unread.clear();
    std::ranges::copy_if(own, std::back_inserter(unread), [&](RowId id) { return found.insert(id).second; });
    std::sort(unread.begin(), unread.end());
    if (count > 0) {
      ceiling = may_hold_more ? std::max(1.0, 0.8 * static_cast<double>(count)) : std::min(ceiling, 1e6) * 1.05 + 0.1;
    }
    if (count > 0 && may_hold_more && splitting.cap.size() > 0) ceiling = std::min(ceiling, splitting.cap.target());
    dry_probes = unread.empty() ? dry_probes + !found.empty() : 0;
    dry_records = unread.empty() ? dry_records + (may_hold_more ? 0 : got.shown) : 0;
    // A box that is not heeded gives the same for any word.
    repeats = may_hold_more && got.is_same_as(last) ? repeats + 1 : 0;
    last = got;
    if (repeats == least_dry_probes / 2) co_return false;
    if (dry_probes >= (total ? 2 : 1) * most_dry_probes ||
        (!total && dry_probes >= least_dry_probes &&
         dry_records >= std::min(least_dry_records, 2 * std::ssize(found)))) {
      break;
    }
  }
  co_return !found.empty();
}

}  // namespace trawl
