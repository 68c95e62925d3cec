#include "extract/records/annotation.h"

#include <algorithm>

#include "core/domain/numbers.h"
#include "core/html/page_text.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

std::vector<std::pair<NodeId, std::size_t>> cells_with_columns(const Document& page, NodeId row) {
  constexpr std::size_t widest_cell = 64;
  std::vector<std::pair<NodeId, std::size_t>> cells;
  std::size_t column = 0;
  for (const NodeId cell : page.children(row)) {
    if (page.tag(cell) != Tag::td && page.tag(cell) != Tag::th) continue;
    cells.emplace_back(cell, column);
    column +=
        std::clamp<std::size_t>(to_number<std::size_t>(page.attribute(cell, "colspan")).value_or(1), 1, widest_cell);
  }
  return cells;
}

/// The values that a field's matches give, in order. Neighbours that name one thing, as "New York" and "JFK" do,
/// give one value; a name that fits several things gives an empty one, which keeps its place.
std::vector<Value> values_of(const Field& field, const std::vector<Match>& matches) {
  std::vector<Value> values;
  std::vector<std::string> meanings;
  for (const auto& match : matches) {
    if (match.field != &field) continue;
    auto value = read_value(field, match.value);
    if (field.list) {
      auto codes = field.list->resolve(match.value);
      auto both = codes;
      std::erase_if(both,
                    [&](auto& code) { return std::find(meanings.begin(), meanings.end(), code) == meanings.end(); });
      if (!both.empty()) values.pop_back();
      meanings = both.empty() ? std::move(codes) : std::move(both);
      value = text_value(meanings.size() == 1 ? field.list->shown(meanings.front()) : "");
    }
    if (!value) continue;
    value->raw = match.text;
    values.push_back(std::move(*value));
  }
  return values;
}

std::optional<Value> take(const Field& field, std::vector<Value> values, bool is_named_by_heading) {
  if (values.empty()) return std::nullopt;
  if (field.take == Take::last) {
    // A lone value belongs to the field that takes the first.
    if (values.size() < 2 && !is_named_by_heading) return std::nullopt;
    return std::move(values.back());
  }
  Value value = values.front();
  for (auto next = values.begin() + 1; field.take == Take::all && next != values.end(); ++next) {
    if (std::any_of(values.begin(), next, [&](const Value& earlier) { return earlier.text.ends_with(next->text); }))
      continue;
    value = text_value(value.text + '+' + next->text, value.raw + ' ' + next->raw);
  }
  return value;
}

}  // namespace

Annotator::Annotator(const Document& page, const Pack& pack, std::span<const Match> matches)
    : page_(page), pack_(pack), matches_(matches) {
  for (std::size_t index = 0; index < pack.fields.size(); ++index) {
    for (const auto& label : pack.fields[index].labels) labels_.add(label, index);
  }
}

const std::vector<Annotator::Heading>& Annotator::headings_of(NodeId table) {
  const auto [entry, is_new] = headings_.try_emplace(table);
  auto& headings = entry->second;
  NodeId row = table;
  while (is_new && row < page_.end(table) && page_.tag(row) != Tag::tr) ++row;
  if (!is_new || row == page_.end(table)) return headings;
  for (const auto& [cell, column] : cells_with_columns(page_, row)) {
    headings.resize(column + 1);
    auto& heading = headings.back();
    heading.text = visible_text(page_, cell);
    // A first row with digits in it is data.
    if (page_.tag(cell) == Tag::td && std::any_of(heading.text.begin(), heading.text.end(), is_digit))
      return headings = {};
    for (const auto& label : labels_.find(terms(heading.text))) heading.fields.push_back(&pack_.fields[label.id]);
  }
  return headings;
}

void Annotator::read_cells(NodeId row, std::vector<Match>& named, std::string& money_heading) {
  const NodeId table = page_.closest(row, Tag::table);
  if (table == no_node) return;
  const auto& headings = headings_of(table);
  for (const auto& [cell, column] : cells_with_columns(page_, row)) {
    if (column >= headings.size()) break;
    const auto& [heading, fields] = headings[column];
    const auto found = matches_in(matches_, {cell, page_.end(cell)});
    const auto before = named.size();
    std::copy_if(found.begin(), found.end(), std::back_inserter(named),
                 [&](const Match& match) { return std::count(fields.begin(), fields.end(), match.field) > 0; });
    if (fields.size() != 1) continue;
    if (fields.front()->type == FieldType::money) money_heading = heading;
    // Under its heading a value needs no pattern: "129" is a price.
    const auto text = visible_text(page_, cell);
    const bool is_bare_amount = fields.front()->type != FieldType::money || read_currency(text).empty();
    if (named.size() == before && is_bare_amount && (found.empty() || fields.front()->type == FieldType::text)) {
      named.push_back({fields.front(), cell, text, text});
    }
  }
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

Fields Annotator::fields_of(Stretch record) {
  const auto found = matches_in(matches_, record);
  const std::vector<Match> anywhere(found.begin(), found.end());
  std::vector<Match> named;
  std::string money_heading;
  // Only a row that is the whole record lines up with the headings.
  if (page_.tag(record.first) == Tag::tr && visible_text(page_, page_.end(record.first), record.end).empty()) {
    read_cells(record.first, named, money_heading);
  }
  Fields fields;
  for (const auto& field : pack_.fields) {
    auto value = take(field, values_of(field, named), true);
    if (!value) value = take(field, values_of(field, anywhere), false);
    if (!value || value->text.empty()) continue;
    if (field.type == FieldType::money) {
      const auto currency = read_currency(value->raw + ' ' + money_heading, language_of(page_));
      if (!currency.empty()) fields.try_emplace(currency_field, text_value(currency));
    }
    fields[field.name] = std::move(*value);
  }
  complete_codes(fields);
  return fields;
}

}  // namespace trawl
