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

}  // namespace trawl
