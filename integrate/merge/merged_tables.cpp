#include "integrate/merge/merged_tables.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "integrate/merge/agreement.h"
#include "integrate/merge/fusion.h"
#include "integrate/merge/linkage.h"
#include "integrate/merge/merge.h"

namespace trawl {
namespace {

using Use = Sheet::Use;

std::vector<ComparableColumn> comparable_columns(const TableFile& table) {
  std::vector<ComparableColumn> columns;
  std::vector<std::string_view> cells(table.rows.size());
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    std::ranges::transform(table.rows, cells.begin(), [&](auto& row) -> std::string_view { return row[column]; });
    columns.push_back(comparable_column(cells));
  }
  return columns;
}

std::size_t count_tables(const CommonColumn& column) {
  return std::ranges::count_if(column.places, [](auto place) { return place.has_value(); });
}

Use use_of(const std::string& name, const Pack* pack) {
  const auto wording = split_identifier(name);
  if (lexicon("column_price").occur_in(wording) || lexicon("own_value").include(wording)) return Use::own;
  const auto use = pack ? use_in(*pack, name) : Use::evidence;
  return lexicon("telling_value").include(wording) ? Use::apart : use == Use::title ? Use::evidence : use;
}

/// Those that are called so, or else the column that has most to say in few words.
void choose_titles(Sheet& sheet, const std::vector<CommonColumn>& common, const Pack* pack) {
  const auto merit = [&](std::size_t index) {
    const auto& column = sheet.columns[index];
    if (column.kind != Sheet::Kind::text || column.use == Use::own || count_tables(common[index]) < 2) return 0.0;
    double length = 0;
    for (const auto& value : column.values) length += static_cast<double>(value.size());
    length /= static_cast<double>(column.values.size());
    const auto wording = split_identifier(column.name);
    if ((pack && column.name == pack->title) || lexicon("row_name").include(wording)) return 10.0;
    return static_cast<double>(column.values.size()) / sheet.size() * std::min({length / 12, 1.0, 100 / length}) *
           (lexicon("column_title").occur_in(wording) ? 3 : 1);
  };
  std::vector<double> merits;
  merits.reserve(common.size());
  for (std::size_t index = 0; index < common.size(); ++index) merits.push_back(merit(index));
  for (std::size_t index = 0; index < common.size(); ++index) {
    if (merits[index] > 0 && merits[index] == std::ranges::max(merits)) sheet.columns[index].use = Use::title;
  }
}

std::size_t column_named(const std::string& name, const std::vector<TableFile>& tables,
                         const std::vector<CommonColumn>& common) {
  std::vector<std::string> known;
  for (std::size_t index = 0; index < common.size(); ++index) {
    bool is_named = words(common[index].name) == words(name);
    for (std::size_t table = 0; table < tables.size(); ++table) {
      const auto place = common[index].places[table];
      is_named |= place && words(tables[table].columns[*place]) == words(name);
    }
    known.push_back(common[index].name);
    if (!is_named) continue;
    for (std::size_t table = 0; table < tables.size(); ++table) {
      if (!common[index].places[table] && !tables[table].rows.empty()) {
        throw Error("{} has no column \"{}\"; it has {}", tables[table].name, name, join(tables[table].columns, ", "));
      }
    }
    return index;
  }
  const auto hint = suggestion(name, known);
  throw UsageError("no file has a column \"{}\"{}", name, hint.empty() ? "; they have " + join(known, ", ") : hint);
}

/// A column of codes, each once in a table, which rows share just where their titles agree: a licence number.
std::optional<std::size_t> natural_key(const Sheet& sheet) {
  constexpr long least_shared = 10;
  const auto title = std::ranges::find(sheet.columns, Use::title, &Sheet::Column::use);
  for (const auto& column : title == sheet.columns.end() ? std::span<const Sheet::Column>() : sheet.columns) {
    const auto is_code = [](const std::string& value) {
      return std::ranges::any_of(value, is_digit) && !contains(value, " ") && !contains(value, ".");
    };
    if (column.use != Use::evidence || column.kind == Sheet::Kind::date ||
        !std::all_of(column.values.begin() + 1, column.values.end(), is_code)) {
      continue;
    }
    std::vector<std::uint32_t> last_row(column.values.size(), no_row);
    long shared = 0;
    long alike = 0;
    long repeats = 0;
    for (std::uint32_t row = 0; row < sheet.size(); ++row) {
      const auto other = std::exchange(last_row[column.cells[row]], row);
      if (column.cells[row] == 0 || other == no_row) continue;
      const bool is_repeat = sheet.sources[other] == sheet.sources[row];
      ++(is_repeat ? repeats : shared);
      alike += !is_repeat && compare_values(*title, row, other) <= Agreement::near;
    }
    if (repeats == 0 && shared >= least_shared && 10 * alike >= 9 * shared) return &column - sheet.columns.data();
  }
  return std::nullopt;
}

void add_keys(Sheet& sheet, const std::vector<std::size_t>& parts) {
  for (std::uint32_t row = 0; row < sheet.size(); ++row) {
    std::string key;
    const bool is_whole = std::ranges::all_of(parts, [&](auto part) { return sheet.columns[part].cells[row] != 0; });
    for (const auto part : parts) key += is_whole ? replace_all(sheet.columns[part].at(row), " ", "") + '|' : "";
    sheet.key.add(std::move(key));
  }
}

}  // namespace

MergedTables::MergedTables(std::vector<TableFile> tables, const std::vector<std::string>& key, const Pack* pack)
    : tables_(std::move(tables)) {
  Sheet sheet;
  std::vector<std::vector<ComparableColumn>> comparable;
  for (const auto& table : tables_) {
    first_rows_.push_back(sheet.size());
    sheet.sources.resize(sheet.size() + table.rows.size(), static_cast<std::uint32_t>(comparable.size()));
    comparable.push_back(comparable_columns(table));
  }
  columns_ = match_columns(tables_, comparable, pack);
  std::vector<std::size_t> key_parts;
  key_parts.reserve(key.size());
  for (const auto& name : key) key_parts.push_back(column_named(name, tables_, columns_));
  for (const auto& [name, places] : columns_) {
    auto& column = sheet.columns.emplace_back(Sheet::Column{.name = name, .use = use_of(name, pack)});
    for (std::size_t table = 0; table < tables_.size(); ++table) {
      auto own = places[table] ? std::move(comparable[table][*places[table]]) : ComparableColumn();
      if (column.values.size() == 1) column.kind = own.kind;
      if (own.is_isbn && key_parts.empty()) key_parts = {sheet.columns.size() - 1};
      own.cells.resize(tables_[table].rows.size());
      for (auto& cell : own.cells) column.add(std::move(cell));
    }
    column.places = {};
  }
  if (pack && key_parts.empty()) {
    for (const auto& name : pack->key) {
      key_parts.push_back(std::ranges::find(columns_, name, &CommonColumn::name) - columns_.begin());
    }
    if (std::ranges::count(key_parts, columns_.size()) > 0 || !pack->apart.empty()) key_parts.clear();
  }
  if (key.empty()) choose_titles(sheet, columns_, pack);
  if (const auto natural = key_parts.empty() ? natural_key(sheet) : std::nullopt) key_parts = {*natural};
  add_keys(sheet, key_parts);
  can_match_ = !key_parts.empty() || std::ranges::count(sheet.columns, Use::title, &Sheet::Column::use) > 0;
  entities_ = link_rows(sheet);
  for (auto& column : sheet.columns) column.use = Use::evidence;
  believed_ = fuse(sheet, entities_);
}

MergedTables::Member MergedTables::member_at(std::uint32_t row) const {
  const auto table = static_cast<std::size_t>(std::ranges::upper_bound(first_rows_, row) - first_rows_.begin() - 1);
  return {table, row - first_rows_[table]};
}

std::vector<MergedTables::Member> MergedTables::members(std::size_t entity) const {
  std::vector<Member> members;
  for (const auto row : entities_[entity]) members.push_back(member_at(row));
  return members;
}

std::optional<MergedTables::Member> MergedTables::origin(std::size_t entity, std::size_t column) const {
  if (const auto row = believed_[column][entity]; row != no_row) return member_at(row);
  // What could not be compared, such as a mistyped ISBN, is still what the user wrote.
  for (const auto member : members(entity)) {
    if (!value(member, column).text.empty()) return member;
  }
  return std::nullopt;
}

Value MergedTables::value(Member member, std::size_t column) const {
  const auto place = columns_[column].places[member.table];
  if (!place) return {};
  const auto& table = tables_[member.table];
  const auto& text = table.rows[member.row][*place];
  return {text, table.has_numbers[*place] ? to_number<double>(text) : std::nullopt};
}

}  // namespace trawl
