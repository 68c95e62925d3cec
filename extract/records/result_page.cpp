#include "extract/records/result_page.h"

#include <algorithm>
#include <cmath>

#include "core/html/page_text.h"
#include "core/text/words.h"
#include "extract/records/annotation.h"
#include "extract/records/election.h"
#include "extract/records/lone_record.h"
#include "extract/records/notices.h"
#include "extract/records/region_choice.h"
#include "extract/records/titled_records.h"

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

std::vector<Stretch> mine_records(const Document& page) {
  auto regions = ranked_regions(page);
  return regions.empty() ? std::vector<Stretch>() : std::move(regions.front().records);
}

/// How many fields a record has beside its title; or 0 if it is none of the domain's.
double substance_of(const Pack& pack, const Record& record, const Asked& asked) {
  const auto& fields = record.fields;
  const auto has = [&](const std::string& name) { return fields.contains(name); };
  const auto others = static_cast<double>(fields.size() - fields.count(pack.title) - fields.count(currency_field));
  if (!std::all_of(pack.needs.begin(), pack.needs.end(), has) || (!has(pack.title) && others < 3)) return 0;
  const auto is_answered = [&](auto& entry) { return has_all_words(record.text, entry.second); };
  return others + (!asked.empty() && std::all_of(asked.begin(), asked.end(), is_answered)) + 0.2;
}

/// Of the regions that repetition and the patterns propose, the one whose records say most in the pack's terms.
Rows read_titled(const Document& page, const FieldMatcher& matcher, std::span<const Match> matches,
                 const Asked& asked) {
  constexpr std::size_t most_regions = 8;
  const Pack& pack = matcher.pack();
  Rows best;
  double best_merit = 0;
  const auto consider = [&](const std::vector<Stretch>& stretches, double standing, double least_substance) {
    auto records = annotate_titled(page, matcher, matches, stretches, asked);
    Rows rows;
    double substance = 0;
    for (std::size_t index = 0; index < stretches.size(); ++index) {
      const double own = substance_of(pack, records[index].front(), asked);
      substance += own;
      if (own > 0) rows.emplace_back(stretches[index], std::move(records[index]));
    }
    const double mean = substance / static_cast<double>(stretches.size());
    const double merit = standing * mean * std::sqrt(mean * static_cast<double>(rows.size()));
    if (mean < least_substance || merit <= best_merit) return;
    best = std::move(rows);
    best_merit = merit;
  };
  auto regions = ranked_regions(page);
  regions.resize(std::min(regions.size(), most_regions));
  for (const auto& region : regions) {
    const bool is_main = &region == &regions.front() && region.records.size() >= 5 && asked.empty();
    consider(region.records, std::pow(region.score, 0.15), is_main ? 0.15 : 0.9);
  }
  if (const auto elected = elect_records(page, pack, matches); elected.size() > 1) consider(elected, 0.7, 1);
  if (best.size() > 2 && best_merit > 4) return best;
  auto lone = lone_candidates(page, matcher, matches, asked);
  std::stable_sort(lone.begin(), lone.end(), [](auto a, auto b) { return a.end - a.first < b.end - b.first; });
  for (const auto stretch : lone) {
    const auto overlaps = [&](auto& row) { return stretch.holds(row.first.first) || row.first.holds(stretch.first); };
    if (best.size() < 2 || best_merit < 2 || std::count_if(best.begin(), best.end(), overlaps) == 0)
      consider({stretch}, 0.5, 2);
  }
  return best;
}

Rows read_with_pack(const Document& page, const FieldMatcher& matcher, const Asked& asked) {
  const Pack& pack = matcher.pack();
  const auto matches = matcher.find(page);
  if (!pack.title.empty()) return read_titled(page, matcher, matches, asked);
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
  auto columns = fields_by_column(page, align_columns(page, stretches), stretches.size());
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

ResultPage read_result_page(const Document& page, const FieldMatcher* matcher, const Asked& asked) {
  ResultPage result{.paging = read_paging(page)};
  NodeId read_up_to = 0;
  for (auto& [stretch, records] : matcher ? read_with_pack(page, *matcher, asked) : read_without_pack(page)) {
    for (auto& record : records) add_link(page, stretch, result.records.emplace_back(std::move(record)).fields);
    result.other_text += visible_text(page, std::exchange(read_up_to, stretch.end), stretch.first) + ' ';
  }
  result.other_text += visible_text(page, read_up_to, page.size());
  result.total = claimed_total(result.other_text, matcher ? &matcher->pack() : nullptr);
  return result;
}

}  // namespace trawl
