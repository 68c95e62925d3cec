#include "app/server/unified_fields.h"

#include "app/lines/json_lines.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "integrate/mediate/merged_options.h"
#include "integrate/query/known_answers.h"

namespace trawl {
namespace {

struct UnifiedField {
  std::string name;
  const Field* field = nullptr;
  const MediatedAttribute* attribute = nullptr;
  Kind kind = Kind::text;
  bool has_range = false;
};

/// The pack's, whether or not a form has them, as the rest are filtered here; and then those that only forms have.
std::vector<UnifiedField> fields_of(const MediatedSchema& schema) {
  const Pack& pack = *schema.pack();
  std::vector<UnifiedField> fields;
  for (const auto& field : pack.fields) {
    const auto attribute = std::ranges::find(schema.attributes(), &field, &MediatedAttribute::field);
    const bool is_in_forms = attribute != schema.attributes().end();
    const bool is_number = field.type == FieldType::number || field.type == FieldType::money;
    const bool is_date = field.type == FieldType::date;
    fields.push_back(
        {is_in_forms ? attribute->name : field.name, &field, is_in_forms ? &*attribute : nullptr,
         is_number ? Kind::number
         : is_date ? Kind::date
                   : Kind::text,
         is_date ? !pack.identifies(field.name) : field.type == FieldType::time || (is_number && !field.fallback)});
  }
  for (const auto& attribute : schema.attributes()) {
    if (attribute.field || attribute.members.front().attribute().use != Use::condition ||
        std::ranges::count(fields, attribute.name, &UnifiedField::name) > 0) {
      continue;
    }
    fields.push_back({attribute.name, nullptr, &attribute, attribute.type() == "date" ? Kind::date : Kind::text});
  }
  return fields;
}

/// What the sites offer, and then the rest of the pack's list; each with its names.
Json options_of(const UnifiedField& own) {
  constexpr std::size_t most_options = 1000;
  const ValueList* list = own.field ? own.field->list.get() : nullptr;
  Json options = Json::array();
  std::set<std::string> seen;
  const auto add = [&](const std::string& value) {
    const auto codes = list ? list->resolve_listed(value) : std::vector<std::string>();
    if (options.size() == most_options || !seen.insert(codes.size() == 1 ? codes.front() : value).second) return;
    options.push_back({{"value", value},
                       {"en", codes.size() == 1 ? list->name_of(codes.front()) : value},
                       {"zh", codes.size() == 1 ? list->name_of(codes.front(), true) : value}});
  };
  for (const auto& option :
       own.attribute&& own.kind == Kind::text ? merge_options(*own.attribute) : std::vector<MergedOption>()) {
    add(option.value);
  }
  for (const auto& item : list ? list->items() : std::span<const ValueList::Item>()) add(list->shown(item.code));
  return options;
}

}  // namespace

std::vector<Parameter> condition_parameters(const MediatedSchema& schema) {
  std::vector<Parameter> parameters;
  for (const auto& [name, field, attribute, kind, has_range] : fields_of(schema)) {
    const bool is_listed = field && field->list && !field->list->items().empty();
    parameters.push_back({name, kind,
                          is_listed
                              ? "A name or a code, such as " + field->list->shown(field->list->items().front().code)
                          : field && field->type == FieldType::time ? "HH:MM"
                          : kind == Kind::text                      ? "Words, in any case"
                                                                    : "Exactly this"});
    if (has_range) {
      parameters.insert(parameters.end(),
                        {{"min_" + name, kind, "At least this"}, {"max_" + name, kind, "At most this"}});
    }
  }
  return parameters;
}

std::vector<std::string> conditions_in(const MediatedSchema& schema, const Invocation& call) {
  std::vector<std::string> conditions;
  for (const auto& own : fields_of(schema)) {
    for (const auto& [prefix, sign] : {std::pair("", "="), {"min_", ">="}, {"max_", "<="}}) {
      const auto value = *prefix == '\0' || own.has_range ? call.text(prefix + own.name) : "";
      if (!value.empty()) conditions.push_back(own.name + sign + value);
    }
  }
  return conditions;
}

Json describe_form(const MediatedSchema& schema) {
  const Pack& pack = *schema.pack();
  Json fields = Json::array(), example = Json::object(), sources = Json::array(), attributes = Json::array();
  for (const auto& own : fields_of(schema)) {
    std::set<RowId> having;
    for (const auto& member : own.attribute ? own.attribute->members : std::span<const MediatedAttribute::Member>()) {
      having.insert(member.source->id);
    }
    const auto labels = own.field ? own.field->labels : std::vector<std::string>();
    const auto chinese = std::ranges::find_if(labels, has_chinese);
    fields.push_back({{"name", own.name},
                      {"field", own.field ? own.field->name : own.attribute->fields.front()},
                      {"zh", chinese == labels.end() ? Json() : Json(*chinese)},
                      {"type", own.field ? type_name(*own.field) : own.attribute->type()},
                      {"range", own.has_range},
                      {"forms", having.size()},
                      {"default", own.field && own.field->fallback ? Json(own.field->fallback->text) : Json()},
                      {"options", options_of(own)}});
  }
  for (const auto& condition : parse_example(pack).value_or(Query())) {
    example[std::string(names_of<Comparison>("", "max_", "min_")[condition.comparison]) + condition.name()] =
        condition.value.raw;
  }
  for (const auto& source : schema.sources()) sources.push_back({{"id", source.id}, {"url", source.input}});
  for (const auto& attribute : schema.attributes()) {
    attributes.push_back(Json::parse(mediated_attribute_line(attribute)));
  }
  return {{"name", pack.name},
          {"fields", std::move(fields)},
          {"columns", pack.columns},
          {"example", std::move(example)},
          {"sources", std::move(sources)},
          {"attributes", std::move(attributes)}};
}

}  // namespace trawl
