#include "core/input/table_file.h"

#include <csv.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/scope_exit.h"
#include "core/text/ascii.h"
#include "core/text/encoding.h"
#include "core/text/words.h"

namespace trawl {
namespace {

using Cells = std::vector<std::string>;
using Json = nlohmann::ordered_json;

constexpr std::size_t most_columns = 1000;
constexpr std::size_t sample_bytes = 1 << 16;

std::size_t filled(const Cells& cells) { return cells.size() - std::count(cells.begin(), cells.end(), ""); }

struct CsvRows {
  TableFile table;
  Cells open;
  std::size_t line = 1, first_line = 1;
  bool is_in_quotes = false;
};

CsvRows parse_csv(std::string_view text, char separator) {
  const auto on_cell = [](void* bytes, std::size_t size, void* state) {
    auto& rows = *static_cast<CsvRows*>(state);
    if (rows.open.empty()) rows.first_line = rows.line;
    rows.open.push_back(collapse_space({static_cast<const char*>(bytes), size}));
  };
  const auto on_row = [](int /*end*/, void* state) {
    auto& rows = *static_cast<CsvRows*>(state);
    if (filled(rows.open) > 0) {
      rows.table.rows.emplace_back(std::move_iterator(rows.open.begin()), std::move_iterator(rows.open.end()));
      rows.table.lines.push_back(rows.first_line);
    }
    rows.open.clear();
  };
  CsvRows rows;
  csv_parser parser{};
  csv_init(&parser, 0);
  const ScopeExit release([&] { csv_free(&parser); });
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, [](unsigned char c) -> int { return c == ' '; });
  for (; !text.empty(); ++rows.line) {
    const auto line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    csv_parse(&parser, line.begin(), line.size(), on_cell, on_row, &rows);
    text.remove_prefix(line.size());
  }
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  rows.is_in_quotes = csv_fini(&parser, on_cell, on_row, &rows) != 0;
  return rows;
}

/// How many of the first rows have each number of cells.
std::map<std::size_t, std::size_t> widths_of(const std::vector<Cells>& rows) {
  std::map<std::size_t, std::size_t> widths;
  for (const auto& row : std::span(rows).first(std::min<std::size_t>(rows.size(), 200))) ++widths[row.size()];
  return widths;
}

/// The one that cuts most rows alike. A comma is the likeliest to be text, so it comes last.
char separator_of(std::string_view text) {
  std::pair<std::size_t, std::size_t> best;
  char separator = '\t';
  for (const char own : {'\t', ';', '|', ','}) {
    const auto rows = parse_csv(text.substr(0, sample_bytes), own).table.rows;
    for (const auto& [width, count] : widths_of(rows)) {
      if (width < 2 || std::pair(count, width) <= best || 2 * count < std::min<std::size_t>(rows.size(), 8)) continue;
      best = {count, width};
      separator = own;
    }
  }
  return separator;
}

/// A title has fewer cells filled than the header under it.
std::size_t header_of(const std::vector<Cells>& rows) {
  std::size_t widest = 0;
  for (const auto& row : std::span(rows).first(std::min<std::size_t>(rows.size(), 200))) {
    widest = std::max(widest, filled(row));
  }
  const auto is_header = [&](const Cells& row) {
    return 2 * filled(row) > widest && !(row.front().starts_with('#') && row.front().size() > 1);
  };
  return static_cast<std::size_t>(std::find_if(rows.begin(), rows.end(), is_header) - rows.begin()) % rows.size();
}

/// Drops the columns that have neither name nor values, and names the others.
void settle_columns(TableFile& table) {
  std::set<std::string> names;
  for (auto column = table.columns.size(); column-- > 0;) {
    if (!table.columns[column].empty() ||
        std::any_of(table.rows.begin(), table.rows.end(), [&](auto& row) { return !row[column].empty(); })) {
      continue;
    }
    const auto offset = static_cast<std::ptrdiff_t>(column);
    table.columns.erase(table.columns.begin() + offset);
    for (auto& row : table.rows) row.erase(row.begin() + offset);
  }
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    auto& name = table.columns[column];
    if (name.empty()) name = fmt::format("column_{}", column + 1);
    if (!names.insert(name).second) throw Error("{}: two columns are named \"{}\"", table.name, name);
  }
  table.has_numbers.resize(table.columns.size());
}

TableFile read_csv(const std::string& path, std::string_view text, const ColumnGuess& guess) {
  const bool is_stated = to_lower(text.substr(0, 4)) == "sep=" && text.size() > 4;
  auto parsed = parse_csv(text, is_stated ? text[4] : separator_of(text));
  if (parsed.is_in_quotes) {
    throw Error("{}:{}: a quote is never closed", path,
                parsed.open.empty() && !parsed.table.lines.empty() ? parsed.table.lines.back() + 1 : parsed.first_line);
  }
  auto& all = parsed.table;
  if (all.rows.empty()) throw Error("{} is empty", path);
  TableFile table{.name = path};
  auto first = header_of(all.rows);
  if (is_stated && first == 0 && all.rows.size() > 1) first = 1;
  const auto guessed = guess && filled(all.rows[first]) == 1 ? guess(all.rows[first].front()) : "";
  table.columns = guessed.empty() ? all.rows[first++] : Cells{guessed};
  if (table.columns.size() > most_columns) throw Error("{} has more than {} columns", path, most_columns);
  for (auto index = first; index < all.rows.size(); ++index) {
    auto& row = all.rows[index];
    while (row.size() > table.columns.size() && row.back().empty()) row.pop_back();
    if (row.size() > table.columns.size()) {
      throw Error("{}:{}: {} cells under a header of {}; put quotes around a value that holds the separator", path,
                  all.lines[index], row.size(), table.columns.size());
    }
    row.resize(table.columns.size());
    if (row == table.columns) continue;
    table.rows.push_back(std::move(row));
    table.lines.push_back(all.lines[index]);
  }
  settle_columns(table);
  return table;
}

class JsonTable {
 public:
  explicit JsonTable(const std::string& path) : table_{.name = path} {}

  Json parse(std::string_view text, std::size_t line) const {
    constexpr int deepest = 100;
    const auto guard = [&](int depth, Json::parse_event_t, const Json&) {
      if (depth > deepest) throw Error("{}:{}: the JSON is nested more than {} deep", table_.name, line, deepest);
      return true;
    };
    return Json::parse(text, guard, false);
  }

  /// Of a line that trawl wrote, the record's fields.
  void add(const Json& object, std::size_t line) {
    if (!object.is_object()) throw Error("{}:{}: this is no JSON object", table_.name, line);
    if (object.contains("outcome") && object.value("type", Json()) == "source") return;
    table_.rows.emplace_back();
    table_.lines.push_back(line);
    add_members(object.value("fields", Json()).is_object() ? object["fields"] : object, "");
  }

  TableFile finish() && {
    for (auto& row : table_.rows) row.resize(table_.columns.size());
    return std::move(table_);
  }

 private:
  static std::string text_of(const Json& value) {
    if (!value.is_array()) return value.is_string() ? collapse_space(value.get<std::string>()) : value.dump();
    Cells items;
    for (const auto& item : value) items.push_back(text_of(item));
    return join(items, ", ");
  }

  void add_members(const Json& object, const std::string& prefix) {
    for (const auto& [key, value] : object.items()) {
      if (value.is_object()) add_members(value, prefix + key + '.');
      if (value.is_object() || value.is_null()) continue;
      const auto [place, is_new] = places_.try_emplace(prefix + key, places_.size());
      if (places_.size() > most_columns) throw Error("{} has more than {} columns", table_.name, most_columns);
      if (is_new) table_.columns.push_back(place->first);
      table_.has_numbers.resize(places_.size(), true);
      if (!value.is_number()) table_.has_numbers[place->second] = false;
      table_.rows.back().resize(places_.size());
      table_.rows.back()[place->second] = text_of(value);
    }
  }

  TableFile table_;
  std::map<std::string, std::size_t> places_;
};

TableFile read_json(const std::string& path, std::string_view text) {
  JsonTable table(path);
  if (trim(text).starts_with('[')) {
    const auto items = table.parse(text, 1);
    if (!items.is_array()) throw Error("{} is not valid JSON", path);
    std::size_t count = 0;
    for (const auto& item : items) table.add(item, ++count);
    return std::move(table).finish();
  }
  for (std::size_t line = 1; !text.empty(); ++line) {
    const auto [own, rest] = cut(text, '\n');
    if (!trim(own).empty()) table.add(table.parse(own, line), line);
    text = rest;
  }
  return std::move(table).finish();
}

}  // namespace

TableFile read_table(const std::string& path, const ColumnGuess& guess) {
  auto text = read_file(path);
  if (text.starts_with("PK\x03\x04") || text.starts_with("\xD0\xCF\x11\xE0")) {
    throw Error("{} is a workbook; save it as \"CSV UTF-8\"", path);
  }
  const bool was_utf8 = is_utf8(text);
  text = decode_text_file(text);
  if (contains(text, std::string_view("\0", 1)) || (!was_utf8 && contains(text, "\uFFFD"))) {
    throw Error("{} is not text in UTF-8; save it as \"CSV UTF-8\"", path);
  }
  const auto start = trim(text);
  const bool is_json = start.starts_with('{') || (start.starts_with('[') && start.ends_with(']'));
  return is_json ? read_json(path, text) : read_csv(path, text, guess);
}

}  // namespace trawl
