#include "extract/records/headings.h"

#include <algorithm>

#include "core/html/page_text.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

std::vector<std::pair<NodeId, std::size_t>> cells_with_columns(const Document& page, TableGrid& grid, NodeId row) {
  std::vector<std::pair<NodeId, std::size_t>> cells;
  for (const NodeId cell : page.children(row)) {
    if (page.tag(cell) == Tag::td || page.tag(cell) == Tag::th) cells.emplace_back(cell, grid.column_of(cell));
  }
  return cells;
}

/// It may be a button that sorts.
std::string heading_in(const Document& page, NodeId cell) {
  auto text = visible_text(page, cell);
  for (NodeId node = cell; node < page.end(cell) && text.empty(); ++node) {
    if (page.tag(node) == Tag::input && page.attribute(node, "type") == "submit") text = page.attribute(node, "value");
  }
  return text;
}

}  // namespace

Headings::Headings(const Document& page, const std::vector<Stretch>& records) : page_(page), grid_(page) {
  constexpr NodeId most_trimmings = 4;
  auto record = records.begin();
  for (const NodeId node : page.all()) {
    while (record != records.end() && record->end <= node) ++record;
    if (record == records.end()) break;
    if (record->holds(node) || page.is_hidden(node) ||
        (!is_heading(page.tag(node)) && page.tag(node) != Tag::caption)) {
      continue;
    }
    // An element that holds little but the heading is its wrapper, and not its section.
    NodeId container = page.parent(node);
    while (container > 0 && page.end(container) - container <= page.end(node) - node + most_trimmings) {
      container = page.parent(container);
    }
    sections_.push_back({node, container});
  }
}

const std::vector<std::string>& Headings::columns_of(NodeId table) {
  const auto [entry, is_new] = columns_.try_emplace(table);
  auto& columns = entry->second;
  constexpr int most_rows_above = 3;
  int rows = 0;
  for (NodeId row = table; is_new && row < page_.end(table) && rows <= most_rows_above; ++row) {
    if (page_.tag(row) != Tag::tr) continue;
    ++rows;
    const auto cells = cells_with_columns(page_, grid_, row);
    for (const auto& [cell, column] : cells) {
      const auto text = heading_in(page_, cell);
      columns.resize(column);
      columns.push_back(text);
      // A row with digits in it is data.
      if (page_.tag(cell) == Tag::td && cells.size() > 1 && std::any_of(text.begin(), text.end(), is_digit)) {
        return columns = {};
      }
    }
    if (std::count_if(columns.begin(), columns.end(), [](auto& text) { return !text.empty(); }) > 1 &&
        cells.size() > 1) {
      break;
    }
    // A title or a rule above the headings.
    columns.clear();
    row = page_.end(row) - 1;
  }
  return columns;
}

std::vector<Headings::Cell> Headings::cells_of(Stretch record) {
  const NodeId row = record.first;
  const NodeId table = page_.tag(row) == Tag::tr ? page_.closest(row, Tag::table) : no_node;
  if (table == no_node || !visible_text(page_, page_.end(row), record.end).empty()) return {};
  const auto& columns = columns_of(table);
  std::vector<Cell> cells;
  for (const auto& [cell, column] : cells_with_columns(page_, grid_, row)) {
    if (column < columns.size()) cells.push_back({cell, columns[column]});
  }
  return cells;
}

std::vector<NodeId> Headings::sections_of(Stretch record) const {
  constexpr int most_looked_at = 5;
  auto section =
      std::partition_point(sections_.begin(), sections_.end(), [&](auto& own) { return own.heading < record.first; });
  std::vector<NodeId> headings;
  for (int looked = 0; looked < most_looked_at && section != sections_.begin(); ++looked) {
    if (page_.holds((--section)->container, record.first)) headings.push_back(section->heading);
  }
  return headings;
}

}  // namespace trawl
