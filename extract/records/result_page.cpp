#include "extract/records/result_page.h"

#include <algorithm>
#include <utility>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/text/ascii.h"
#include "extract/records/json_records.h"
#include "extract/records/listing.h"

namespace trawl {
namespace {

std::optional<Url> link_at(const Document& page, NodeId node, const char* name) {
  const auto link = page.attribute(node, name);
  return link.empty() || link.starts_with('#') ? std::nullopt : page.resolve(link);
}

/// "Edit" and "Delete" lead to no page of the record's, wherever they point.
bool is_command(const Document& page, NodeId link) {
  const auto caption = caption_of(page, link);
  return caption.size() < 20 && (lexicon("changing_verb").include(caption) ||
                                 lexicon("changing_link").include(caption) || lexicon("editing").include(caption));
}

/// The link that is its title, or else its first; and its first picture that is no icon.
void add_addresses(const Document& page, Stretch row, const std::string& title, Fields& fields) {
  constexpr int least_side = 40;
  bool has_title_link = false;
  for (NodeId node = row.first; node < row.end; ++node) {
    if (page.tag(node) == Tag::img && !fields.contains("image") &&
        to_number<int>(page.attribute(node, "height")).value_or(least_side) >= least_side) {
      if (const auto url = link_at(page, node, page.has_attribute(node, "data-src") ? "data-src" : "src")) {
        fields["image"] = text_value(url->text());
      }
    }
    const bool is_wanted = page.tag(node) == Tag::a && !has_title_link && !is_command(page, node);
    has_title_link |= is_wanted && !title.empty() && contains(visible_text(page, node), title);
    if (!is_wanted || (!has_title_link && fields.contains("url"))) continue;
    if (const auto url = link_at(page, node, "href")) fields["url"] = text_value(url->text());
  }
}

std::vector<Record> records_of(const Document& page, Listing listing, const FieldMatcher* matcher) {
  std::vector<Record> records;
  for (auto& [stretch, own] : listing.rows) {
    for (auto& record : own) {
      add_addresses(page, stretch, text_of(record.fields, matcher ? matcher->pack().title : "title"), record.fields);
      records.push_back(std::move(record));
    }
  }
  return records;
}

/// With no pack, the best that a page offers may be its menu.
bool is_thin(const Listing& listing) {
  constexpr std::size_t least_text = 30;
  std::size_t text = 0;
  for (const auto& row : listing.rows) text += row.records.front().text.size();
  return text <= least_text * listing.rows.size();
}

}  // namespace

ResultPage read_result_page(const Document& page, const FieldMatcher* matcher, const Expectation& expected) {
  auto listing = find_listing(page, matcher, expected);
  ResultPage result{.paging = read_paging(page),
                    .wrapper = std::move(listing.wrapper),
                    .formats = listing.formats,
                    .columns = listing.columns,
                    .is_wrapped = listing.is_wrapped};
  if (const auto embedded = listing.rows.empty() || (!matcher && !listing.is_wrapped && is_thin(listing))
                                ? list_in_scripts(page)
                                : std::nullopt) {
    auto own = listing_of(embedded->table, embedded->rows, matcher, {expected.asked});
    if (!own.rows.empty()) {
      listing = {};
      result.wrapper = {};
      result.columns = own.columns;
      result.records = records_of(embedded->table, std::move(own), matcher);
    }
  }
  NodeId read_up_to = 0;
  for (const auto& row : listing.rows) {
    result.places.push_back(row.stretch);
    result.other_text += visible_text(page, std::exchange(read_up_to, row.stretch.end), row.stretch.first) + ' ';
  }
  result.other_text += visible_text(page, read_up_to, page.size());
  if (!listing.rows.empty()) result.records = records_of(page, std::move(listing), matcher);
  result.total = claimed_total(result.other_text, matcher ? &matcher->pack() : nullptr);
  return result;
}

std::optional<ResultPage> read_json_reply(std::string_view bytes, const std::optional<Url>& url,
                                          const FieldMatcher* matcher) {
  const auto list = list_in_json(bytes, url);
  if (!list) return std::nullopt;
  auto listing = listing_of(list->table, list->rows, matcher, {});
  auto columns = listing.columns;
  return ResultPage{.records = records_of(list->table, std::move(listing), matcher),
                    .paging = list->paging,
                    .total = list->total,
                    .columns = std::move(columns),
                    .is_error = list->is_error};
}

}  // namespace trawl
