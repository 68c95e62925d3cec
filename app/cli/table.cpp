#include "app/cli/table.h"

#include <unistd.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "app/cli/console.h"
#include "core/text/ascii.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

constexpr std::size_t gap = 2;
constexpr std::size_t narrowest_cut = 12;

struct Column {
  Row heading;  ///< Its lines.
  Row cells;
  std::size_t width = 0;
  bool is_numeric = false;

  void measure() {
    width = 0;
    for (const auto* texts : {&heading, &cells}) {
      for (const auto& text : *texts) width = std::max(width, display_width(text));
    }
  }

  std::string padded(std::string_view text) const {
    const auto cell = shorten(text, width);
    const std::string padding(width - display_width(cell), ' ');
    return (is_numeric ? padding + cell : cell + padding).append(gap, ' ');
  }
};

bool all_cells(const Column& column, auto is_so) {
  return std::all_of(column.cells.begin(), column.cells.end(), is_so);
}

std::vector<Column> columns_of(const Row& headings, std::vector<Row> rows) {
  std::vector<Column> columns;
  for (std::size_t index = 0; index < headings.size(); ++index) {
    Column column{{headings[index]}};
    for (auto& row : rows) column.cells.push_back(printable(std::exchange(row[index], {})));
    if (all_cells(column, [](auto& cell) { return cell.empty(); })) continue;
    column.is_numeric = all_cells(column, [](auto& cell) {
      return cell.empty() || (is_digit(cell[0]) && to_number<double>(cut(cell, ' ').first));
    });
    columns.emplace_back(std::move(column)).measure();
  }
  return columns;
}

/// Gives the line that stands for the columns which were taken out, or "".
std::string fit(std::vector<Column>& columns, std::size_t room) {
  const auto is_too_wide = [&] {
    return room > 0 && std::accumulate(columns.begin(), columns.end(), std::size_t{0},
                                       [](auto sum, auto& own) { return sum + own.width + gap; }) > room + gap;
  };
  if (!is_too_wide()) return "";
  std::vector<std::string> shared;
  for (auto column = columns.begin() + 1; column != columns.end();) {
    const bool is_shared =
        column->cells.size() > 1 && all_cells(*column, [&](auto& cell) { return cell == column->cells.front(); });
    if (is_shared) shared.push_back(column->heading.front() + ' ' + column->cells.front());
    column = is_shared ? columns.erase(column) : column + 1;
  }
  for (auto& column : columns) {
    if (const auto [top, bottom] = cut(column.heading.front(), '_'); is_too_wide() && !bottom.empty()) {
      column.heading = {std::string(top), std::string(bottom)};
    }
    column.measure();
  }
  while (is_too_wide()) {
    auto& widest =
        *std::max_element(columns.begin(), columns.end(), [](auto& a, auto& b) { return a.width < b.width; });
    if (widest.width <= narrowest_cut) break;
    --widest.width;
  }
  return shared.empty() ? "" : "In every row: " + join(shared, ", ") + '\n';
}

}  // namespace

std::string format_table(const Row& headings, std::vector<Row> rows, std::size_t room) {
  const auto count = rows.size();
  auto columns = columns_of(headings, std::move(rows));
  if (columns.empty()) return "";
  auto text = fit(columns, room);
  const auto add_line = [&](auto text_in) {
    std::string line;
    for (const auto& column : columns) line += column.padded(text_in(column));
    line.erase(line.find_last_not_of(' ') + 1);
    if (!line.empty()) text.append(line).append("\n");
  };
  add_line([](const Column& column) { return column.heading.size() > 1 ? column.heading.front() : ""; });
  add_line([](const Column& column) { return column.heading.back(); });
  for (std::size_t row = 0; row < count; ++row) add_line([&](const Column& column) { return column.cells[row]; });
  return text;
}

void print_table(const Row& headings, std::vector<Row> rows) {
  print(format_table(headings, std::move(rows), terminal_width(STDOUT_FILENO)));
}

}  // namespace trawl
