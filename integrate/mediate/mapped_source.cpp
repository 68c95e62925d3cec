#include "integrate/mediate/mapped_source.h"

namespace trawl {

const Mapping* MappedSource::mapping_for(std::string_view field) const {
  const auto merit = [](const Mapping& mapping) { return std::pair(mapping.part <= Part::end, mapping.confidence); };
  const Mapping* best = nullptr;
  for (const auto& mapping : mappings) {
    if (mapping.field != field || (mapping.part > Part::end && mapping.part != Part::family_name)) continue;
    if (!best || merit(mapping) > merit(*best)) best = &mapping;
  }
  return best;
}

const Attribute* MappedSource::attribute_for(std::string_view field) const {
  const Mapping* mapping = mapping_for(field);
  return mapping ? &attribute_of(*mapping) : nullptr;
}

SourceRow row_of(const MappedSource& source) {
  const auto& form = source.source;
  return {.id = source.id,
          .site = site_of(form.url),
          .signature = signature_of(form),
          .url = form.url.text(),
          .score = 1,
          .document = to_yaml(form),
          .is_one_box = form.schema.is_one_box(),
          .found_on = site_of(form.url),
          .outline = outline_of(form)};
}

MappedSource stored_source(const SourceRow& row) {
  const auto name = "the stored source " + row.url;
  return {row.id, row.url, parse_source(row.document, name), {}, parse_handling(row.handling, name)};
}

}  // namespace trawl
