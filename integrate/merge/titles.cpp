#include "integrate/merge/titles.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/hash.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr std::size_t longest_title = 300;

/// Numbers hashes in the order that they come. Open addressing, as there are tens of millions of lookups.
class Numbering {
 public:
  std::uint32_t operator()(std::uint64_t hash) {
    if (2 * count_ >= slots_.size()) {
      for (const auto& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (old.hash != 0) slot_for(old.hash) = old;
      }
    }
    auto& slot = slot_for(hash | 1);
    if (slot.hash == 0) slot = {hash | 1, static_cast<std::uint32_t>(count_++)};
    return slot.number;
  }
  std::size_t size() const { return count_; }

 private:
  struct Slot {
    std::uint64_t hash = 0;
    std::uint32_t number = 0;
  };
  Slot& slot_for(std::uint64_t hash) {
    for (auto place = (hash * 0x9E3779B97F4A7C15) >> 32;; ++place) {
      auto& slot = slots_[place & (slots_.size() - 1)];
      if (slot.hash == 0 || slot.hash == hash) return slot;
    }
  }

  std::vector<Slot> slots_{1024};
  std::size_t count_ = 0;
};

std::string title_of(const Sheet& sheet, std::uint32_t row) {
  std::string title;
  const auto is_lacking = [&](const Sheet::Column& column) {
    return column.use == Sheet::Use::needed && column.cells[row] == 0;
  };
  if (std::ranges::any_of(sheet.columns, is_lacking)) return title;
  for (const auto& column : sheet.columns) {
    if (column.use != Sheet::Use::title || column.cells[row] == 0) continue;
    title.append(title.empty() ? "" : " ").append(column.at(row));
  }
  title.resize(std::min(title.size(), longest_title));
  return title;
}

/// A Chinese character is three bytes, and says as much.
void add_trigrams(std::string_view title, Numbering& number, std::vector<std::uint32_t>& terms) {
  const auto letters = ' ' + closed_up(title) + ' ';
  const auto is_start = [&](std::size_t at) { return at >= letters.size() || (letters[at] & 0xC0) != 0x80; };
  for (std::size_t at = 0; at + 3 <= letters.size(); ++at) {
    auto end = at + 3;
    while (!is_start(end)) ++end;
    if (is_start(at)) terms.push_back(number(stable_hash(std::string_view(letters).substr(at, end - at), 3) << 1));
  }
}

void sort_from(std::vector<std::uint32_t>& terms, std::size_t start) {
  const auto first = terms.begin() + static_cast<std::ptrdiff_t>(start);
  std::sort(first, terms.end());
  terms.erase(std::unique(first, terms.end()), terms.end());
}

}  // namespace

std::string closed_up(std::string_view words) {
  std::string closed;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] != ' ' || (at > 0 && at + 1 < words.size() && is_digit(words[at - 1]) && is_digit(words[at + 1]))) {
      closed += words[at];
    }
  }
  return closed;
}

Titles::Titles(const Sheet& sheet) {
  Numbering number;
  for (std::uint32_t row = 0; row < sheet.size(); ++row) {
    const auto& title = texts_.emplace_back(title_of(sheet, row));
    if (!title.empty()) add_trigrams(title, number, terms_);
    sort_from(terms_, starts_.back());
    const auto rest = terms_.size();
    trigram_counts_.push_back(static_cast<std::uint16_t>(rest - starts_.back()));
    std::uint64_t before = 0;
    for (const auto word : split(title, " ")) {
      if (before != 0) terms_.push_back(number(stable_hash(word, before)));
      before = stable_hash(word);
      terms_.push_back(number(before));
    }
    // A title that many rows share is told apart by what stands beside it.
    const auto whole = stable_hash(title, 1);
    if (!title.empty()) terms_.push_back(number(whole));
    int beside = 0;
    for (const auto& column : sheet.columns) {
      const bool tells = column.use != Sheet::Use::title && column.use != Sheet::Use::own;
      if (!title.empty() && tells && column.cells[row] != 0 && ++beside <= 3) {
        terms_.push_back(number(stable_hash(column.at(row), whole)));
      }
    }
    sort_from(terms_, rest);
    starts_.push_back(terms_.size());
  }
  frequencies_.resize(number.size());
  for (const auto term : terms_) ++frequencies_[term];
  // Among a few rows, a term that two share is not thereby common.
  const auto rows = static_cast<float>(sheet.size()) + 200;
  for (const auto frequency : frequencies_) weights_.push_back(std::log(rows / static_cast<float>(frequency + 1)));
  for (std::uint32_t row = 0; row < sheet.size(); ++row) {
    float sum = 0;
    for (const auto term : trigrams(row)) sum += weights_[term] * weights_[term];
    norms_.push_back(std::sqrt(sum));
  }
}

float Titles::likeness(std::uint32_t a, std::uint32_t b) const {
  const auto first = trigrams(a);
  const auto second = trigrams(b);
  float sum = 0;
  for (std::size_t i = 0, j = 0; i < first.size() && j < second.size();) {
    const auto left = first[i];
    const auto right = second[j];
    if (left == right) sum += weights_[left] * weights_[left];
    i += left <= right;
    j += right <= left;
  }
  return sum == 0 ? 0 : sum / (norms_[a] * norms_[b]);
}

}  // namespace trawl
