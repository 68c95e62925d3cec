#include "extract/records/columns.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_set>
#include <utility>

#include "core/base/hash.h"
#include "core/domain/label_reader.h"
#include "core/domain/lexicon.h"
#include "core/domain/numbers.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/records/headings.h"

namespace trawl {
namespace {

void read_markup(const Document& page, Stretch record, Column& column) {
  constexpr int levels = 4;
  const auto& piece = column.cells.front().piece;
  NodeId node = page.parent(piece.nodes.first);
  for (int level = 0; level < levels && record.holds(node) && page.end(node) - node < record.end - record.first;
       ++level, node = page.parent(node)) {
    for (const char* name : {"itemprop", "property"}) {
      // The name of an author is the author.
      const auto own = page.attribute(node, name);
      if (!own.empty() && (column.property.empty() || column.property == "name") && own != "url") {
        column.property = own.substr(own.find_last_of(":/") + 1);
      }
    }
    if (column.caption.empty()) column.caption = page.attribute(node, "data-label");
    for (const char* name : {"class", "data-testid"}) {
      column.marks += join(words(split_identifier(page.attribute(node, name))), " ") + ' ';
    }
    column.marks += "| ";
  }
}

/// A cell that spans rows is a value of each.
void fill_spanned_rows(const Document& page, const std::vector<Stretch>& records, Column& column) {
  const auto own = std::exchange(column.cells, {});
  for (auto cell = own.begin(); cell != own.end(); ++cell) {
    const auto row = records[cell->record];
    const bool is_one_row = page.tag(row.first) == Tag::tr && row.end == page.end(row.first);
    const NodeId holder = is_one_row ? page.closest(cell->piece.nodes.first, Tag::td) : no_node;
    const auto rows = holder != no_node && page.parent(holder) == row.first
                          ? to_number<std::uint16_t>(page.attribute(holder, "rowspan")).value_or(1)
                          : 1;
    const auto end = std::min(cell->record + std::max<std::size_t>(rows, 1),
                              cell + 1 == own.end() ? records.size() : cell[1].record);
    for (auto record = cell->record; record < end; ++record) column.cells.push_back({record, cell->piece});
  }
}

template <class Measure>
double mean_of(const Column& column, Measure measure) {
  double sum = 0;
  for (const auto& cell : column.cells) sum += measure(cell.piece);
  return sum / static_cast<double>(column.cells.size());
}

}  // namespace

double Column::variety() const {
  std::unordered_set<std::string_view> texts;
  for (const auto& cell : cells) texts.insert(cell.piece.text);
  return static_cast<double>(texts.size()) / static_cast<double>(cells.size());
}

bool Column::is_command() const {
  const auto& text = cells.front().piece.text;
  return cells.size() > 1 && variety() * static_cast<double>(cells.size()) < 1.5 && words(text).size() <= 6 &&
         lexicon("record_verb").occur_in(text);
}

std::vector<Column> align_columns(const Document& page, const std::vector<Stretch>& records, const Phrases* labels) {
  auto table = pieces_of(page, records, labels);
  Headings headings(page, records);
  std::vector<Column> columns;
  std::unordered_map<std::uint64_t, std::size_t> places;
  for (std::size_t record = 0; record < records.size(); ++record) {
    auto headed = headings.cells_of(records[record]);
    std::unordered_map<std::uint64_t, std::uint64_t> ranks;
    double place = 0;
    for (auto& piece : table[record]) {
      const auto likeness = piece.caption.empty() ? piece.path : stable_hash(piece.caption);
      const auto [own, is_new] = places.try_emplace(likeness * 31 + ranks[likeness]++, columns.size());
      auto& column = is_new ? columns.emplace_back(Column{.caption = piece.caption}) : columns[own->second];
      const auto cell = std::find_if(headed.begin(), headed.end(),
                                     [&](auto& one) { return page.holds(one.node, piece.nodes.first); });
      // A heading names the first value in its cell.
      if (cell != headed.end() && column.caption.empty() && is_new) column.caption = cell->heading;
      if (cell != headed.end()) cell->heading = "";
      column.place += place++;
      column.cells.push_back({record, std::move(piece)});
      if (is_new) read_markup(page, records[record], column);
    }
  }
  for (auto& column : columns) {
    column.place /= static_cast<double>(column.cells.size());
    fill_spanned_rows(page, records, column);
  }
  std::stable_sort(columns.begin(), columns.end(), [](auto& a, auto& b) { return a.place < b.place; });
  return columns;
}

std::vector<double> title_scores(const Document& page, const std::vector<Column>& columns, std::size_t records) {
  std::vector<double> scores;
  double rivals_before = 0;
  for (const auto& column : columns) {
    const double fullness = static_cast<double>(column.cells.size()) / static_cast<double>(records);
    const double is_wording = mean_of(column, [](const Piece& piece) {
      const auto letters =
          std::count_if(piece.text.begin(), piece.text.end(), [](char c) { return is_letter(c) || !is_ascii(c); });
      return letters >= 2 && piece.text.size() < 250 && (read_currency(piece.text).empty() || letters > 12) &&
             !lexicon("record_action").include(piece.text);
    });
    std::set<std::string_view> targets;
    for (const auto& cell : column.cells) {
      if (cell.piece.link != no_node) targets.insert(page.attribute(cell.piece.link, "href"));
    }
    const double linked = static_cast<double>(targets.size()) / static_cast<double>(column.cells.size());
    const bool is_named_so =
        column.property == "name" || column.property == "headline" || lexicon("record_title").occur_in(column.marks);
    // All the editions of one book have one title, but that is a link to each.
    const double variety = std::max(
        column.variety(), linked * (column.cells.front().piece.is_heading                               ? 0.8
                                    : column.variety() * static_cast<double>(column.cells.size()) > 1.5 ? 0.3
                                                                                                        : 0.05));
    const double length =
        mean_of(column, [](const Piece& piece) { return std::min(static_cast<double>(piece.text.size()), 25.0) / 25; });
    const double merit =
        1.5 + 1.2 * linked +
        mean_of(column, [](const Piece& piece) { return 1.5 * piece.is_heading + 0.6 * piece.is_bold; }) + length +
        is_named_so;
    const bool is_other =
        !column.cells.front().piece.caption.empty() && !lexicon("record_title").occur_in(column.caption);
    const double standing = is_other || column.is_command() ? 0 : fullness * is_wording * std::sqrt(variety);
    scores.push_back(standing * merit / (1 + 0.25 * rivals_before));
    rivals_before += standing;
  }
  return scores;
}

std::string own_name_of(const Column& column) {
  for (const auto& wording : {column.caption, split_identifier(column.property)}) {
    if (auto name = field_name_of(wording); !name.empty()) return name;
  }
  const auto marks = words(cut(column.marks, '|').first);
  const auto telling =
      std::find_if(marks.rbegin(), marks.rend(), [](auto& word) { return lexicon("record_caption").include(word); });
  return telling == marks.rend() ? "" : *telling;
}

}  // namespace trawl
