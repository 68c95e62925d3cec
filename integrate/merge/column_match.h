#pragma once

#include "core/domain/label_reader.h"
#include "core/input/table_file.h"
#include "integrate/merge/comparable.h"

namespace trawl {

/// The columns of several tables that hold one thing.
struct CommonColumn {
  std::string name;                                ///< As the first table with it has it, or the pack's field.
  std::vector<std::optional<std::size_t>> places;  ///< In each table.
};

/// Matches columns by their names, by the fields of `pack` that those stand for, and by the values that they share.
/// `columns` has each table's, made comparable. `pack` may be null.
std::vector<CommonColumn> match_columns(const std::vector<TableFile>& tables,
                                        const std::vector<std::vector<ComparableColumn>>& columns, const Pack* pack);

/// The field that a column's heading is wholly a name or a label of; or null.
const Field* field_headed(const Pack& pack, const LabelReader& labels, const std::string& heading);

}  // namespace trawl
