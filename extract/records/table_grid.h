#pragma once

#include <unordered_map>

#include "core/html/document.h"

namespace trawl {

/// The column of each table cell, which cells that span rows or columns push to the right.
class TableGrid {
 public:
  explicit TableGrid(const Document& page) : page_(page) {}

  std::size_t column_of(NodeId cell);

 private:
  const Document& page_;
  std::unordered_map<NodeId, std::size_t> columns_;
};

}  // namespace trawl
