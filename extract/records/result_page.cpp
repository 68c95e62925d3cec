#include "extract/records/result_page.h"

#include <algorithm>

#include "core/html/page_text.h"
#include "extract/records/annotation.h"
#include "extract/records/columns.h"
#include "extract/records/election.h"
#include "extract/records/notices.h"
#include "extract/records/repetition.h"

namespace trawl {
namespace {

/// A stretch of the page, and the records that it gives.
using Rows = std::vector<std::pair<Stretch, std::vector<Record>>>;

Rows annotate_all(const Document& page, const Pack& pack, std::span<const Match> matches,
                  const std::vector<Stretch>& stretches) {
  Annotator annotator(page, pack, matches, stretches);
  Rows rows;
  for (const auto stretch : stretches) rows.emplace_back(stretch, annotator.annotate(stretch));
  return rows;
}

Rows read_with_pack(const Document& page, const FieldMatcher& matcher) {
  const Pack& pack = matcher.pack();
  const auto matches = matcher.find(page);
  if (const auto elected = elect_records(page, pack, matches); !elected.empty()) {
    return annotate_all(page, pack, matches, elected);
  }

  // Where the key or the price has no pattern of its own, the page's structure may still show the records. They
  // have to say more than an advertised route does: its two ends and a price.
  const auto least_fields = std::min(pack.needs.size() + 4, pack.fields.size());
  auto rows = annotate_all(page, pack, matches, mine_records(page));
  std::erase_if(rows, [&](const auto& row) {
    const auto& fields = row.second.front().fields;
    const bool has_needs =
        std::all_of(pack.needs.begin(), pack.needs.end(), [&](auto& name) { return fields.contains(name); });
    return !has_needs ||
           (fields.size() - fields.count(currency_field) < least_fields && !fields.contains(pack.key.front()));
  });
  return rows;
}

Rows read_without_pack(const Document& page) {
  const auto stretches = mine_records(page);
  auto columns = align_columns(page, stretches);
  Rows rows(stretches.size());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const auto stretch = rows[index].first = stretches[index];
    rows[index].second.push_back({visible_text(page, stretch.first, stretch.end), std::move(columns[index])});
  }
  return rows;
}

void add_link(const Document& page, Stretch row, Fields& fields) {
  for (NodeId node = row.first; node < row.end; ++node) {
    const auto href = page.tag(node) == Tag::a ? page.attribute(node, "href") : "";
    if (const auto url = href.empty() || href.starts_with('#') ? std::nullopt : page.resolve(href)) {
      fields.try_emplace("url", text_value(url->text()));
      return;
    }
  }
}

}  // namespace

ResultPage read_result_page(const Document& page, const FieldMatcher* matcher) {
  ResultPage result{.paging = read_paging(page)};
  NodeId read_up_to = 0;
  for (auto& [stretch, records] : matcher ? read_with_pack(page, *matcher) : read_without_pack(page)) {
    for (auto& record : records) add_link(page, stretch, result.records.emplace_back(std::move(record)).fields);
    result.other_text += visible_text(page, std::exchange(read_up_to, stretch.end), stretch.first) + ' ';
  }
  result.other_text += visible_text(page, read_up_to, page.size());
  result.total = claimed_total(result.other_text, matcher ? &matcher->pack() : nullptr);
  return result;
}

}  // namespace trawl
