#include "app/cli/record_output.h"

#include <algorithm>

#include "core/store/record_rows.h"
#include "core/text/words.h"

namespace trawl {
namespace {

const std::string unverified_column = "unverified";

std::string checked_name(std::string_view typed, const char* option, const Target& target) {
  auto known = target.field_order();
  known.insert(known.end(), {"url", "image"});
  auto name = names_in({std::string(typed)}).front();
  if (target.pack().aliases.contains(name) && !target.pack().is_plain()) return target.pack().aliases.at(name);
  if (std::ranges::count(known, name) > 0 || target.pack().columns.empty()) return name;
  const auto hint = suggestion(name, known);
  throw UsageError("--{}: there is no field \"{}\"{}", option, name,
                   hint.empty() ? "; there are " + join(known, ", ") : hint);
}

std::vector<std::string> columns_for(const Target& target, Format format, std::set<std::string> present) {
  if (format == Format::table) return target.pack().columns;
  auto names = target.field_order();
  const auto& usual = target.pack().columns;
  std::erase_if(names, [&](auto& name) { return present.erase(name) == 0 && std::ranges::count(usual, name) == 0; });
  present.erase(unverified_column);
  names.insert(names.end(), present.begin(), present.end());
  std::ranges::stable_partition(names, [](auto& name) { return name != "url" && name != "image"; });
  return names;
}

Value cell_of(const Pack& pack, const Fields& fields, const std::string& name, Format format) {
  const auto value = fields.find(name);
  const Field* field = pack.field(name);
  if (value == fields.end()) return {};
  const bool is_dressed = format == Format::table && field && field->type == FieldType::money;
  return is_dressed
             ? text_value(fmt::format("{:.2f} {:3}", value->second.number.value_or(0), text_of(fields, currency_field)))
             : value->second;
}

/// A site's own column may be called so too.
void add_heading(Row& headings, const std::string& name, bool is_first = false) {
  headings.insert(is_first ? headings.begin() : headings.end(),
                  std::ranges::count(headings, name) > 0 ? "trawl_" + name : name);
}

}  // namespace

std::vector<Option> record_options() {
  return {{"columns", "A,B", "only these fields, in this order"},
          {"offers", "", "a row for each source's offer"},
          out_option(),
          format_option()};
}

std::vector<SortKey> sort_keys_of(const Arguments& arguments, const Target& target) {
  std::vector<SortKey> keys;
  const auto list = arguments.text("sort");
  for (auto word : split(list, ",")) {
    const auto [name, order] = cut(trim(word), ':');
    if (!order.empty() && order != "asc" && order != "desc") throw arguments.wrong("sort", "like price or year:desc");
    keys.push_back(
        {checked_name(name.substr(name.starts_with('-')), "sort", target), name.starts_with('-') || order == "desc"});
  }
  return keys;
}

std::vector<std::string> chosen_columns(const Arguments& arguments, const Target& target) {
  std::vector<std::string> names;
  const auto list = arguments.text("columns");
  for (const auto word : split(list, ",")) names.push_back(checked_name(word, "columns", target));
  return names;
}

RecordOutput::RecordOutput(const Arguments& arguments, const Outlet& outlet, const Target& target,
                           const std::set<std::string>& present, bool is_batch)
    : pack_(target.pack()),
      urls_(target.urls()),
      chosen_(chosen_columns(arguments, target)),
      columns_(chosen_.empty() ? columns_for(target, outlet.format, present) : chosen_),
      by_offer_(arguments.flag("offers")),
      has_sources_(by_offer_ || (chosen_.empty() && !pack_.is_plain())),
      has_doubts_(present.contains(unverified_column)) {
  auto headings = columns_;
  if (is_batch) add_heading(headings, "query", true);
  if (has_doubts_) add_heading(headings, unverified_column);
  if (has_sources_) add_heading(headings, by_offer_ ? "source" : "sources");
  if (by_offer_) add_heading(headings, "seen_at");
  output_ = std::make_unique<Output>(outlet, std::move(headings));
}

void RecordOutput::add(const MergedRecord& record, const RowMark* mark) {
  const auto format = output_->format();
  if (by_offer_ && record.offers.size() > 1) {
    for (const auto& offer : record.offers) add(merged_record(pack_, {offer}, {}), mark);
    return;
  }
  if (format == Format::jsonl) return output_->add_line(record_line(record, urls_, chosen_, mark));
  std::vector<Value> cells;
  if (mark) cells.push_back(text_value(mark->query));
  for (const auto& name : columns_) cells.push_back(cell_of(pack_, record.fields, name, format));
  if (has_doubts_) cells.push_back(text_value(join(unverified_in(record), " ")));
  std::vector<std::string> sources;
  for (const auto& offer : record.offers) {
    if (std::ranges::count(sources, urls_.at(offer.source)) == 0) sources.push_back(urls_.at(offer.source));
  }
  const auto others = sources.size() > 1 ? fmt::format(" +{}", sources.size() - 1) : "";
  if (has_sources_) {
    cells.push_back(
        text_value(format == Format::table ? site_of(*parse_url(sources.front())) + others : join(sources, " ")));
  }
  if (by_offer_) cells.push_back(text_value(iso_time(record.offers.front().seen_at)));
  output_->add_row(cells);
}

void add_present(const std::vector<MergedRecord>& records, std::set<std::string>& present) {
  for (const auto& record : records) {
    for (const auto& entry : record.fields) present.insert(entry.first);
    if (!unverified_in(record).empty()) present.insert(unverified_column);
  }
}

long write_stored_records(const Arguments& arguments, const Outlet& outlet, Loop& loop, Target& target) {
  const auto& pack = target.pack();
  auto pricing = pricing_of(arguments);
  RowIds ids;
  const auto fields = loop.run(target.store().transact([&](Database& database) {
    ids = records_in(database, pack.name);
    if (pricing.currency.empty()) pricing.currency = commonest_currency(database, pack.name);
    return fields_in(database, pack.name);
  }));
  RecordOutput output(arguments, outlet, target, {fields.begin(), fields.end()}, false);
  constexpr std::size_t batch = 2000;
  for (std::size_t first = 0; first < ids.size(); first += batch) {
    std::vector<std::vector<Observation>> offers;
    loop.run(target.store().transact([&](Database& database) {
      for (const RowId id : std::span(ids).subspan(first, std::min(batch, ids.size() - first))) {
        offers.push_back(offers_of(database, id));
      }
    }));
    for (auto& own : offers) {
      if (!own.empty()) output.add(merged_record(pack, std::move(own), pricing));
    }
  }
  output.finish();
  return std::ssize(ids);
}

void write_changes(const Outlet& outlet, const Target& target, const MarkedChanges& changes) {
  const auto urls = target.urls();
  std::set<std::string> present;
  for (const auto& change : changes) {
    for (const auto& entry : change.first.observation.fields) present.insert(entry.first);
  }
  const auto columns = columns_for(target, outlet.format, present);
  auto headings = columns;
  add_heading(headings, "change", true);
  add_heading(headings, "before");
  add_heading(headings, "source");
  Output output(outlet, headings);
  for (const auto& [change, mark] : changes) {
    std::vector cells{text_value(std::string(change_kind_names[change.kind]))};
    for (const auto& name : columns) {
      cells.push_back(cell_of(target.pack(), change.observation.fields, name, outlet.format));
    }
    std::vector<std::string> before;
    for (const auto& [name, value] : change.before) before.push_back(name + '=' + value.text);
    cells.insert(cells.end(), {text_value(join(before, "; ")), text_value(urls.at(change.observation.source))});
    outlet.format == Format::jsonl ? output.add_line(change_line(change, urls, mark)) : output.add_row(cells);
  }
  output.finish();
}

std::string summary_of(const MarkedChanges& changes) {
  std::map<ChangeKind, long> counts;
  for (const auto& change : changes) ++counts[change.first.kind];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [kind, count] : counts) parts.push_back(fmt::format("{} {}", count, change_kind_names[kind]));
  return parts.empty() ? "" : " Since the last run: " + join(parts, ", ") + '.';
}

}  // namespace trawl
