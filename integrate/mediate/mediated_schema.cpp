#include "integrate/mediate/mediated_schema.h"

#include <algorithm>

#include "core/store/source_rows.h"
#include "integrate/mediate/clusters.h"
#include "integrate/mediate/corrections.h"

namespace trawl {

std::string_view MediatedAttribute::type() const {
  if (field) return type_name(*field);
  std::map<ValueType, int> counts;
  for (const auto& member : members) ++counts[member.attribute().type];
  return value_type_names[std::max_element(counts.begin(), counts.end(), [](auto& a, auto& b) {
                            return a.second < b.second;
                          })->first];
}

MediatedSchema::MediatedSchema(const Pack* pack, std::vector<MappedSource> sources, SchemaEdits edits)
    : pack_(pack), sources_(std::move(sources)), edits_(std::move(edits)) {
  const auto matcher = pack ? std::make_unique<AttributeMatcher>(*pack) : nullptr;
  for (auto& source : sources_) {
    if (matcher) source.mappings = matcher->match(source.source.schema);
    apply_corrections(edits_.corrections, source);
  }
  cluster_attributes(pack, sources_);
  gather();
}

void MediatedSchema::gather() {
  std::map<std::string, std::size_t> places;
  const auto attribute_of = [&](const std::string& field) -> MediatedAttribute& {
    const auto& name = edits_.names.contains(field) ? edits_.names.at(field) : field;
    const auto [place, is_new] = places.try_emplace(name, attributes_.size());
    auto& attribute = is_new ? attributes_.emplace_back(MediatedAttribute{name}) : attributes_[place->second];
    if (std::count(attribute.fields.begin(), attribute.fields.end(), field) == 0) attribute.fields.push_back(field);
    return attribute;
  };
  for (const auto& field : pack_ ? std::span(pack_->fields) : std::span<const Field>()) {
    auto& attribute = attribute_of(field.name);
    if (attribute.field && field.name != attribute.name) continue;
    attribute.field = &field;
    std::swap(attribute.fields.front(), attribute.fields.back());
  }
  const auto of_pack = std::ssize(attributes_);
  for (auto& source : sources_) {
    std::stable_sort(source.mappings.begin(), source.mappings.end(),
                     [](auto& a, auto& b) { return a.attribute < b.attribute; });
    for (auto& mapping : source.mappings) {
      auto& attribute = attribute_of(mapping.field);
      mapping.field = attribute.name.empty() ? "" : attribute.fields.front();
      attribute.members.push_back({&source, &mapping});
    }
  }
  std::stable_sort(attributes_.begin() + of_pack, attributes_.end(),
                   [](auto& a, auto& b) { return a.members.size() > b.members.size(); });
  std::erase_if(attributes_,
                [](const MediatedAttribute& attribute) { return attribute.members.empty() || attribute.name.empty(); });
}

const MediatedAttribute* MediatedSchema::attribute(std::string_view name) const {
  const auto found = std::find_if(attributes_.begin(), attributes_.end(), [&](auto& own) { return own.name == name; });
  return found == attributes_.end() ? nullptr : &*found;
}

Pack MediatedSchema::pack_taking(const std::vector<std::string>& names) const {
  Pack pack = *pack_;
  for (const auto& own : attributes_) {
    if (own.members.front().attribute().use != Use::condition) continue;
    pack.aliases[own.name] = own.fields.front();
    if (own.field || std::count(names.begin(), names.end(), own.name) == 0) continue;
    Field field{.name = own.fields.front(),
                .type = field_type_names.find(own.type()).value_or(FieldType::text),
                .labels = {own.name}};
    for (const auto& member : own.members) field.labels.push_back(member.attribute().label);
    pack.fields.push_back(std::move(field));
  }
  return pack;
}

MediatedSchema stored_schema(Database& database, const Pack& pack) {
  std::vector<MappedSource> sources;
  for (const auto& row : sources_of(database, pack.name)) {
    if (row.status == SourceStatus::enabled) sources.push_back(stored_source(row));
  }
  return {&pack, std::move(sources), edits_of(database, pack.name)};
}

}  // namespace trawl
