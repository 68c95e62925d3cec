#include "integrate/merge/merge.h"

#include <algorithm>

#include "core/text/ascii.h"
#include "core/text/words.h"
#include "integrate/merge/comparable.h"
#include "integrate/merge/fusion.h"
#include "integrate/merge/linkage.h"
#include "integrate/merge/merged_record.h"

namespace trawl {
namespace {

bool has(const std::vector<std::string>& names, const std::string& name) { return std::ranges::count(names, name) > 0; }

std::string comparable(const Field* field, const std::string& text) {
  return field && field->list                      ? field->list->name_of(text)
         : field && field->type == FieldType::text ? comparable_text(text)
                                                   : text;
}

Sheet::Kind kind_of(const Field* field) {
  if (!field) return Sheet::Kind::code;
  if (field->type == FieldType::date || field->notation == Notation::year) return Sheet::Kind::date;
  if (field->type == FieldType::number || field->type == FieldType::money) return Sheet::Kind::number;
  return field->type == FieldType::text ? Sheet::Kind::text : Sheet::Kind::code;
}

Sheet sheet_of(const Pack& pack, const std::vector<Observation>& observations) {
  Sheet sheet{.is_key_exact = pack.field(pack.key.front())->type == FieldType::code};
  std::map<RowId, std::uint32_t> sources;
  std::set<std::string> names(pack.same.begin(), pack.same.end());
  for (const auto& observation : observations) {
    sheet.sources.push_back(sources.try_emplace(observation.source, sources.size()).first->second);
    sheet.key.add(observation.key);
    for (const auto& entry : observation.fields) names.insert(entry.first);
  }
  for (const auto& name : names) {
    const Field* field = pack.field(name);
    auto& column = sheet.columns.emplace_back(Sheet::Column{name, kind_of(field), use_in(pack, name)});
    for (const auto& observation : observations) column.add(comparable(field, text_of(observation.fields, name)));
  }
  // What has no title, such as a flight, goes by what it needs to be like another.
  if (pack.title.empty() && !pack.same.empty()) {
    auto& title = sheet.columns.emplace_back(Sheet::Column{.use = Sheet::Use::title});
    for (const auto& observation : observations) {
      std::string text;
      for (const auto& name : pack.same) text += text_of(observation.fields, name) + ' ';
      title.add(comparable_text(text));
    }
  }
  return sheet;
}

}  // namespace

std::string key_of(const Pack& pack, const Fields& fields, const Fields& asked) {
  // A code without its prefix, such as a bare flight number, may be anyone's.
  const auto is_whole = [&](const std::string& name) {
    const auto text = text_of(fields, name);
    return pack.field(name)->prefix.empty() ? !text.empty() : std::any_of(text.begin(), text.end(), is_letter);
  };
  if (pack.is_plain() || !std::ranges::all_of(pack.key, is_whole)) return "";
  auto key = pack.name;
  for (const auto* names : {&pack.key, &pack.apart}) {
    for (const auto& name : *names) {
      const Field* field = pack.field(name);
      const auto text = text_of(fields.contains(name) ? fields : asked, name);
      key += '|' + comparable(field, text.empty() && field->fallback ? field->fallback->text : text);
    }
  }
  return key;
}

Sheet::Use use_in(const Pack& pack, const std::string& name) {
  const Field* field = pack.field(name);
  if (name == pack.title) return Sheet::Use::title;
  if (name == "url" || name == "image" || name == currency_field || (field && field->type == FieldType::money)) {
    return Sheet::Use::own;
  }
  if (has(pack.same, name)) return Sheet::Use::needed;
  return pack.identifies(name) || has(pack.distinct, name) || name == pack.byline ? Sheet::Use::apart
                                                                                  : Sheet::Use::evidence;
}

void merge_observations(const Pack& pack, std::vector<Observation>& observations, const std::string& currency) {
  const auto sheet = sheet_of(pack, observations);
  const auto entities = link_rows(sheet);
  const auto believed = fuse(sheet, entities);
  const Pricing pricing{currency};
  for (std::size_t entity = 0; entity < entities.size(); ++entity) {
    const auto& rows = entities[entity];
    const auto cheapest = std::ranges::min(rows, [&](auto a, auto b) {
      return is_cheaper(pack, pricing, observations[a].fields, observations[b].fields);
    });
    for (const auto row : rows) {
      auto& observation = observations[row];
      observation.record = observations[rows.front()].id;
      observation.overruled.clear();
      for (std::size_t index = 0; index < sheet.columns.size() && rows.size() > 1; ++index) {
        const auto& column = sheet.columns[index];
        const auto best = believed[index][entity];
        if (!observation.fields.contains(column.name)) continue;
        if (column.use == Sheet::Use::own ? row != cheapest
                                          : best != no_row && column.cells[row] != column.cells[best]) {
          observation.overruled.insert(column.name);
        }
      }
    }
  }
}

}  // namespace trawl
