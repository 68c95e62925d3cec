#include "app/cli/workbook.h"

#include <xlsxwriter.h>

#include <utility>

#include "core/base/error.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

lxw_workbook* open_workbook(const TemporaryFolder& folder) {
  auto scratch = folder.path().string();
  lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = scratch.data()};
  return workbook_new_opt((folder.path() / "records.xlsx").c_str(), &options);
}

void check(lxw_error error) {
  if (error != LXW_NO_ERROR) throw Error("cannot write the workbook: {} CSV has no such limits.", lxw_strerror(error));
}

}  // namespace

Workbook::Workbook()
    : workbook_(open_workbook(folder_)),
      sheet_(workbook_add_worksheet(workbook_, "records")),
      bold_(workbook_add_format(workbook_)) {
  format_set_bold(bold_);
  worksheet_freeze_panes(sheet_, 1, 0);
}

Workbook::~Workbook() {
  if (workbook_) lxw_workbook_free(workbook_);
}

void Workbook::add_row(const std::vector<Value>& cells) {
  constexpr double column_width = 20;
  if (rows_ == 0 && !cells.empty()) {
    worksheet_set_column(sheet_, 0, static_cast<lxw_col_t>(cells.size() - 1), column_width, nullptr);
  }
  for (lxw_col_t column = 0; const auto& cell : cells) {
    check(cell.number ? worksheet_write_number(sheet_, rows_, column, *cell.number, nullptr)
                      : worksheet_write_string(sheet_, rows_, column, printable(cell.text).c_str(),
                                               rows_ == 0 ? bold_ : nullptr));
    ++column;
  }
  ++rows_;
}

std::string Workbook::finish() {
  check(workbook_close(std::exchange(workbook_, nullptr)));
  return read_file(folder_.path() / "records.xlsx");
}

}  // namespace trawl
