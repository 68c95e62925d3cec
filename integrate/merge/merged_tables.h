#pragma once

#include "integrate/merge/column_match.h"

namespace trawl {

/// Users' own tables, each a source, merged into entities.
class MergedTables {
 public:
  struct Member {
    std::size_t table, row;
    bool operator==(const Member&) const = default;
  };

  /// With `key`, the names of columns, rows are one entity if they agree in those and not otherwise. `pack` may be
  /// null. Throws an `Error` if a table lacks a column of the key.
  MergedTables(std::vector<TableFile> tables, const std::vector<std::string>& key, const Pack* pack);

  const std::vector<TableFile>& tables() const { return tables_; }
  const std::vector<CommonColumn>& columns() const { return columns_; }

  /// Whether the tables have a key or a title in common.
  bool can_match() const { return can_match_; }

  std::size_t size() const { return entities_.size(); }
  std::vector<Member> members(std::size_t entity) const;
  /// The row whose value is believed; nothing if none has one.
  std::optional<Member> origin(std::size_t entity, std::size_t column) const;
  /// As that row has it.
  Value value(Member member, std::size_t column) const;

 private:
  Member member_at(std::uint32_t row) const;

  std::vector<TableFile> tables_;
  std::vector<CommonColumn> columns_;
  std::vector<std::uint32_t> first_rows_;
  std::vector<Entity> entities_;
  std::vector<std::vector<std::uint32_t>> believed_;
  bool can_match_ = false;
};

}  // namespace trawl
