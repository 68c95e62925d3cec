#include "extract/schema/source.h"

#include <algorithm>
#include <set>

#include "core/base/hash.h"
#include "core/domain/yaml.h"
#include "core/domain/yaml_output.h"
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

void write_control(YAML::Emitter& out, const Control& control) {
  out << YAML::BeginMap;
  write_pair(out, "key", control.key);
  write_pair(out, "name", control.name);
  write_pair(out, "type", control_type_names[control.type]);
  write_pair(out, "role", role_names[control.role]);
  write_pair(out, "label", control.label);
  write_pair(out, "hint", control.hint);
  write_pair(out, "widget", control.is_widget ? "true" : "");
  write_list(out, "default", control.defaults);
  if (!control.options.empty()) {
    out << YAML::Key << "options" << YAML::Value << YAML::Flow << YAML::BeginSeq;
    for (const auto& [value, text, when] : control.options) {
      out << YAML::BeginSeq << YAML::DoubleQuoted << value << YAML::DoubleQuoted << text;
      if (!when.empty()) out << YAML::DoubleQuoted << when;
      out << YAML::EndSeq;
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
    if (pair.size() < 2) throw option.error("an option is a value and its text");
    control.options.push_back({pair[0], pair[1], pair.size() > 2 ? pair[2] : ""});
  }
  control.defaults = node.texts_at("default");
  control.is_widget = node.flag_at("widget");
  return control;
}

}  // namespace

Source learn_source(const Document& page, const Form& form, Schema schema) {
  const auto action = action_of(page, form, default_button(form));
  Source source{.url = *page.url(),
                .language = language_of(page),
                .form = tag_index(form),
                .action = action ? action->text() : "",
                .method = method_of(form, default_button(form)),
                .needs_browser = !action,
                .schema = std::move(schema)};
  // A place in the page is no part of its address, but a script's route is.
  if (source.url.fragment && source.url.fragment->find_first_of("/=!") == std::string::npos && !source.needs_browser) {
    source.url.fragment.reset();
  }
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

std::string outline_of(const Source& source) {
  std::set<std::string> labels;
  for (const auto& attribute : source.schema.attributes) {
    const auto label = join(words(attribute.label), " ");
    labels.insert(label.empty() ? attribute.main().key : label);
  }
  const auto action = parse_url(source.action);
  const bool is_own_page = !action || action->path == source.url.path;
  return (is_own_page ? "." : action->host + std::string(cut(action->path, ';').first)) + '\n' + join(labels, "\n");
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
    const std::pair fit(keys.size() - missing.size(), tag_index(form) == source.form);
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
  write_pair(out, "form", source.form ? std::to_string(*source.form) : "");
  write_pair(out, "action", source.action);
  write_pair(out, "method", source.method);
  write_pair(out, "needs_browser", source.needs_browser ? "true" : "false");
  write_list(out, "openers", source.openers);
  out << YAML::Key << "attributes" << YAML::Value << YAML::BeginSeq;
  for (const auto& attribute : source.schema.attributes) {
    out << YAML::BeginMap;
    write_pair(out, "label", attribute.label);
    write_pair(out, "type", value_type_names[attribute.type]);
    write_pair(out, "format", attribute.format);
    write_pair(out, "unit", attribute.unit);
    write_pair(out, "use", attribute.use == Use::condition ? "" : use_names[attribute.use]);
    write_pair(out, "required", attribute.is_required ? "true" : "");
    write_pair(out, "concealed", attribute.is_concealed ? "true" : "");
    write_pair(out, "depends_on", attribute.depends_on);
    out << YAML::Key << "controls" << YAML::Value << YAML::BeginSeq;
    for (const auto& control : attribute.controls) write_control(out, control);
    out << YAML::EndSeq << YAML::EndMap;
  }
  out << YAML::EndSeq;
  out << YAML::EndMap;
  return std::string(out.c_str()) + '\n';
}

Source parse_source(std::string_view yaml, const std::string& name) { return read_source(Yaml::parse(yaml, name)); }

Source read_source(const Yaml& root) {
  if (root.at("format").text() != source_format) throw root.at("format").error("this format is from a newer trawl");
  const auto url = parse_url(root.at("url").text());
  if (!url) throw root.at("url").error("this is no http or https URL");
  Source source{.url = *url,
                .language = root.text_at("language"),
                .form = to_number<int>(root.text_at("form")),
                .action = root.text_at("action"),
                .method = root.text_at("method"),
                .needs_browser = root.flag_at("needs_browser"),
                .openers = root.texts_at("openers")};
  for (const auto& node : root.items_at("attributes")) {
    Attribute attribute{node.text_at("label"),     node.at("type").one_of(value_type_names),
                        node.text_at("format"),    {},
                        node.text_at("unit"),      node.find("use") ? node.at("use").one_of(use_names) : Use::condition,
                        node.flag_at("required"),  node.flag_at("concealed"),
                        node.text_at("depends_on")};
    for (const auto& control : node.at("controls").items()) attribute.controls.push_back(read_control(control));
    if (attribute.controls.empty()) throw node.error("an attribute needs a control");
    source.schema.attributes.push_back(std::move(attribute));
  }
  return source;
}

}  // namespace trawl
