#include "app/lines/record_lines.h"

#include <fmt/chrono.h>

#include <algorithm>

#include "app/lines/json_line.h"

namespace trawl {
namespace {

std::string marked(Json object, const RowMark* mark) {
  if (mark) object.update({{"row", mark->row}, {"line", mark->line}, {"query", mark->query}});
  return line(object);
}

Json report_object(const SourceReport& report) {
  return {{"type", "source"},
          {"url", report.url},
          {"outcome", outcome_names[report.ending.outcome]},
          {"records", report.records},
          {"claimed", or_null(report.claimed)},
          {"detail", or_null(report.ending.detail)}};
}

Json offer_object(const Observation& offer, const SourceUrls& urls) {
  Json object{{"url", urls.at(offer.source)}, {"fields", json_of(offer.fields)}, {"seen_at", iso_time(offer.seen_at)}};
  if (!offer.unverified.empty()) object["unverified"] = offer.unverified;
  for (const auto& [seen_at, amount, currency] : offer.prices) {
    object["prices"].push_back(
        {{"seen_at", iso_time(seen_at)}, {"amount", json_of(number_value(amount))}, {"currency", or_null(currency)}});
  }
  return object;
}

}  // namespace

std::string iso_time(Timestamp time) { return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(time / 1000)); }

std::string record_line(const MergedRecord& record, const SourceUrls& urls, const std::vector<std::string>& columns,
                        const RowMark* mark) {
  Json object{{"type", "record"}, {"fields", columns.empty() ? json_of(record.fields) : Json::object()}};
  for (const auto& name : columns) {
    if (record.fields.contains(name)) object["fields"][name] = json_of(record.fields.at(name));
  }
  for (const auto& offer : record.offers) object["sources"].push_back(offer_object(offer, urls));
  object["origins"] = record.origins;
  if (const auto names = unverified_in(record); !names.empty()) object["unverified"] = names;
  return marked(std::move(object), mark);
}

std::string offer_line(const std::string& url, const Finding& offer, const RowMark* mark) {
  Json object{{"type", "offer"}, {"url", url}, {"fields", json_of(offer.fields)}};
  if (!offer.unverified.empty()) object["unverified"] = offer.unverified;
  return marked(std::move(object), mark);
}

std::string source_line(const SourceReport& report, const RowMark* mark) { return marked(report_object(report), mark); }

std::string harvest_line(const HarvestReport& report) {
  auto object = report_object(report.source);
  object.update({{"coverage", report.coverage() ? Json(rounded(*report.coverage())) : Json()},
                 {"requests", report.requests},
                 {"finished", report.is_finished},
                 {"open_slices", report.open_slices}});
  return line(object);
}

std::string change_line(const RecordChange& change, const SourceUrls& urls, const RowMark* mark) {
  Json object{{"type", "change"},
              {"change", change_kind_names[change.kind]},
              {"url", urls.at(change.observation.source)},
              {"fields", json_of(change.observation.fields)}};
  for (const auto& [name, value] : change.before) object["before"][name] = value.text.empty() ? Json() : json_of(value);
  return marked(std::move(object), mark);
}

std::string plan_line(const std::string& url, const QueryExplanation& explanation, long requests) {
  Json steps = Json::array();
  for (const auto& [condition, fate, how] : explanation.steps) {
    steps.push_back({{"condition", or_null(condition)}, {"fate", fate_names[fate]}, {"how", how}});
  }
  return line({{"type", "plan"}, {"url", url}, {"conditions", std::move(steps)}, {"requests", requests}});
}

std::string estimate_line(long requests, double hours) {
  return line({{"type", "estimate"}, {"requests", requests}, {"hours", rounded(hours)}});
}

std::string entity_line(const MergedTables& merged, std::size_t entity) {
  const auto members = merged.members(entity);
  Json fields = Json::object(), origins = Json::object(), rows = Json::array();
  for (std::size_t column = 0; column < merged.columns().size(); ++column) {
    const auto origin = merged.origin(entity, column);
    if (!origin) continue;
    const auto& name = merged.columns()[column].name;
    fields[name] = json_of(merged.value(*origin, column));
    origins[name] = std::ranges::find(members, *origin) - members.begin();
  }
  for (const auto& [table, row] : members) rows.push_back({{"input", merged.tables()[table].name}, {"row", row}});
  return line({{"fields", std::move(fields)}, {"members", std::move(rows)}, {"origins", std::move(origins)}});
}

}  // namespace trawl
