#include "extract/records/details.h"

#include <algorithm>

#include "extract/records/asides.h"
#include "extract/records/columns.h"
#include "extract/records/json_records.h"
#include "extract/records/listing.h"

namespace trawl {
namespace {

/// The article, or else the main part, that holds the main heading.
Stretch own_part_of(const Document& page) {
  NodeId first = 0;
  for (NodeId node = 0; node < page.size() && first == 0; ++node) first = page.tag(node) == Tag::h1 ? node : 0;
  for (const Tag tag : {Tag::article, Tag::main, Tag::body}) {
    if (const NodeId own = page.closest(first, tag); own != no_node) return {own, page.end(own)};
  }
  return {0, page.size()};
}

}  // namespace

void add_details(const Document& page, const FieldMatcher* matcher, Record& record) {
  if (const auto list = list_in_scripts(page); list && list->rows.size() == 1) {
    for (auto& row : listing_of(list->table, list->rows, matcher, {}).rows) {
      record.fields.merge(row.records.front().fields);
    }
  }
  auto columns = align_columns(page, {own_part_of(page)}, matcher ? &matcher->captions() : nullptr);
  std::erase_if(columns,
                [asides = Asides(page)](auto& column) { return asides.hold(column.cells.front().piece.nodes.first); });
  for (const auto& column : columns) {
    const auto& piece = column.cells.front().piece;
    // A caption that stands twice is that of other things, such as those "also bought".
    if (piece.caption.empty() || std::count_if(columns.begin(), columns.end(),
                                               [&](auto& other) { return other.caption == column.caption; }) > 1) {
      continue;
    }
    if (!matcher) {
      if (const auto name = own_name_of(column); !name.empty()) {
        record.fields.try_emplace(name, text_value(piece.text, piece.text));
      }
      continue;
    }
    const auto namings = matcher->labels().read(piece.caption);
    if (namings.empty() || namings.front().share < 0.99) continue;
    const Field& field = matcher->pack().fields[namings.front().field];
    const auto value =
        field.name == keyword_field || field.type == FieldType::money ? std::nullopt : read_value(field, piece.text);
    if (value) record.fields.try_emplace(field.name, *value);
  }
}

}  // namespace trawl
