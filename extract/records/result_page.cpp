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

struct Table {
  std::vector<Stretch> rows;
  std::vector<Fields> fields;
};

Table read_with_pack(const Document& page, const FieldMatcher& matcher) {
  const Pack& pack = matcher.pack();
  const auto matches = matcher.find(page);
  Annotator annotator(page, pack, matches);
  Table elected{elect_records(page, pack, matches)};
  for (const auto row : elected.rows) elected.fields.push_back(annotator.fields_of(row));
  if (!elected.rows.empty()) return elected;

  // Where the key or the price has no pattern of its own, the page's structure may still show the records. They
  // have to say more than an advertised route does: its two ends and a price.
  const auto least_fields = std::min(pack.needs.size() + 4, pack.fields.size());
  Table mined;
  for (const auto row : mine_records(page)) {
    auto fields = annotator.fields_of(row);
    const bool has_needs =
        std::all_of(pack.needs.begin(), pack.needs.end(), [&](auto& name) { return fields.contains(name); });
    if (!has_needs ||
        (fields.size() - fields.count(currency_field) < least_fields && !fields.contains(pack.key.front())))
      continue;
    mined.rows.push_back(row);
    mined.fields.push_back(std::move(fields));
  }
  return mined;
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
  Table table = matcher ? read_with_pack(page, *matcher) : Table{mine_records(page)};
  if (!matcher) table.fields = align_columns(page, table.rows);
  ResultPage result{.paging = read_paging(page)};
  NodeId read_up_to = 0;
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    const auto row = table.rows[index];
    add_link(page, row, table.fields[index]);
    result.records.push_back({visible_text(page, row.first, row.end), std::move(table.fields[index])});
    result.other_text += visible_text(page, std::exchange(read_up_to, row.end), row.first) + ' ';
  }
  result.other_text += visible_text(page, read_up_to, page.size());
  result.total = claimed_total(result.other_text, matcher ? &matcher->pack() : nullptr);
  return result;
}

}  // namespace trawl
