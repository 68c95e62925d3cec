#include "integrate/mediate/mediated_schema.h"

#include <algorithm>

#include "core/text/ascii.h"
#include "core/text/words.h"
#include "integrate/mediate/matcher.h"

namespace trawl {

const Attribute* MappedSource::attribute_for(std::string_view field) const {
  const auto found = std::find_if(mappings.begin(), mappings.end(), [&](const Mapping& m) { return m.field == field; });
  return found == mappings.end() ? nullptr : &source.schema.attributes.at(found->attribute);
}

std::vector<MediatedAttribute> mediate(const Pack* pack, const std::vector<MappedSource>& sources) {
  std::vector<MediatedAttribute> mediated;
  std::map<std::string, std::size_t> places;
  for (const auto& field : pack ? std::span(pack->fields) : std::span<const Field>()) {
    places[field.name] = mediated.size();
    mediated.push_back({field.name, &field});
  }
  for (const auto& source : sources) {
    const auto& attributes = source.source.schema.attributes;
    std::vector<std::string> keys(attributes.size());
    for (const auto& mapping : source.mappings) keys.at(mapping.attribute) = mapping.field;
    for (std::size_t index = 0; index < attributes.size(); ++index) {
      const auto& attribute = attributes[index];
      const auto wording = attribute.label.empty() ? split_identifier(attribute.main().key) : attribute.label;
      // The space keeps a label apart from a field of the same name.
      const auto [place, is_new] =
          places.try_emplace(keys[index].empty() ? ' ' + join(terms(wording), " ") : keys[index], mediated.size());
      if (is_new) mediated.push_back({join(words(wording), has_chinese(wording) ? "" : "_")});
      mediated[place->second].members.push_back({&source, &attribute});
    }
  }
  std::erase_if(mediated, [](const MediatedAttribute& attribute) { return attribute.members.empty(); });
  return mediated;
}

Task<std::vector<MappedSource>> integrate_sources(Store& store, const Pack& pack) {
  auto rows = co_await store.transact([&](Database& database) { return sources_of(database, pack.name); });
  std::erase_if(rows, [](const SourceRow& row) { return row.status != SourceStatus::enabled; });
  const AttributeMatcher matcher(pack);
  std::vector<MappedSource> sources;
  std::vector<const SourceRow*> stale;
  for (auto& row : rows) {
    auto source = parse_source(row.document, "the stored source " + row.url);
    if (std::exchange(row.mapped_with, pack.digest) != pack.digest) {
      row.mappings = matcher.match(source.schema);
      stale.push_back(&row);
    }
    sources.push_back({row.id, row.url, std::move(source), row.mappings});
  }
  co_await store.transact([&](Database& database) {
    for (const auto* row : stale) save_mappings(database, *row);
  });
  co_return sources;
}

}  // namespace trawl
