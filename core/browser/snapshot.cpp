#include "core/browser/snapshot.h"

#include <nlohmann/json.hpp>

#include "core/html/document_builder.h"

namespace trawl {
namespace {

using Json = nlohmann::json;

const std::string& string_of(const Json& value) { return value.get_ref<const std::string&>(); }

Document build(const Json& snapshot, bool keep_url) {
  DocumentBuilder builder(keep_url ? parse_url(string_of(snapshot.at("url"))) : std::nullopt,
                          string_of(snapshot.at("encoding")));
  const auto& nodes = snapshot.at("nodes");
  std::size_t depth = 0;
  for (const auto& row : nodes) {
    for (; depth > row.at(0).get<std::size_t>(); --depth) builder.close();
    if (row.size() == 7) {
      builder.add_text(string_of(row.at(6)));
    } else {
      builder.open(string_of(row.at(6)));
      ++depth;
      const auto& attributes = row.at(7);
      for (std::size_t at = 0; at < attributes.size(); at += 2) {
        builder.add_attribute(string_of(attributes.at(at)), string_of(attributes.at(at + 1)));
      }
    }
    builder.place({row[2].get<float>(), row[3].get<float>(), row[4].get<float>(), row[5].get<float>()},
                  row[1].get<bool>());
  }
  for (const auto& pair : snapshot.at("owners")) {
    const auto control = pair.at(0).get<NodeId>();
    const auto form = pair.at(1).get<NodeId>();
    if (std::max(control, form) < nodes.size()) builder.associate_form(control, form);
  }
  return std::move(builder).finish();
}

}  // namespace

Document read_snapshot(std::string_view json, bool keep_url) {
  try {
    return build(Json::parse(json), keep_url);
  } catch (const Json::exception&) {
    throw UnreadablePage("the browser could not describe it");
  }
}

std::string script_literal(const std::string& text) {
  return Json(text).dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace trawl
