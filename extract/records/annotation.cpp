#include "extract/records/annotation.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/domain/numbers.h"
#include "core/html/page_text.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/records/prices.h"

namespace trawl {
namespace {

template <class Items, class Item>
bool has(const Items& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

/// The values that a field's matches give, in order. Neighbours that name one thing, as "New York" and "JFK" do,
/// give one value; a name that fits several things gives an empty one, which keeps its place.
std::vector<Value> values_of(const Field& field, const std::vector<Match>& matches, bool headed_only) {
  std::vector<Value> values;
  std::vector<std::string> meanings;
  for (const auto& match : matches) {
    if (match.field != &field || (headed_only && !match.is_headed)) continue;
    std::optional<Value> value;
    if (field.list) {
      auto codes = field.list->resolve(match.value);
      auto both = codes;
      std::erase_if(both, [&](auto& code) { return !has(meanings, code); });
      if (!both.empty()) values.pop_back();
      meanings = both.empty() ? std::move(codes) : std::move(both);
      value = text_value(meanings.size() == 1 ? field.list->shown(meanings.front()) : "");
    } else {
      value = read_value(field, match.value);
    }
    if (!value) continue;
    value->raw = match.text;
    values.push_back(std::move(*value));
  }
  return values;
}

/// Joins a connection's legs. A later code is a leg only if it has the first one's prefix, or a listed one: a gate's
/// number has neither.
Value join_all(const Pack& pack, const Field& field, const std::vector<Value>& values) {
  constexpr std::size_t most_joined = 8;
  const Field* owner = pack.field(field.prefix);
  Value joined = values.front();
  for (const auto& next : std::span(values).first(std::min(values.size(), most_joined)).subspan(1)) {
    const auto prefix = next.text.substr(0, 2);
    const bool is_stray = owner && !joined.text.starts_with(prefix) && owner->list->resolve_listed(prefix).empty() &&
                          std::any_of(next.text.begin(), next.text.end(), is_letter);
    if (is_stray || contains(joined.text + '+', next.text + '+')) continue;
    joined = text_value(joined.text + '+' + next.text, joined.raw + ' ' + next.raw);
  }
  return joined;
}

std::optional<Value> value_of(const Pack& pack, const Field& field, const std::vector<Match>& matches) {
  auto values = values_of(field, matches, true);
  if (values.empty()) {
    values = values_of(field, matches, false);
    // A lone value belongs to the field that takes the first.
    if (values.size() < (field.take == Take::last ? 2U : 1U)) return std::nullopt;
  }
  auto value = field.take == Take::all    ? join_all(pack, field, values)
               : field.take == Take::last ? values.back()
                                          : values.front();
  return value.text.empty() ? std::nullopt : std::optional(std::move(value));
}

bool are_alike(const Field& a, const Field& b) { return a.type == b.type && a.list == b.list; }

}  // namespace

Annotator::Annotator(const Document& page, const Pack& pack, std::span<const Match> matches,
                     const std::vector<Stretch>& records)
    : page_(page),
      pack_(pack),
      matches_(matches),
      headings_(page, records),
      labels_(pack.field_labels()),
      stated_currency_(records.empty() ? "" : stated_currency(visible_text(page, 0))) {}

std::vector<const Field*> Annotator::fields_labelled(std::string_view text, bool at_end) const {
  const auto said = terms(text);
  std::vector<const Field*> fields;
  for (const auto& label : labels_.find(said)) {
    const Field* field = &pack_.fields[label.id];
    if ((!at_end || label.start + label.length == said.size()) && !has(fields, field)) fields.push_back(field);
  }
  return fields;
}

void Annotator::read_cells(Stretch record, std::vector<Match>& matches) {
  static const RE2 bare_amount(R"([\d., ]+)");
  const Field* priced_by = pack_.field(pack_.priced_by);
  for (const auto& [cell, heading] : headings_.cells_of(record)) {
    auto fields = fields_labelled(heading, false);
    if (priced_by && !priced_by->list->resolve_listed(heading).empty()) fields = {pack_.money_field()};
    bool is_matched = false;
    bool is_named = false;
    for (auto& match : matches) {
      if (!page_.holds(cell, match.node)) continue;
      match.heading = heading;
      match.is_headed = has(fields, match.field);
      is_matched = true;
      is_named = is_named || match.is_headed;
    }
    if (is_named || fields.size() != 1 || !pack_.title.empty()) continue;
    // Under its heading a value needs no pattern: "129" is a price.
    const auto text = visible_text(page_, cell);
    const FieldType type = fields.front()->type;
    if (type == FieldType::text || (!is_matched && (type != FieldType::money || RE2::FullMatch(text, bare_amount)))) {
      matches.push_back({fields.front(), cell, text, text, "", heading, true});
    }
  }
}

/// "Arrives 11:20" is no departure, and "Duration 3:25" no time of day. Some pages put the word after the value, so
/// captions count only where the first value of its kind has one.
void Annotator::heed_captions(std::vector<Match>& matches) const {
  std::unordered_map<const Field*, bool> is_captioned;
  std::erase_if(matches, [&](Match& match) {
    auto fields = fields_labelled(match.heading.empty() ? match.caption : match.heading, match.heading.empty());
    const bool is_free_text =
        fields.size() == 1 && fields.front()->type == FieldType::text && match.field->type == FieldType::time;
    std::erase_if(fields, [&](const Field* field) { return !are_alike(*field, *match.field); });
    if (!is_captioned.try_emplace(match.field, is_free_text || !fields.empty()).first->second) return false;
    match.is_headed = match.is_headed || has(fields, match.field);
    return is_free_text || (!fields.empty() && !match.is_headed);
  });
}

/// "Flight 410" gets its carrier's code from the airline, and a missing airline comes from the flight number.
void Annotator::complete_codes(Fields& fields) const {
  for (const auto& field : pack_.fields) {
    const auto code = fields.find(field.name);
    if (field.prefix.empty() || code == fields.end()) continue;
    const auto& list = *pack_.field(field.prefix)->list;
    auto& text = code->second.text;
    if (std::none_of(text.begin(), text.end(), is_letter)) {
      const auto owners = list.resolve_listed(text_of(fields, field.prefix));
      if (owners.size() == 1) text = owners.front() + replace_all(text, "+", '+' + owners.front());
    }
    for (const auto& item : list.items()) {
      if (text.starts_with(item.code)) fields.try_emplace(field.prefix, text_value(list.shown(item.code)));
    }
  }
}

const Section& Annotator::section_under(NodeId heading) {
  const auto [entry, is_new] = sections_.try_emplace(heading);
  Section& section = entry->second;
  if (!is_new) return section;
  section.dates = dates_in(visible_text(page_, heading));
  const auto found = matches_in(matches_, {heading, page_.end(heading)});
  std::vector<Match> matches(found.begin(), found.end());
  // Just two names, as in "Boston to Denver", are the ends of something; more or fewer may be anything.
  std::erase_if(matches,
                [&](const Match& match) { return !match.field->list || !pack_.identifies(match.field->name); });
  std::vector<const Field*> paired;
  for (const auto& field : pack_.fields) {
    if (field.name != pack_.priced_by && values_of(field, matches, false).size() == 2) paired.push_back(&field);
  }
  heed_captions(matches);
  for (const Field* field : paired) {
    if (auto value = value_of(pack_, *field, matches)) section.fields[field->name] = std::move(*value);
  }
  return section;
}

std::string Annotator::currency_of(const Match& amount, const Record& record) const {
  const auto language = language_of(page_);
  // A bare sign is several countries', so the heading and the page have their say first.
  const auto own = read_currency(amount.text.substr(amount.text.starts_with('$')   ? 1
                                                    : amount.text.starts_with("¥") ? 2
                                                                                   : 0),
                                 language);

  const bool fits_page = !contains(amount.text, "$") || stated_currency_.ends_with('D') || stated_currency_ == "MXN";
  for (const auto& currency : {own, read_currency(amount.heading, language), fits_page ? stated_currency_ : "",
                               read_currency(amount.text, language), read_currency(record.text, language)}) {
    if (!currency.empty()) return currency;
  }
  return "";
}

void Annotator::add_currency(Record& record) const {
  const Field* money = pack_.money_field();
  if (!money || !record.fields.contains(money->name) || record.fields.contains(currency_field)) return;
  const auto currency = currency_of({.text = record.fields.at(money->name).raw}, record);
  if (!currency.empty()) record.fields[currency_field] = text_value(currency);
}

std::vector<Record> Annotator::annotate(Stretch stretch) {
  const auto found = matches_in(matches_, stretch);
  std::vector<Match> matches(found.begin(), found.end());
  read_cells(stretch, matches);
  heed_captions(matches);
  Record record{visible_text(page_, stretch.first, stretch.end)};
  const Field* money = pack_.money_field();
  for (const auto& field : pack_.fields) {
    if (auto value = &field == money ? std::nullopt : value_of(pack_, field, matches)) {
      record.fields[field.name] = std::move(*value);
    }
  }
  complete_codes(record.fields);
  for (const NodeId heading : headings_.sections_of(stretch)) {
    const auto& section = section_under(heading);
    if (record.section.dates.empty()) record.section.dates = section.dates;
    if (record.section.fields.empty()) record.section.fields = section.fields;
  }

  std::vector<Record> records;
  for (const auto& [amount, variant] : choose_prices(pack_, matches)) {
    const auto price = read_value(*money, amount->value);
    if (!price) continue;
    auto& fields = records.emplace_back(record).fields;
    fields[money->name] = *price;
    if (const auto currency = currency_of(*amount, record); !currency.empty()) {
      fields[currency_field] = text_value(currency);
    }
    if (variant) fields[pack_.priced_by] = *variant;
  }
  if (records.empty()) records.push_back(std::move(record));
  return records;
}

}  // namespace trawl
