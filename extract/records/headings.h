#pragma once

#include <unordered_map>
#include <vector>

#include "extract/records/record.h"
#include "extract/records/table_grid.h"

namespace trawl {

/// The headings above a page's records: of a table's columns, and of sections.
class Headings {
 public:
  struct Cell {
    NodeId node;
    std::string_view heading;
  };

  /// A heading inside one of `records` is that record's title, and heads no section.
  Headings(const Document& page, const std::vector<Stretch>& records);

  /// The cells that have a heading, if the record is one row of a table.
  std::vector<Cell> cells_of(Stretch record);

  /// The nearest few headings whose sections hold `record`, nearest first.
  std::vector<NodeId> sections_of(Stretch record) const;

 private:
  struct Section {
    NodeId heading, container;
  };
  const std::vector<std::string>& columns_of(NodeId table);

  const Document& page_;
  TableGrid grid_;
  std::vector<Section> sections_;
  std::unordered_map<NodeId, std::vector<std::string>> columns_;
};

}  // namespace trawl
