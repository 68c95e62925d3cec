#include "extract/records/plain_listing.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/text/words.h"
#include "extract/records/asides.h"
#include "extract/records/region_choice.h"
#include "extract/records/wrapping.h"

namespace trawl {
namespace {

using Stretches = std::vector<Stretch>;

bool is_action(const Column& column) { return lexicon("record_action").include(column.cells.front().piece.text); }

/// "" for a column of commands.
std::vector<std::string> names_of(const Document& page, const Stretches& records, const std::vector<Column>& columns,
                                  Wrapper& wrapper) {
  const auto scores = title_scores(page, columns, records.size());
  const auto title = std::max_element(scores.begin(), scores.end());
  const auto known = wrapper.fields;
  std::set<std::string> taken{"url", "image"};
  std::set<std::string> reserved;
  for (const auto& entry : known) reserved.insert(entry.second);
  std::vector<std::string> names;
  for (const auto& column : columns) {
    auto place = place_of(page, records, column);
    // Several pieces of text may stand in one element.
    while (taken.contains('@' + place)) place += '+';
    taken.insert('@' + place);
    auto stem = own_name_of(column);
    const auto learned = known.find(place);
    const bool is_learned =
        learned != known.end() && learned->second.starts_with(stem) && !taken.contains(learned->second);
    auto& name = names.emplace_back(is_learned ? learned->second : "");
    if (is_learned ? name.empty() : column.is_command() || (stem.empty() && records.size() < 3 && is_action(column))) {
      wrapper.fields.try_emplace(place, "");
      continue;
    }
    if (stem.empty() && known.empty() && &scores[names.size() - 1] == &*title && *title > 1) stem = "title";
    if (!is_learned) name = stem;
    for (int use = stem.empty() ? 1 : 2;
         name.empty() || taken.contains(name) || (!is_learned && stem.empty() && reserved.contains(name)); ++use) {
      name = fmt::format("{}_{}", stem.empty() ? "field" : stem, use);
    }
    taken.insert(name);
    wrapper.fields.try_emplace(place, name);
  }
  return names;
}

/// A layout table has the same paths all over, so a row has to have a fair part of what the wrapper was learned with.
Stretches fitting_records(const Document& page, const Wrapper& wrapper) {
  auto records = wrapped_records(page, wrapper);
  const auto listing = plain_listing(page, records, wrapper);
  std::set<std::string> learned;
  for (const auto& entry : wrapper.fields) learned.insert(entry.second);
  learned.erase("");
  records.clear();
  for (const auto& row : listing.rows) {
    const auto has =
        std::ranges::count_if(learned, [&](auto& name) { return row.records.front().fields.contains(name); });
    if (has >= std::min<std::ptrdiff_t>(std::ssize(learned), 2) && 3 * has >= std::ssize(learned)) {
      records.push_back(row.stretch);
    }
  }
  return records;
}

bool is_only_row(const Document& page, NodeId node) {
  const NodeId table = page.closest(node, Tag::table);
  if (page.tag(node) != Tag::tr || table == no_node) return false;
  std::map<Tag, int> counts;
  for (const NodeId own : page.descendants(table)) ++counts[page.tag(own)];
  const NodeId cell = page.first_element(node);
  return counts[Tag::tr] == 2 && counts[Tag::th] > 1 && counts[Tag::th] == counts[Tag::td] && cell != no_node &&
         page.tag(cell) == Tag::td;
}

/// The innermost block with a link or a heading, some more text, and no control, that `answers`.
template <class Answers>
Stretches lone_record(const Document& page, Answers answers) {
  constexpr NodeId largest_record = 250;
  const Asides asides(page);
  Stretches found;
  for (NodeId node = 0; node < page.size() && (found.empty() || found.front().holds(node)); ++node) {
    const Tag tag = page.tag(node);
    if ((tag != Tag::tr && tag != Tag::li && tag != Tag::div && tag != Tag::article && tag != Tag::dl) ||
        page.end(node) - node > largest_record || asides.hold(node) || page.is_hidden(node)) {
      continue;
    }
    if (is_only_row(page, node)) return {{node, page.end(node)}};
    int texts = 0;
    bool has_title = false;
    bool is_frame = false;
    for (const NodeId own : page.descendants(node)) {
      texts += page.tag(own) == Tag::text && !words(page.text(own)).empty();
      has_title |= page.tag(own) == Tag::a || is_heading(page.tag(own));
      is_frame |= page.tag(own) == Tag::h1 || page.tag(own) == Tag::input || page.tag(own) == Tag::select;
    }
    if (has_title && texts > 1 && !is_frame && answers(Stretch{node, page.end(node)})) found = {{node, page.end(node)}};
  }
  return found;
}

}  // namespace

Listing plain_listing(const Document& page, const Stretches& records, const Wrapper& known) {
  Listing listing;
  if (records.empty()) return listing;
  listing.wrapper = known.record.empty() ? wrapper_for(page, records) : known;
  for (const auto stretch : records) {
    listing.rows.push_back({stretch, {{visible_text(page, stretch.first, stretch.end)}}});
  }
  Phrases captions;
  for (const auto& [place, name] : known.fields) {
    if (place.ends_with(':')) captions.add(place, 0);
  }
  const auto columns = align_columns(page, records, known.fields.empty() ? nullptr : &captions);
  const auto names = names_of(page, records, columns, listing.wrapper);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (names[index].empty()) continue;
    listing.columns.push_back(names[index]);
    for (const auto& [record, piece] : columns[index].cells) {
      listing.rows[record].records.front().fields[names[index]] = text_value(piece.text, piece.text);
    }
  }
  return listing;
}

Listing find_plain_listing(const Document& page, const Expectation& expected) {
  if (const auto wrapped = fitting_records(page, expected.wrapper); !wrapped.empty()) {
    auto listing = plain_listing(page, wrapped, expected.wrapper);
    listing.is_wrapped = true;
    return listing;
  }
  const auto answers = [&](Stretch stretch) {
    const auto text = visible_text(page, stretch.first, stretch.end);
    return !expected.asked.empty() &&
           std::ranges::all_of(expected.asked, [&](auto& entry) { return has_all_words(text, entry.second); });
  };
  auto records = main_region(page);
  if (expected.is_answer && std::ranges::count_if(records, answers) < 2) {
    const auto lone = lone_record(page, answers);
    const bool is_inside =
        !lone.empty() && std::ranges::any_of(records, [&](Stretch own) { return own.first == lone.front().first; });
    constexpr std::size_t long_list = 8;
    if (!lone.empty() && !is_inside && (records.size() < long_list || answers(lone.front()))) records = lone;
  }
  return plain_listing(page, records, {});
}

}  // namespace trawl
