#include "app/server/answers.h"
#include "core/base/embedded.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

Json schema_of(const Parameter& parameter) {
  constexpr auto types = names_of<Kind>("string", "integer", "number", "boolean", "string", "string", "integer");
  Json schema{{"type", types[parameter.kind]}};
  if (parameter.kind == Kind::date) schema["format"] = "date";
  if (!parameter.choices.empty()) schema["enum"] = parameter.choices;
  if (parameter.kind >= Kind::texts) schema = {{"type", "array"}, {"items", schema}};
  schema["description"] = parameter.description;
  return schema;
}

Json object_of(const std::vector<Parameter>& parameters) {
  Json schema{{"type", "object"}, {"properties", Json::object()}, {"additionalProperties", false}};
  for (const auto& parameter : parameters) {
    schema["properties"][parameter.name] = schema_of(parameter);
    if (parameter.is_required) schema["required"].push_back(parameter.name);
  }
  return schema;
}

Json typed(const char* type) { return {{"type", type}}; }
Json with_members(Json members) { return {{"type", "object"}, {"properties", std::move(members)}}; }
Json list_of(Json item) { return {{"type", "array"}, {"items", std::move(item)}}; }
Json reference(const std::string& name) { return {{"$ref", "#/components/schemas/" + name}}; }

Json record_schema(const Pack& pack) {
  Json fields{{"url", typed("string")}, {"image", typed("string")}, {"currency", typed("string")}};
  for (const auto& field : pack.fields) {
    fields[field.name] = typed(field.type == FieldType::number || field.type == FieldType::money ? "number" : "string");
    if (field.type == FieldType::date) fields[field.name]["format"] = "date";
  }
  const auto price = with_members({{"seen_at", typed("string")}, {"amount", typed("number")}});
  const auto offer = with_members({{"url", typed("string")},
                                   {"fields", with_members(fields)},
                                   {"seen_at", typed("string")},
                                   {"prices", list_of(price)}});
  return with_members({{"type", {{"const", "record"}}},
                       {"fields", with_members(fields)},
                       {"sources", list_of(offer)},
                       {"origins", typed("object")}});
}

Json answer_schema(const Operation& operation) {
  auto item = operation.pack ? reference(operation.pack->name) : typed("object");
  switch (operation.form) {
    case Operation::Form::object: return item;
    case Operation::Form::page:
      return with_members({{"total", typed("integer")}, {"offset", typed("integer")}, {"items", list_of(item)}});
    case Operation::Form::lines:
      return {{"description", "Each line is one of these, as it comes. The last has the type end"},
              {"anyOf",
               {item, with_members({{"type", {{"enum", {"offer", "source", "change", "end"}}}},
                                    {"url", typed("string")},
                                    {"outcome", typed("string")}})}}};
    default: return {{"type", "string"}, {"contentMediaType", operation.media_type()}};
  }
}

Json describe(const Operation& operation) {
  const auto content = [](const std::string& type, Json schema) {
    return Json{{type, {{"schema", std::move(schema)}}}};
  };
  Json object{{"operationId", operation.name}, {"summary", operation.summary}, {"x-role", rank_names[operation.rank]}};
  if (operation.rank == Rank::anyone) object["security"] = Json::array();
  std::vector<Parameter> in_body;
  for (const auto& parameter : operation.parameters) {
    const bool is_in_path = contains(operation.path, '{' + parameter.name + '}');
    if (!is_in_path && (operation.method == "POST" || operation.method == "PATCH")) {
      in_body.push_back(parameter);
    } else {
      object["parameters"].push_back({{"name", parameter.name},
                                      {"in", is_in_path ? "path" : "query"},
                                      {"required", parameter.is_required},
                                      {"schema", schema_of(parameter)}});
    }
  }
  if (!in_body.empty()) {
    object["requestBody"] = {{"required", true}, {"content", content("application/json", object_of(in_body))}};
  }
  object["responses"] = {
      {"200", {{"description", "Done"}, {"content", content(operation.media_type(), answer_schema(operation))}}},
      {"default",
       {{"description", "Why not"},
        {"content", content("application/json", with_members({{"error", typed("string")}}))}}}};
  return object;
}

}  // namespace

std::string input_schema(const Operation& operation) { return line(object_of(operation.parameters)); }

std::string openapi_document(const Operations& operations) {
  Json paths, schemas;
  for (const auto& operation : operations) {
    paths[operation.path][to_lower(operation.method)] = describe(operation);
    if (operation.pack) schemas[operation.pack->name] = record_schema(*operation.pack);
  }
  const Json ways{{"token", {{"type", "http"}, {"scheme", "bearer"}}},
                  {"session", {{"type", "apiKey"}, {"in", "cookie"}, {"name", "trawl_session"}}}};
  return line({{"openapi", "3.1.0"},
               {"info",
                {{"title", "trawl"},
                 {"version", version()},
                 {"description", "x-role is the least role that may call an operation."}}},
               {"servers", Json::array({{{"url", "/"}}})},
               {"security", Json::array({{{"token", Json::array()}}, {{"session", Json::array()}}})},
               {"paths", std::move(paths)},
               {"components", {{"schemas", std::move(schemas)}, {"securitySchemes", ways}}}});
}

}  // namespace trawl
