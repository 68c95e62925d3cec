#include "extract/schema/source.h"

#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <set>

#include "core/base/hash.h"
#include "core/domain/yaml.h"
#include "core/html/page_text.h"
#include "core/html/submission.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::string_view source_format = "1";

std::set<std::string> control_keys(const Source& source) {
  std::set<std::string> keys;
  for (const auto& attribute : source.schema.attributes) {
    for (const auto& control : attribute.controls) keys.insert(control.key);
  }
  return keys;
}

void write_pair(YAML::Emitter& out, const char* key, std::string_view value) {
  if (!value.empty()) out << YAML::Key << key << YAML::Value << std::string(value);
}

void write_control(YAML::Emitter& out, const Control& control) {
  out << YAML::BeginMap;
  write_pair(out, "key", control.key);
  write_pair(out, "name", control.name);
  write_pair(out, "type", control_type_names[control.type]);
  write_pair(out, "role", role_names[control.role]);
  write_pair(out, "label", control.label);
  write_pair(out, "hint", control.hint);
  if (!control.options.empty()) {
    out << YAML::Key << "options" << YAML::Value << YAML::Flow << YAML::BeginSeq;
    for (const auto& [value, text] : control.options) {
      out << YAML::BeginSeq << YAML::DoubleQuoted << value << YAML::DoubleQuoted << text << YAML::EndSeq;
    }
    out << YAML::EndSeq;
  }
  out << YAML::EndMap;
}

Control read_control(const Yaml& node) {
  Control control{node.at("key").text(), node.text_at("name"), node.at("type").one_of(control_type_names),
                  node.text_at("label"), node.text_at("hint"), node.at("role").one_of(role_names)};
  for (const auto& option : node.items_at("options")) {
    const auto pair = option.texts();
    if (pair.size() != 2) throw option.error("an option is a value and its text");
    control.options.push_back({pair[0], pair[1]});
  }
  return control;
}

}  // namespace

Source learn_source(const Document& page, const Form& form, Schema schema) {
  const auto action = action_of(page, form, default_button(form));
  Source source{.url = *page.url(),
                .language = language_of(page),
                .form = form.index,
                .action = action ? action->text() : "",
                .method = method_of(form, default_button(form)),
                .needs_browser = !action,
                .schema = std::move(schema)};
  for (const auto& attribute : source.schema.attributes) {
    if (has_chinese(attribute.label) && !source.language.starts_with("zh")) source.language = "zh";
    if (to_simplified(attribute.label) != attribute.label) source.language = "zh-hant";
  }
  const auto is_plain = [](const Attribute& attribute) { return is_ascii(attribute.label); };
  if (source.language.empty() &&
      std::all_of(source.schema.attributes.begin(), source.schema.attributes.end(), is_plain)) {
    source.language = "en";
  }
  return source;
}

std::string signature_of(const Source& source) {
  return fmt::format("{:016x}", stable_hash(source.method + '\n' + join(control_keys(source), "\n")));
}

const Form* find_form(const Source& source, const std::vector<Form>& forms) {
  const auto keys = control_keys(source);
  const Form* best = nullptr;
  std::pair<std::size_t, bool> best_fit;
  for (const auto& form : forms) {
    auto missing = keys;
    for (const auto& control : form.controls) {
      if (control.is_fillable()) missing.erase(control.key);
    }
    const std::pair fit(keys.size() - missing.size(), form.index == source.form);
    if (fit.first * 2 < keys.size() || fit <= best_fit) continue;
    best = &form;
    best_fit = fit;
  }
  return best;
}

std::string to_yaml(const Source& source) {
  YAML::Emitter out;
  out << YAML::BeginMap;
  write_pair(out, "format", source_format);
  write_pair(out, "url", source.url.text());
  write_pair(out, "language", source.language);
  write_pair(out, "form", std::to_string(source.form));
  write_pair(out, "action", source.action);
  write_pair(out, "method", source.method);
  write_pair(out, "needs_browser", source.needs_browser ? "true" : "false");
  out << YAML::Key << "attributes" << YAML::Value << YAML::BeginSeq;
  for (const auto& attribute : source.schema.attributes) {
    out << YAML::BeginMap;
    write_pair(out, "label", attribute.label);
    write_pair(out, "type", value_type_names[attribute.type]);
    write_pair(out, "format", attribute.format);
    out << YAML::Key << "controls" << YAML::Value << YAML::BeginSeq;
    for (const auto& control : attribute.controls) write_control(out, control);
    out << YAML::EndSeq << YAML::EndMap;
  }
  out << YAML::EndSeq << YAML::EndMap;
  return std::string(out.c_str()) + '\n';
}

Source parse_source(std::string_view yaml, const std::string& name) {
  const auto root = Yaml::parse(yaml, name);
  if (root.at("format").text() != source_format) throw root.at("format").error("this format is from a newer trawl");
  const auto url = parse_url(root.at("url").text());
  if (!url) throw root.at("url").error("this is no http or https URL");
  Source source{.url = *url,
                .language = root.text_at("language"),
                .form = to_number<int>(root.text_at("form")).value_or(0),
                .action = root.text_at("action"),
                .method = root.text_at("method"),
                .needs_browser = root.at("needs_browser").one_of(names_of<bool>("false", "true"))};
  for (const auto& node : root.items_at("attributes")) {
    Attribute attribute{node.text_at("label"), node.at("type").one_of(value_type_names), node.text_at("format")};
    for (const auto& control : node.at("controls").items()) attribute.controls.push_back(read_control(control));
    if (attribute.controls.empty()) throw node.error("an attribute needs a control");
    source.schema.attributes.push_back(std::move(attribute));
  }
  return source;
}

}  // namespace trawl
