#pragma once

#include <memory>

#include "app/cli/arguments.h"
#include "app/cli/table.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/domain/value.h"

namespace trawl {

enum class Format : std::uint8_t { table, jsonl, csv, xlsx };

Option out_option();
Option format_option();

/// Where results go: a file, which appears whole or not at all, or else standard output.
struct Outlet {
  Format format = Format::table;
  std::string path;
};

/// Throws before any work is done if the file could not be written. Its format is `--format`, or else by its ending.
Outlet outlet_at(const Arguments& arguments, const std::string& path, const std::string& format);
/// By `--out`, `--format` and `--json`; else `usual`, to standard output.
Outlet outlet_of(const Arguments& arguments, Format usual);

class Workbook;

/// Rows under headings, or for `jsonl` lines. No cell becomes a formula. Nothing is in a file until `finish`.
class Output {
 public:
  Output(Outlet outlet, Row headings);
  ~Output();

  Format format() const { return outlet_.format; }
  void add_row(const std::vector<Value>& cells);
  void add_line(const std::string& line);
  void finish();

 private:
  void flush();

  Outlet outlet_;
  Row headings_;
  std::string text_;
  std::vector<Row> rows_;
  std::unique_ptr<Workbook> workbook_;
  std::optional<PendingFile> file_;
};

}  // namespace trawl
