#pragma once

#include <functional>
#include <string>
#include <vector>

namespace trawl {

/// A table that a user brings.
struct TableFile {
  std::string name;
  std::vector<std::string> columns;            ///< Each has a name, and no two the same.
  std::vector<std::vector<std::string>> rows;  ///< Those that hold anything, each as wide as `columns`.
  std::vector<std::size_t> lines;              ///< Where each row begins, from 1.
  std::vector<bool> has_numbers;               ///< For each column: JSON gave it numbers and nothing else.
};

/// The name for a table's only column if `first_cell` is already one of its values; or else "".
using ColumnGuess = std::function<std::string(const std::string& first_cell)>;

/// Reads JSON Lines, a JSON array, or CSV with any usual separator and perhaps a title above its header. Throws an
/// `Error` that gives the file and line for what it cannot read.
TableFile read_table(const std::string& path, const ColumnGuess& guess = {});

}  // namespace trawl
