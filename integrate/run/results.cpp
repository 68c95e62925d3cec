#include "integrate/run/results.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <cmath>

#include "core/store/record_rows.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

bool is_on_money(const Condition& condition) { return condition.field->type == FieldType::money; }

/// Drops the offers that fail a condition on money, counts each source's that remain, and merges them.
void conclude(const Pack& pack, const Query& query, std::vector<Observation> offers, QueryResult& result) {
  if (result.pricing.currency.empty()) result.pricing.currency = commonest_value(offers, currency_field);
  if (const Field* money = pack.money_field()) result.pricing.period = commonest_value(offers, money->per);
  std::map<RowId, std::string> foreign;
  std::map<RowId, long> counts;
  std::erase_if(offers, [&](const Observation& offer) {
    for (const auto& condition : query) {
      if (!is_on_money(condition) || std::ranges::count(offer.unverified, condition.name()) > 0) continue;
      const auto amount = result.pricing.amount(offer.fields, *condition.field);
      const auto own = text_of(offer.fields, currency_field);
      if (!amount && offer.fields.contains(condition.name())) {
        foreign[offer.source] = own.empty() ? "no stated currency" : own;
      }
      if (!amount || !condition.holds(number_value(*amount))) return true;
    }
    ++counts[offer.source];
    return false;
  });
  for (auto& report : result.sources) {
    report.records = counts[report.id];
    if (report.records > 0 || !report.ending.is_answer() || !foreign.contains(report.id)) continue;
    report.ending = {Outcome::unsupported, fmt::format("its prices are in {}, not {} (--currency, --rate)",
                                                       foreign[report.id], result.pricing.currency)};
  }
  result.records = merged_records(pack, std::move(offers), result.pricing);
}

/// By the one condition that an index serves best.
RowIds candidates_for(Database& database, const Pack& pack, const Query& query, const Pricing& pricing) {
  for (const auto type : {FieldType::code, FieldType::text, FieldType::list}) {
    const auto own = std::ranges::find_if(
        query, [&](auto& condition) { return condition.field->type == type && !condition.field->fallback; });
    if (own == query.end()) continue;
    std::vector texts{own->value.text};
    for (const auto& code : own->codes) texts.push_back(own->field->list->shown(code));
    return records_saying(database, pack.name, texts);
  }
  const auto own =
      std::ranges::find_if(query, [](auto& condition) { return condition.value.number && !condition.field->fallback; });
  if (own == query.end() || pack.is_plain() || !pricing.rates.empty() || !own->field->per.empty()) {
    return records_in(database, pack.name);
  }
  double least = -HUGE_VAL;
  double most = HUGE_VAL;
  for (const auto& condition : query) {
    if (condition.field == own->field && condition.comparison != Comparison::at_most) least = *condition.value.number;
    if (condition.field == own->field && condition.comparison != Comparison::at_least) most = *condition.value.number;
  }
  return records_between(database, pack.name, own->name(), least, most);
}

bool holds_for(const Pack& pack, const Condition& condition, const MergedRecord& record, const Formats& formats) {
  if (condition.name() == keyword_field) {
    std::string text;
    for (const auto& offer : record.offers) {
      for (const auto& [name, value] : offer.fields) text += name == "url" || name == "image" ? "" : value.text + ' ';
    }
    return condition.holds(text_value(text));
  }
  const auto holds_in = [&](const Fields& fields) {
    auto shown = fields.find(condition.name());
    // A car's model is part of its title, from which it cannot always be cut.
    if (shown == fields.end() && !condition.field->follows.empty()) shown = fields.find(pack.title);
    const auto value = shown == fields.end() ? std::nullopt : typed_value(*condition.field, shown->second, formats);
    return value && condition.holds(*value);
  };
  // Sources word one title in many ways, and none of them is wrong.
  if (condition.field->type == FieldType::text) {
    return std::ranges::any_of(record.offers, holds_in, &Observation::fields);
  }
  const auto& usual = condition.field->fallback;
  return is_on_money(condition) || holds_in(record.fields) ||
         (usual && !record.fields.contains(condition.name()) && condition.holds(*usual));
}

}  // namespace

Ending ending_of(const OutcomeRow& row) {
  return {outcome_names.find(row.outcome).value_or(Outcome::failed), row.detail};
}

QueryResult result_of(Database& database, const Pack& pack, const std::vector<MappedSource>& sources, RowId job,
                      const Query& query, const Pricing& pricing, const Ending& unasked) {
  const RowId id = query_id(database, pack.name, words_of(query));
  QueryResult result{.changes = changes_of(database, job, id), .pricing = pricing};
  std::vector<Observation> offers;
  for (const auto& source : sources) {
    const auto row = outcome_of(database, {job, id, source.id});
    result.sources.push_back(
        {source.id, source.input, row ? ending_of(*row) : unasked, 0, row ? row->claimed : std::nullopt});
    for (auto& offer : observations_sighted(database, {job, id, source.id})) {
      offer.prices = prices_of(database, offer.id);
      offers.push_back(std::move(offer));
    }
  }
  conclude(pack, query, std::move(offers), result);
  return result;
}

std::vector<Observation> offers_of(Database& database, RowId record) {
  auto offers = read_observations(database, observations_of_record(database, record));
  for (auto& offer : offers) offer.prices = prices_of(database, offer.id);
  return offers;
}

QueryResult stored_result(Database& database, const Pack& pack, const std::vector<MappedSource>& sources,
                          const Query& query, const Pricing& pricing) {
  QueryResult result{.pricing = pricing};
  for (const auto& source : sources) {
    const auto row = last_outcome_of(database, source.id);
    Ending ending{Outcome::unsupported, "it has never been asked"};
    if (row) {
      ending = {ending_of(*row).outcome,
                fmt::format("its last run, on {:%Y-%m-%d}", fmt::localtime(row->answered_at / 1000))};
    }
    result.sources.push_back({source.id, source.input, std::move(ending)});
  }
  std::vector<MergedRecord> candidates;
  auto formats = pack.is_plain() ? sources.front().handling.formats : Formats();
  for (const RowId id : candidates_for(database, pack, query, pricing)) {
    const auto& record = candidates.emplace_back(merged_record(pack, offers_of(database, id), pricing));
    for (const auto& condition : pack.is_plain() ? std::span(query) : std::span<const Condition>()) {
      formats.learn(condition.field->type, text_of(record.fields, condition.name()));
    }
  }
  std::vector<Observation> offers;
  for (auto& record : candidates) {
    if (std::ranges::all_of(query, [&](auto& condition) { return holds_for(pack, condition, record, formats); })) {
      std::ranges::move(record.offers, std::back_inserter(offers));
    }
  }
  conclude(pack, query, std::move(offers), result);
  return result;
}

}  // namespace trawl
