#include "integrate/mediate/site_pack.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/text/words.h"
#include "integrate/mediate/ranges.h"

namespace trawl {
namespace {

const FormRange* range_with(const std::vector<FormRange>& ranges, std::size_t attribute) {
  const auto found = std::ranges::find_if(ranges, [&](auto& range) { return range.has(attribute); });
  return found == ranges.end() ? nullptr : &*found;
}

std::string name_of(const Attribute& attribute) {
  for (const auto& wording : {attribute.label, attribute.main().hint, split_identifier(attribute.main().key)}) {
    if (auto name = field_name_of(wording); !name.empty()) return name;
  }
  return "field";
}

/// A box that searches all of a record.
bool is_general(const Attribute& attribute, const Schema& schema) {
  return attribute.type == ValueType::text && !field_selector(attribute) &&
         (schema.is_one_box() || lexicon("general_box").occur_in(attribute.label + " | " + attribute.main().hint));
}

}  // namespace

void map_by_labels(MappedSource& source) {
  const auto& schema = source.source.schema;
  const auto ranges = ranges_of(schema);
  auto& mappings = source.mappings;
  mappings.clear();
  const auto add = [&](Mapping mapping) {
    const auto stem = mapping.field;
    for (int use = 2; std::ranges::count(mappings, mapping.field, &Mapping::field) > 0; ++use) {
      mapping.field = fmt::format("{}_{}", stem, use);
    }
    mappings.push_back(std::move(mapping));
  };
  for (std::size_t index = 0; index < schema.attributes.size(); ++index) {
    const auto& attribute = schema.attributes[index];
    const Control* selector = field_selector(attribute);
    if (const auto* range = range_with(ranges, index)) {
      const auto name = field_name_of(range->label);
      if (index == range->first) {
        add({index, !name.empty() ? name : range->is_date ? "date" : "number", 1, Part::minimum});
      }
    } else if (selector) {
      for (const auto& option : selector->options) {
        const bool is_any = lexicon("general_box").occur_in(option.text) || lexicon("any_option").occur_in(option.text);
        const auto name = is_any ? keyword_field : field_name_of(option.text);
        if (!name.empty() && !option.value.empty()) add({index, name, 1, Part::whole, option.value});
      }
    } else if (attribute.use == Use::condition) {
      add({index, is_general(attribute, schema) ? keyword_field : name_of(attribute), 1});
    }
  }
}

Pack site_pack(const std::string& name, const MappedSource& source) {
  Pack pack{.name = name};
  const auto& attributes = source.source.schema.attributes;
  const auto ranges = ranges_of(source.source.schema);
  for (const auto& mapping : source.mappings) {
    const auto& attribute = attributes[mapping.attribute];
    const auto* range = range_with(ranges, mapping.attribute);
    const bool is_date = range ? range->is_date : attribute.type == ValueType::date;
    const bool is_number = range || attribute.type == ValueType::number || !bands_of(attribute.main()).empty();
    pack.fields.push_back({mapping.field, is_date ? FieldType::date : is_number ? FieldType::number : FieldType::text});
    if (mapping.field == keyword_field) pack.aliases[name_of(attribute)] = keyword_field;
    if (!range) continue;
    for (const auto& [end, place, sign] :
         {std::tuple(&range->low, range->first, ">="), std::tuple(&range->high, range->last, "<=")}) {
      const auto own =
          range->first == range->last && range->low && range->high ? (*end)->main().label : attributes[place].label;
      if (*end) pack.aliases[field_name_of(own)] = mapping.field + sign;
      if (*end) pack.aliases[mapping.field + (*sign == '>' ? "_from" : "_to")] = mapping.field + sign;
    }
  }
  for (const auto& column : source.handling.columns) {
    if (!pack.field(column) && !pack.aliases.contains(column)) pack.fields.push_back({column});
  }
  if (!pack.field(keyword_field)) pack.fields.push_back({keyword_field});
  std::erase_if(pack.aliases, [&](auto& alias) { return alias.first.empty() || pack.field(alias.first); });
  pack.columns = source.handling.columns;
  return pack;
}

}  // namespace trawl
