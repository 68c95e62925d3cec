#include "core/domain/yaml.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "core/base/names.h"
#include "core/text/ascii.h"
#include "core/text/encoding.h"
#include "core/text/words.h"

namespace trawl {

Yaml::Yaml(const YAML::Node& node, std::string file, int line)
    : node_(std::make_shared<YAML::Node>(node)), file_(std::move(file)), line_(std::max(line, 0) + 1) {}

Yaml Yaml::parse(std::string_view bytes, std::string file) {
  auto documents = parse_all(bytes, file);
  return documents.empty() ? Yaml(YAML::Node(), std::move(file), 0) : std::move(documents.front());
}

std::vector<Yaml> Yaml::parse_all(std::string_view bytes, const std::string& file) {
  const auto text = replace_all(replace_all(decode_text_file(bytes), "\r\n", "\n"), "\r", "\n");
  if (const auto damage = text.find("\uFFFD"); damage != std::string::npos && !is_utf8(bytes)) {
    throw Error("{}:{}: this is not UTF-8; save the file in that encoding", file,
                std::count(text.begin(), text.begin() + static_cast<long>(damage), '\n') + 1);
  }
  try {
    std::vector<Yaml> documents;
    for (const auto& root : YAML::LoadAll(text)) {
      if (!root.IsNull()) documents.push_back({root, file, root.Mark().line});
    }
    return documents;
  } catch (const YAML::Exception& error) {
    const char* hint = contains(text, "\n\t")     ? "; indent with spaces, not tabs"
                       : contains(text, "\u00a0") ? "; the file has no-break spaces, which YAML takes for letters"
                                                  : "";
    throw Error("{}:{}: this is not valid YAML: {}{}", file, error.mark.line + 1, error.msg, hint);
  }
}

std::string Yaml::place() const { return fmt::format("{}:{}", file_, line_); }

bool Yaml::is_map() const { return node_->IsMap(); }

std::vector<std::pair<std::string, Yaml>> Yaml::entries() const {
  if (!is_map() && !node_->IsNull()) throw error("expected lines of the form `key: value` here");
  std::vector<std::pair<std::string, Yaml>> entries;
  std::set<std::string> keys;
  for (const auto& entry : *node_) {
    const int line = entry.first.Mark().line;
    const auto key = Yaml(entry.first, file_, line).text();
    const auto& value = entries.emplace_back(key, Yaml(entry.second, file_, line)).second;
    if (!keys.insert(key).second) throw value.error(fmt::format("\"{}\" is given twice", key));
  }
  return entries;
}

std::optional<Yaml> Yaml::find(const std::string& key) const {
  if (!is_map() && !node_->IsNull()) throw error("expected lines of the form `key: value` here");
  for (const auto& entry : *node_) {
    if (entry.first.Scalar() == key && !entry.second.IsNull()) {
      return Yaml(entry.second, file_, entry.first.Mark().line);
    }
  }
  return std::nullopt;
}

Yaml Yaml::at(const std::string& key) const {
  if (auto value = find(key)) return std::move(*value);
  throw error(fmt::format("\"{}\" is missing", key));
}

std::vector<Yaml> Yaml::items() const {
  if (node_->IsScalar()) return {*this};
  if (is_map()) throw error("expected a list here");
  std::vector<Yaml> items;
  for (const auto& item : *node_) items.push_back({item, file_, item.Mark().line});
  return items;
}

std::string Yaml::text() const {
  if (!node_->IsScalar()) throw error("expected a single value here");
  return node_->Scalar();
}

std::vector<std::string> Yaml::texts() const {
  std::vector<std::string> texts;
  for (const auto& item : items()) texts.push_back(item.text());
  return texts;
}

std::string Yaml::text_at(const std::string& key) const {
  const auto value = find(key);
  return value ? value->text() : "";
}

std::vector<Yaml> Yaml::items_at(const std::string& key) const {
  const auto value = find(key);
  return value ? value->items() : std::vector<Yaml>();
}

void Yaml::allow_keys(const std::vector<std::string>& keys) const {
  for (const auto& [key, value] : entries()) {
    if (std::find(keys.begin(), keys.end(), key) != keys.end()) continue;
    const auto hint = suggestion(key, keys);
    throw value.error(
        fmt::format("unknown key \"{}\"{}", key, hint.empty() ? "; the keys are " + join(keys, ", ") : hint));
  }
}

Error Yaml::choice_error(const std::vector<std::string>& choices) const {
  return error(fmt::format("\"{}\" is not one of {}", text(), join(choices, ", ")));
}

bool Yaml::flag_at(const std::string& key) const {
  return find(key) && at(key).one_of(names_of<bool>("false", "true"));
}

std::vector<std::string> Yaml::texts_at(const std::string& key) const {
  return find(key) ? at(key).texts() : std::vector<std::string>();
}

}  // namespace trawl
