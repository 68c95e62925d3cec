#include "extract/records/table_grid.h"

#include <algorithm>

#include "core/text/ascii.h"

namespace trawl {

std::size_t TableGrid::column_of(NodeId cell) {
  constexpr std::size_t widest_cell = 64;
  constexpr std::size_t tallest_cell = 65534;
  if (const auto known = columns_.find(cell); known != columns_.end()) return known->second;
  const auto span = [&](NodeId own, const char* name, std::size_t most) {
    return std::clamp<std::size_t>(to_number<std::size_t>(page_.attribute(own, name)).value_or(1), 1, most);
  };
  std::vector<std::size_t> taken_until;  // By column, the first row in which it is free.
  std::size_t rows = 0;
  for (const NodeId row : page_.children(page_.parent(page_.parent(cell)))) {
    if (page_.tag(row) != Tag::tr) continue;
    std::size_t column = 0;
    for (const NodeId own : page_.children(row)) {
      if (page_.tag(own) != Tag::td && page_.tag(own) != Tag::th) continue;
      while (column < taken_until.size() && taken_until[column] > rows) ++column;
      columns_[own] = column;
      const auto end = column + span(own, "colspan", widest_cell);
      taken_until.resize(std::max(taken_until.size(), end));
      for (; column < end; ++column) taken_until[column] = rows + span(own, "rowspan", tallest_cell);
    }
    ++rows;
  }
  return columns_[cell];
}

}  // namespace trawl
