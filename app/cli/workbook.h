#pragma once

#include <vector>

#include "core/base/files.h"
#include "core/domain/value.h"

// NOLINTBEGIN(readability-identifier-naming): the names are libxlsxwriter's.
struct lxw_workbook;
struct lxw_worksheet;
struct lxw_format;
// NOLINTEND(readability-identifier-naming)

namespace trawl {

/// An xlsx file of one sheet, whose first row is its header. A cell is a number or text, and never a formula.
class Workbook {
 public:
  Workbook();
  Workbook(const Workbook&) = delete;
  Workbook& operator=(const Workbook&) = delete;
  ~Workbook();

  /// Throws an `Error` past what a sheet or a cell can hold.
  void add_row(const std::vector<Value>& cells);
  /// The file's bytes.
  std::string finish();

 private:
  TemporaryFolder folder_;
  lxw_workbook* workbook_;
  lxw_worksheet* sheet_;
  lxw_format* bold_;
  std::uint32_t rows_ = 0;
};

}  // namespace trawl
