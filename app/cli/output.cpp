#include "app/cli/output.h"

#include <unistd.h>

#include <cstring>
#include <utility>

#include "app/cli/console.h"
#include "app/cli/csv.h"
#include "app/cli/workbook.h"
#include "core/base/files.h"

namespace trawl {
namespace {

constexpr auto format_names = names_of<Format>("table", "jsonl", "csv", "xlsx");

}  // namespace

Option out_option() { return {"out", "FILE", "write the records to a .csv, .jsonl or .xlsx file"}; }
Option format_option() { return {"format", "jsonl|csv|xlsx", "if the file's ending does not say"}; }

Outlet outlet_at(const Arguments& arguments, const std::string& path, const std::string& format) {
  const std::filesystem::path file = path;
  const auto ending = to_lower(file.extension().string());
  const auto found = format_names.find(format.empty() ? (ending == ".ndjson" ? "jsonl" : ending.substr(!ending.empty()))
                                                      : to_lower(format));
  if (!found || (found == Format::table && !path.empty())) {
    throw format.empty() ? UsageError("{} ends in none of .csv, .jsonl and .xlsx", path)
                         : arguments.wrong("format", "jsonl, csv or xlsx");
  }
  if (path.empty() && found == Format::xlsx && terminal_width(STDOUT_FILENO) > 0) {
    throw UsageError("a workbook is not for a terminal; name its file with --out");
  }
  if (path.empty()) return {*found};
  if (std::filesystem::is_directory(file)) throw Error("cannot write {}: it is a folder", path);
  if (access(absolute(file).parent_path().c_str(), W_OK) != 0) {
    throw Error("cannot write {}: {}", path, std::strerror(errno));
  }
  auto inputs = arguments.operands;
  inputs.insert(inputs.end(), {arguments.text("queries"), arguments.text("db")});
  for (const auto& input : inputs) {
    if (std::error_code none; std::filesystem::equivalent(file, input, none)) {
      throw UsageError("{} is also an input; name another file", path);
    }
  }
  return {*found, path};
}

Outlet outlet_of(const Arguments& arguments, Format usual) {
  const auto path = arguments.text("out") == "-" ? "" : arguments.text("out");
  if (path.empty() && arguments.text("format").empty()) return {arguments.flag("json") ? Format::jsonl : usual};
  auto outlet = outlet_at(arguments, path, arguments.text("format"));
  if (path.empty() && arguments.flag("json") && outlet.format != Format::jsonl) {
    throw UsageError("--json and --format {} both want standard output; give --out a file", arguments.text("format"));
  }
  return outlet;
}

Output::Output(Outlet outlet, Row headings) : outlet_(std::move(outlet)), headings_(std::move(headings)) {
  if (format() == Format::xlsx) workbook_ = std::make_unique<Workbook>();
  std::vector<Value> cells;
  for (const auto& heading : headings_) cells.push_back(text_value(heading));
  if (format() == Format::csv || format() == Format::xlsx) add_row(cells);
}

Output::~Output() = default;

void Output::add_row(const std::vector<Value>& cells) {
  if (workbook_) return workbook_->add_row(cells);
  Row row;
  for (const auto& cell : cells) row.push_back(format() == Format::csv ? csv_cell(cell) : cell.text);
  if (format() == Format::csv) return add_line(csv_line(row));
  rows_.push_back(std::move(row));
}

void Output::add_line(const std::string& line) {
  constexpr std::size_t batch = 1 << 16;
  text_ += line;
  if (text_.size() > batch) flush();
}

void Output::flush() {
  if (!outlet_.path.empty() && !file_) file_.emplace(outlet_.path);
  file_ ? file_->write(text_) : print(text_);
  text_.clear();
}

void Output::finish() {
  if (workbook_) text_ = workbook_->finish();
  if (format() == Format::table) return print_table(headings_, std::move(rows_));
  flush();
  if (file_) file_->commit();
}

}  // namespace trawl
