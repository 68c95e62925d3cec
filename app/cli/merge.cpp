#include <algorithm>
#include <filesystem>

#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/output.h"
#include "app/lines/record_lines.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

void tell_columns(const MergedTables& merged) {
  for (const auto& column : merged.columns()) {
    std::set<std::string> names;
    for (std::size_t table = 0; table < column.places.size(); ++table) {
      if (const auto place = column.places[table]) names.insert(merged.tables()[table].columns[*place]);
    }
    names.erase(column.name);
    if (!names.empty()) tell(fmt::format("\"{}\" also stands for \"{}\".", column.name, join(names, "\", \"")));
  }
}

std::vector<Value> cells_of(const MergedTables& merged, std::size_t entity) {
  std::vector<Value> cells;
  for (std::size_t column = 0; column < merged.columns().size(); ++column) {
    const auto origin = merged.origin(entity, column);
    cells.push_back(origin ? merged.value(*origin, column) : Value());
  }
  std::vector<std::string> lines;
  for (const auto& [table, row] : merged.members(entity)) {
    lines.push_back(fmt::format("{}:{}", merged.tables()[table].name, merged.tables()[table].lines[row]));
  }
  cells.push_back(text_value(join(lines, " ")));
  return cells;
}

Exit run(const Arguments& arguments) {
  const auto& paths = arguments.operands;
  if (paths.empty()) throw UsageError("give the CSV or JSON Lines files to merge, one for each source");
  const auto outlet = outlet_of(arguments, Format::table);
  const auto pack = optional_pack(arguments);
  std::vector<std::string> key;
  for (const auto& list : arguments.texts("key")) {
    for (const auto name : split(list, ",")) key.emplace_back(trim(name));
  }
  std::vector<TableFile> tables;
  long rows = 0;
  for (const auto& path : paths) {
    if (std::ranges::count(paths, path) > 1) throw UsageError("{} is given twice", path);
    rows += std::ssize(tables.emplace_back(read_table(path)).rows);
  }
  const MergedTables merged(std::move(tables), key, pack ? &*pack : nullptr);
  tell_columns(merged);
  Row headings;
  for (const auto& column : merged.columns()) headings.push_back(column.name);
  headings.emplace_back(std::ranges::count(headings, "members") > 0 ? "trawl_members" : "members");
  Output output(outlet, headings);
  for (std::size_t entity = 0; entity < merged.size(); ++entity) {
    outlet.format == Format::jsonl ? output.add_line(entity_line(merged, entity))
                                   : output.add_row(cells_of(merged, entity));
  }
  output.finish();
  tell(fmt::format("{} of {} make {}.", counted(rows, "row"), counted(std::ssize(paths), "file"),
                   counted(static_cast<long>(merged.size()), "entity", "entities")));
  if (!merged.can_match() && paths.size() > 1) {
    tell("warning: the files share no column of names to match their rows by; give them one heading, or a --key");
  }
  return Exit::done;
}

}  // namespace

Command merge_command() {
  return {"merge",
          "Merge your own tables: match their rows, and settle their conflicts",
          "FILE...",
          "Each FILE is one source, in CSV or JSON Lines. Their columns may have different names.",
          {{"key", "COLUMN", "rows are one entity if they agree here, and not otherwise", "", true},
           {"domain", "NAME|PATH", "a pack, for its field names and what it keeps apart"},
           {"out", "FILE", "write the entities to a .csv, .jsonl or .xlsx file"},
           format_option(),
           json_option()},
          {"shop-a.csv shop-b.jsonl --out products.csv", "--key flight reports/*.csv"},
          run};
}

}  // namespace trawl
