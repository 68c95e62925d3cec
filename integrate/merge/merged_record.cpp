#include "integrate/merge/merged_record.h"

#include <algorithm>
#include <numeric>

#include "core/text/ascii.h"
#include "integrate/merge/comparable.h"

namespace trawl {
namespace {

/// Values of one group are compared, and a lower group comes first whichever way they are sorted.
struct Place {
  std::string group = "~";
  double number = 0;
  std::string text;
};

Place place_of_amount(const Pricing& pricing, const Fields& fields, const Field& field) {
  if (const auto amount = pricing.amount(fields, field)) return {"", *amount};
  const auto own = fields.find(field.name);
  return own == fields.end() ? Place() : Place{'?' + text_of(fields, currency_field), own->second.number.value_or(0)};
}

std::vector<Place> places_by(const Pack& pack, const Pricing& pricing, const std::string& name,
                             const std::vector<MergedRecord>& records) {
  std::vector<Place> places;
  if (const Field* field = pack.field(name); field && field->type == FieldType::money) {
    for (const auto& record : records) places.push_back(place_of_amount(pricing, record.fields, *field));
    return places;
  }
  std::vector<std::string_view> cells;
  for (const auto& record : records) {
    const auto own = record.fields.find(name);
    cells.push_back(own == record.fields.end() ? std::string_view() : own->second.text);
    places.push_back(
        own == record.fields.end() ? Place() : Place{"", own->second.number.value_or(0), to_lower(own->second.text)});
  }
  const auto column = pack.is_plain() ? comparable_column(cells) : ComparableColumn();
  for (std::size_t index = 0; index < column.cells.size() && column.kind != Sheet::Kind::text; ++index) {
    places[index].number = to_number<double>(column.cells[index]).value_or(0);
    places[index].text = column.cells[index];
  }
  return places;
}

}  // namespace

std::optional<double> Pricing::amount(const Fields& fields, const Field& field) const {
  const auto value = fields.find(field.name);
  const auto own = text_of(fields, currency_field);
  if (value == fields.end() || !value->second.number || (own != currency && !rates.contains(own))) return std::nullopt;
  const auto times = field.times.find(text_of(fields, field.per));
  const double scale =
      times != field.times.end() && field.times.contains(period) ? times->second / field.times.at(period) : 1;
  return *value->second.number * scale * (own == currency ? 1 : rates.at(own));
}

std::string commonest_value(const std::vector<Observation>& observations, const std::string& field) {
  std::map<std::string, int> counts;
  for (const auto& observation : observations) ++counts[text_of(observation.fields, field)];
  counts.erase("");
  const auto most =
      std::max_element(counts.begin(), counts.end(), [](auto& a, auto& b) { return a.second < b.second; });
  return most == counts.end() ? "" : most->first;
}

bool is_cheaper(const Pack& pack, const Pricing& pricing, const Fields& a, const Fields& b) {
  const Field* money = pack.money_field();
  if (!money) return false;
  const auto first = place_of_amount(pricing, a, *money);
  const auto second = place_of_amount(pricing, b, *money);
  return std::tie(first.group, first.number) < std::tie(second.group, second.number);
}

MergedRecord merged_record(const Pack& pack, std::vector<Observation> offers, const Pricing& pricing) {
  std::ranges::stable_sort(offers, [&](auto& a, auto& b) { return is_cheaper(pack, pricing, a.fields, b.fields); });
  MergedRecord record;
  const Field* money = pack.money_field();
  const auto merit = [&](std::size_t offer, const std::string& name) {
    const bool is_own =
        name == "url" || name == currency_field || (money && (name == money->name || name == money->per));
    return is_own ? std::pair(false, static_cast<RowId>(offer))
                  : std::pair(offers[offer].overruled.contains(name), offers[offer].id);
  };
  for (std::size_t offer = 0; offer < offers.size(); ++offer) {
    for (const auto& [name, value] : offers[offer].fields) {
      const auto [origin, is_first] = record.origins.try_emplace(name, offer);
      if (!is_first && merit(offer, name) >= merit(origin->second, name)) continue;
      origin->second = offer;
      record.fields[name] = value;
    }
  }
  if (record.origins.contains(currency_field) && record.origins.at(currency_field) != 0) {
    record.origins.erase(currency_field);
    record.fields.erase(currency_field);
  }
  record.offers = std::move(offers);
  return record;
}

std::vector<std::string> unverified_in(const MergedRecord& record) {
  auto names = record.offers.front().unverified;
  for (const auto& offer : record.offers) {
    std::erase_if(names, [&](auto& name) { return std::ranges::count(offer.unverified, name) == 0; });
  }
  return names;
}

std::vector<MergedRecord> merged_records(const Pack& pack, std::vector<Observation> observations,
                                         const Pricing& pricing) {
  std::map<RowId, std::vector<Observation>> offers;
  for (auto& observation : observations) offers[observation.record].push_back(std::move(observation));
  std::vector<MergedRecord> records;
  records.reserve(offers.size());
  for (auto& [record, own] : offers) records.push_back(merged_record(pack, std::move(own), pricing));
  return records;
}

void sort_records(const Pack& pack, const Pricing& pricing, std::vector<SortKey> keys,
                  std::vector<MergedRecord>& records) {
  if (!pack.is_plain()) keys.insert(keys.end(), {{pack.order}, {pack.key.front()}});
  std::vector<std::size_t> order(records.size());
  std::iota(order.begin(), order.end(), 0);
  for (auto left = keys.size(); left > 0; --left) {
    const auto& key = keys[left - 1];
    const auto places = places_by(pack, pricing, key.field, records);
    std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
      if (places[a].group != places[b].group) return places[a].group < places[b].group;
      if (key.is_descending) std::swap(a, b);
      return std::tie(places[a].number, places[a].text) < std::tie(places[b].number, places[b].text);
    });
  }
  std::vector<MergedRecord> sorted;
  sorted.reserve(records.size());
  for (const auto index : order) sorted.push_back(std::move(records[index]));
  records = std::move(sorted);
}

}  // namespace trawl
