#include "extract/records/details.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/text/ascii.h"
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

/// From the main heading to the first box or list of other things.
Stretch subject_of(const Document& page, NodeId heading, const FieldMatcher& matcher) {
  Stretch subject{heading, own_part_of(page).end};
  const Asides asides(page);
  for (NodeId node = page.end(heading); node < subject.end; ++node) {
    if (asides.hold(node) || page.tag(node) == Tag::footer) subject.end = node;
  }
  const auto listing = find_listing(page, &matcher, {});
  const auto is_other = [&](const Listing::Row& row) {
    bool has_link = false;
    for (NodeId node = row.stretch.first; node < row.stretch.end; ++node) has_link |= page.tag(node) == Tag::a;
    return row.stretch.first > heading && row.records.front().fields.contains(matcher.pack().title) && has_link;
  };
  if (listing.rows.size() > 1 && std::ranges::all_of(listing.rows, is_other)) {
    subject.end = std::min(subject.end, listing.rows.front().stretch.first);
  }
  return subject;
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

std::optional<Record> read_own_page(const Document& page, const FieldMatcher& matcher, const Expectation& expected,
                                    std::string_view usual_text) {
  const auto& title = matcher.pack().title;
  NodeId heading = no_node;
  // The first may be the site's name, and so may the only one.
  for (const NodeId node : page.all()) {
    const bool may_be_it = page.tag(node) == Tag::h1 || (page.tag(node) == Tag::h2 && heading == no_node);
    if (may_be_it && !page.is_hidden(node) && !contains(usual_text, visible_text(page, node))) heading = node;
  }
  const auto text = heading == no_node ? "" : visible_text(page, heading);
  if (title.empty() || text.empty() || lexicon("results_heading").occur_in(text)) return std::nullopt;
  const auto subject = subject_of(page, heading, matcher);
  auto listing = listing_of(page, {subject}, &matcher, {.asked = expected.asked, .formats = expected.formats});
  Record record{visible_text(page, subject.first, subject.end)};
  if (!listing.rows.empty()) record.fields = std::move(listing.rows.front().records.front().fields);
  if (!text.starts_with(text_of(record.fields, title)) || !record.fields.contains(title)) {
    record.fields[title] = text_value(text, text);
  }
  add_details(page, &matcher, record);
  if (record.fields.size() < 2) return std::nullopt;
  if (page.url()) record.fields["url"] = text_value(page.url()->text());
  return record;
}

}  // namespace trawl
