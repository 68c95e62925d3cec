#include "integrate/merge/linkage.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "integrate/merge/agreement.h"
#include "integrate/merge/pair_scores.h"

namespace trawl {
namespace {

class Groups {
 public:
  explicit Groups(const Sheet& sheet) : sheet_(sheet), leaders_(sheet.size()), members_(sheet.size()) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
    for (const auto row : leaders_) members_[row] = {row};
    if (sheet.is_key_exact) telling_.push_back(&sheet.key);
    for (const auto& column : sheet.columns) {
      if (column.use == Sheet::Use::apart || column.use == Sheet::Use::needed) telling_.push_back(&column);
    }
  }

  void join(std::uint32_t a, std::uint32_t b) {
    a = leaders_[a];
    b = leaders_[b];
    if (a == b) return;
    if (members_[a].size() < members_[b].size()) std::swap(a, b);
    for (const auto row : std::exchange(members_[b], {})) {
      leaders_[row] = a;
      members_[a].push_back(row);
    }
  }

  bool are_joined(std::uint32_t a, std::uint32_t b) const { return leaders_[a] == leaders_[b]; }

  bool are_distinct(std::uint32_t a, std::uint32_t b) const {
    return std::any_of(telling_.begin(), telling_.end(), [&](const Sheet::Column* column) {
      const auto first = row_with(a, *column);
      const auto second = row_with(b, *column);
      // "Austen, J." is "Jane Austen", but "Jane Smith" is not.
      const bool is_wording = column != &sheet_.key && column->kind == Sheet::Kind::text;
      return compare_values(*column, first, second) > (is_wording ? Agreement::near : Agreement::equal);
    });
  }

  bool share_a_source(std::uint32_t a, std::uint32_t b) const {
    return std::ranges::find_first_of(members_[leaders_[a]], members_[leaders_[b]], [&](auto x, auto y) {
             return sheet_.sources[x] == sheet_.sources[y];
           }) != members_[leaders_[a]].end();
  }

  std::vector<Entity> entities() && {
    std::erase_if(members_, [](const Entity& rows) { return rows.empty(); });
    for (auto& rows : members_) std::sort(rows.begin(), rows.end());
    std::sort(members_.begin(), members_.end());
    return std::move(members_);
  }

 private:
  /// One of its group that has a value there, if any has.
  std::uint32_t row_with(std::uint32_t row, const Sheet::Column& column) const {
    for (const auto member : members_[leaders_[row]]) {
      if (column.cells[member] != 0) return member;
    }
    return row;
  }

  const Sheet& sheet_;
  std::vector<const Sheet::Column*> telling_;
  std::vector<std::uint32_t> leaders_;
  std::vector<Entity> members_;
};

/// A row that fits two editions equally well is of neither.
std::set<std::uint32_t> torn_rows(std::span<const RowPair> equals, const Groups& groups) {
  std::set<std::uint32_t> torn;
  std::unordered_map<std::uint32_t, std::uint32_t> partners;
  for (const auto& pair : equals) {
    if (groups.are_distinct(pair.first, pair.second)) continue;
    for (const auto& [own, other] : {std::pair(pair.first, pair.second), std::pair(pair.second, pair.first)}) {
      if (groups.are_distinct(partners.try_emplace(own, other).first->second, other)) torn.insert(own);
    }
  }
  return torn;
}

void join_by_likeness(const Sheet& sheet, Groups& groups) {
  const auto pairs = likely_pairs(sheet);
  std::set<std::uint32_t> torn;
  for (auto first = pairs.begin(); first != pairs.end();) {
    const auto end = std::find_if(first, pairs.end(), [&](auto& pair) { return pair.score < first->score - 1e-3; });
    const std::span equals(std::exchange(first, end), end);
    torn.merge(torn_rows(equals, groups));
    for (const auto& [a, b, likeness, score] : equals) {
      const bool is_torn = torn.contains(a) != torn.contains(b);
      if (!is_torn && !groups.are_joined(a, b) && !groups.are_distinct(a, b) && !groups.share_a_source(a, b)) {
        groups.join(a, b);
      }
    }
  }
}

}  // namespace

std::vector<Entity> link_rows(const Sheet& sheet) {
  Groups groups(sheet);
  std::vector<std::uint32_t> first_with_key(sheet.key.values.size(), sheet.size());
  for (std::uint32_t row = 0; row < sheet.size(); ++row) {
    auto& first = first_with_key[sheet.key.cells[row]];
    first = std::min(first, row);
    if (sheet.key.cells[row] != 0) groups.join(first, row);
  }
  const bool has_several_sources =
      std::ranges::adjacent_find(sheet.sources, std::not_equal_to()) != sheet.sources.end();
  if (has_several_sources && (first_with_key.front() < sheet.size() || !sheet.is_key_exact)) {
    join_by_likeness(sheet, groups);
  }
  return std::move(groups).entities();
}

}  // namespace trawl
