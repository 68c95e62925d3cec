#pragma once

#include <yaml-cpp/emitter.h>

#include <string>
#include <vector>

/// Entries of a YAML map. An empty value writes nothing.
namespace trawl {

inline void write_pair(YAML::Emitter& out, const char* key, std::string_view value) {
  if (!value.empty()) out << YAML::Key << key << YAML::Value << std::string(value);
}

inline void write_list(YAML::Emitter& out, const char* key, const std::vector<std::string>& values) {
  if (values.empty()) return;
  out << YAML::Key << key << YAML::Value << YAML::Flow << YAML::BeginSeq;
  for (const auto& value : values) out << YAML::DoubleQuoted << value;
  out << YAML::EndSeq;
}

template <class Pairs>
void write_map(YAML::Emitter& out, const char* key, const Pairs& pairs) {
  if (pairs.empty()) return;
  out << YAML::Key << key << YAML::Value << YAML::BeginMap;
  for (const auto& [name, value] : pairs) out << YAML::Key << name << YAML::Value << YAML::DoubleQuoted << value;
  out << YAML::EndMap;
}

}  // namespace trawl
