#include "app/cli/table.h"

#include <unistd.h>

#include <algorithm>
#include <numeric>

#include "app/cli/console.h"
#include "core/text/ascii.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

constexpr std::size_t gap = 2;
constexpr std::size_t narrowest_cut = 16;

struct Column {
  std::size_t index = 0, width = 0;
  bool is_numeric = true;
};

void fit(std::vector<Column>& columns, std::size_t room) {
  auto total = std::accumulate(columns.begin(), columns.end(), std::size_t{0},
                               [](auto sum, auto& c) { return sum + c.width + gap; });
  for (; room > 0 && total > room + gap; --total) {
    auto& widest =
        *std::max_element(columns.begin(), columns.end(), [](auto& a, auto& b) { return a.width < b.width; });
    if (widest.width <= narrowest_cut) break;
    --widest.width;
  }
}

}  // namespace

std::string format_table(const Row& headings, std::vector<Row> rows) {
  if (rows.empty()) return "";
  std::vector<Column> columns;
  for (std::size_t index = 0; index < headings.size(); ++index) {
    Column column{index};
    for (auto& row : rows) {
      auto& cell = row[index];
      cell = printable(cell);
      column.width = std::max(column.width, display_width(cell));
      column.is_numeric = column.is_numeric && (cell.empty() || is_digit(cell.front())) &&
                          (cell.empty() || to_number<double>(cut(cell, ' ').first));
    }
    if (column.width == 0) continue;
    column.width = std::max(column.width, display_width(headings[index]));
    columns.push_back(column);
  }
  fit(columns, terminal_width(STDOUT_FILENO));

  std::string text;
  rows.insert(rows.begin(), headings);
  for (const auto& row : rows) {
    for (const auto& [index, width, is_numeric] : columns) {
      const auto cell = shorten(row[index], width);
      const std::string padding(width - display_width(cell), ' ');
      text.append(is_numeric ? padding : cell).append(is_numeric ? cell : padding).append(gap, ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace trawl
