#include <set>

#include "app/lines/json_line.h"
#include "app/lines/json_lines.h"
#include "classify/interfaces/interfaces.h"
#include "core/html/page_text.h"
#include "core/html/submission.h"
#include "core/text/ascii.h"
#include "integrate/mediate/merged_options.h"

namespace trawl {
namespace {

bool takes_several(const Control& control) {
  return control.type == ControlType::checkbox && control.options.size() > 1;
}

Json default_of(const Control& control) {
  return takes_several(control) || control.defaults.size() > 1 ? Json(control.defaults)
         : control.defaults.empty()                            ? Json()
                                                               : Json(control.defaults.front());
}

Json json_of(const std::vector<Control::Option>& all) {
  Json options = Json::array();
  for (const auto& [value, text, when] : all) {
    options.push_back({{"value", value}, {"text", text}});
    if (!when.empty()) options.back()["when"] = when;
  }
  return options;
}

Json json_of(const Control& control) {
  Json object{{"name", control.name},
              {"type", control_type_names[control.type]},
              {"label", control.label},
              {"role", role_names[control.role]},
              {"key", control.key},
              {"widget", control.is_widget},
              {"default", default_of(control)},
              {"options", json_of(control.options)}};
  if (!control.suggestions.empty()) object["suggestions"] = json_of(control.suggestions);
  return object;
}

/// The values are those that the form sends.
Json property_of(const Attribute& attribute, const Control& control) {
  Json property{{"type", "string"}};
  std::set<std::string_view> values;
  for (const auto& option : control.options) {
    if (values.insert(option.value).second) {
      property["oneOf"].push_back({{"const", option.value}, {"title", option.text}});
    }
  }
  const bool is_value = control.role == Role::value || control.role == Role::minimum || control.role == Role::maximum;
  if (control.type == ControlType::checkbox && control.options.size() == 1) {
    return {{"type", "boolean"}, {"default", !control.defaults.empty()}};
  }
  if (takes_several(control)) property = {{"type", "array"}, {"uniqueItems", true}, {"items", property}};
  if (control.options.empty() && is_value &&
      (attribute.type == ValueType::number || control.type == ControlType::number)) {
    const auto number = control.defaults.empty() ? std::nullopt : to_number<double>(control.defaults.front());
    return number ? Json{{"type", "number"}, {"default", *number}} : Json{{"type", "number"}};
  }
  if (control.options.empty() && is_value && !attribute.format.empty()) {
    property[attribute.format == "YYYY-MM-DD" ? "format" : "description"] =
        attribute.format == "YYYY-MM-DD" ? "date" : "A date as " + attribute.format;
  }
  if (!control.defaults.empty()) {
    property["default"] = takes_several(control) ? Json(control.defaults) : Json(control.defaults.front());
  }
  return property;
}

Json property_of(const Attribute& attribute) {
  Json property{{"title", attribute.label.empty() ? attribute.main().key : attribute.label}};
  if (attribute.controls.size() == 1) {
    property.update(property_of(attribute, attribute.controls.front()));
  } else {
    property["type"] = "object";
    for (const auto& control : attribute.controls) {
      property["properties"][control.key] = property_of(attribute, control);
      property["properties"][control.key]["x-role"] = role_names[control.role];
    }
  }
  if (!attribute.unit.empty()) property["x-unit"] = attribute.unit;
  if (attribute.use != Use::condition) property["x-use"] = use_names[attribute.use];
  return property;
}

}  // namespace

Json place_of(const std::string& input, const Interface& interface) {
  Json place{{"input", input}, {"form", or_null(tag_index(interface.form))}};
  if (interface.is_in_frame && interface.page->url()) place["frame"] = interface.page->url()->text();
  return place;
}

Json attributes_of(const Schema& schema) {
  Json attributes = Json::array();
  for (const auto& attribute : schema.attributes) {
    Json controls = Json::array();
    for (const auto& control : attribute.controls) controls.push_back(json_of(control));
    attributes.push_back({{"label", attribute.label},
                          {"type", value_type_names[attribute.type]},
                          {"format", or_null(attribute.format)},
                          {"unit", or_null(attribute.unit)},
                          {"default", default_of(attribute.main())},
                          {"required", attribute.is_required},
                          {"use", use_names[attribute.use]},
                          {"concealed", attribute.is_concealed},
                          {"depends_on", or_null(attribute.depends_on)},
                          {"controls", std::move(controls)}});
  }
  return attributes;
}

std::string schema_line(const std::string& input, const Interface& interface) {
  const auto& form = interface.form;
  const auto action = action_of(*interface.page, form);
  Json hidden = Json::array();
  for (const auto& [name, is_trap] : interface.schema.hidden) {
    hidden.push_back({{"name", name}, {"kind", is_trap ? "trap" : "state"}});
  }
  auto object = place_of(input, interface);
  object.update(
      {{"action", form.loose_extent ? Json() : Json(action ? action->text() : form.destination.action.value_or(""))},
       {"method", form.loose_extent ? Json() : Json(method_of(form))},
       {"openers", interface.openers},
       {"attributes", attributes_of(interface.schema)},
       {"hidden", std::move(hidden)}});
  return line(object);
}

std::string json_schema_line(const std::string& input, const Interface& interface) {
  Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
              {"title", title_of(*interface.page)},
              {"x-place", place_of(input, interface)},
              {"type", "object"},
              {"properties", Json::object()},
              {"required", Json::array()},
              {"additionalProperties", false}};
  for (const auto& attribute : interface.schema.attributes) {
    const auto& key = attribute.main().key;
    if (schema["properties"].contains(key)) continue;
    schema["properties"][key] = property_of(attribute);
    if (attribute.is_required) schema["required"].push_back(key);
  }
  return line(schema);
}

std::string mediated_attribute_line(const MediatedAttribute& attribute) {
  Json members = Json::array();
  for (const auto& member : attribute.members) {
    Json controls = Json::array();
    Json roles = Json::array();
    for (const auto& control : member.attribute().controls) {
      controls.push_back(control.name);
      roles.push_back(role_names[control.role]);
    }
    const auto& [source, mapping] = member;
    members.push_back({{"input", source->input},
                       {"form", or_null(source->source.form)},
                       {"source", source->id == 0 ? Json() : Json(source->id)},
                       {"label", member.attribute().label},
                       {"controls", std::move(controls)},
                       {"roles", std::move(roles)},
                       {"part", part_names[mapping->part]},
                       {"choice", or_null(mapping->choice)},
                       {"confidence", rounded(mapping->confidence)},
                       {"corrected", mapping->is_corrected}});
  }
  Json options = Json::array();
  for (const auto& [value, spellings, sources] : merge_options(attribute)) {
    options.push_back({{"value", value}, {"spellings", spellings}, {"sources", sources}});
  }
  return line({{"type", "attribute"},
               {"name", attribute.name},
               {"field", attribute.field ? Json(attribute.field->name) : Json()},
               {"value_type", attribute.type()},
               {"options", std::move(options)},
               {"members", std::move(members)}});
}

}  // namespace trawl
