#include <yaml-cpp/emitter.h>

#include <algorithm>

#include "core/text/ascii.h"
#include "core/text/words.h"
#include "integrate/draft/draft.h"

namespace trawl {
namespace {

void write_list(YAML::Emitter& out, const char* key, const std::vector<std::string>& values) {
  if (values.empty()) return;
  out << YAML::Key << key << YAML::Value << YAML::Flow << YAML::BeginSeq;
  for (const auto& value : values) out << value;
  out << YAML::EndSeq;
}

void write_phrases(YAML::Emitter& out, const char* key, const std::vector<std::string>& phrases) {
  std::array<std::vector<std::string>, 2> by_language;
  for (const auto& phrase : phrases) by_language[has_chinese(phrase)].push_back(phrase);
  if (by_language[1].empty()) {
    write_list(out, key, phrases);
    return;
  }
  out << YAML::Key << key << YAML::Value << YAML::BeginMap;
  write_list(out, "en", by_language[0]);
  write_list(out, "zh", by_language[1]);
  out << YAML::EndMap;
}

void write_field(YAML::Emitter& out, const DraftField& field) {
  out << YAML::Key << field.name << YAML::Value << YAML::BeginMap;
  out << YAML::Key << (field.like.empty() ? "type" : "like") << YAML::Value
      << (field.like.empty() ? std::string(field_type_names[field.type]) : field.like);
  if (field.like.empty() && field.type == FieldType::list) out << YAML::Key << "list" << YAML::Value << field.name;
  write_phrases(out, "labels", field.labels);
  if (!field.pattern.empty()) {
    out << YAML::Key << "patterns" << YAML::Value << YAML::BeginSeq << YAML::BeginMap;
    out << YAML::Key << "regex" << YAML::Value << (is_ascii(field.pattern) ? YAML::SingleQuoted : YAML::DoubleQuoted)
        << field.pattern;
    const auto example = to_simplified(field.pattern_example);
    out << YAML::Key << "examples" << YAML::Value << YAML::Flow << YAML::BeginMap << YAML::Key << YAML::DoubleQuoted
        << example << YAML::Value << YAML::DoubleQuoted << example << YAML::EndMap;
    out << YAML::EndMap << YAML::EndSeq;
  }
  out << YAML::EndMap;
}

void write_values(YAML::Emitter& out, const DraftField& field) {
  out << YAML::Key << field.name << YAML::Value << YAML::BeginMap;
  out << YAML::Key << "shows" << YAML::Value << "name" << YAML::Key << "open" << YAML::Value << YAML::SingleQuoted
      << ".{1,80}";
  out << YAML::Key << "values" << YAML::Value << YAML::BeginMap;
  for (const auto& value : field.values) {
    out << YAML::Key << value << YAML::Value << YAML::Flow << YAML::BeginSeq << value << YAML::EndSeq;
  }
  out << YAML::EndMap << YAML::EndMap;
}

}  // namespace

std::string to_yaml(const Draft& draft) {
  constexpr std::size_t most_columns = 7;
  std::vector<std::string> columns;
  std::vector<std::string> lists;
  std::vector<std::string> apart;
  bool has_price = false;
  for (const auto& field : draft.fields) {
    if (field.is_shown && field.like != "description" && columns.size() < most_columns) columns.push_back(field.name);
    if (field.like.empty() && field.type == FieldType::list) lists.push_back(field.name);
    if (field.is_shown && field.like != "title" && field.like != "price" && field.like != "description" &&
        field.like != "availability" && field.type != FieldType::date) {
      apart.push_back(field.name);
    }
    has_price |= field.like == "price" && field.is_shown;
  }
  YAML::Emitter out;
  out << YAML::Comment(
      "A draft from example sites. docs/packs.md describes each key, and `trawl domain check` tests your edits.");
  out << YAML::BeginMap << YAML::Key << "format" << YAML::Value << 1 << YAML::Key << "name" << YAML::Value
      << draft.name;
  if (!draft.example.empty()) out << YAML::Key << "example" << YAML::Value << draft.example;
  write_phrases(out, "keywords", draft.keywords);
  out << YAML::Key << "discovery" << YAML::Value << YAML::BeginMap;
  write_list(out, "candidates", lists);
  if (is_ascii(draft.name)) write_list(out, "url_hints", {stem(std::string(split(draft.name, "-_").front()))});
  write_list(out, "seeds", draft.seeds);
  out << YAML::EndMap << YAML::Key << "fields" << YAML::Value << YAML::BeginMap;
  for (const auto& field : draft.fields) write_field(out, field);
  out << YAML::EndMap << YAML::Key << "records" << YAML::Value << YAML::BeginMap;
  write_list(out, "key", {"title"});
  out << YAML::Key << "title" << YAML::Value << "title";
  write_list(out, "apart", apart);
  write_list(out, "columns", columns);
  out << YAML::Key << "order" << YAML::Value << (has_price ? "price" : "title") << YAML::EndMap;
  if (!lists.empty()) out << YAML::Key << "lists" << YAML::Value << YAML::BeginMap;
  for (const auto& field : draft.fields) {
    if (std::count(lists.begin(), lists.end(), field.name) > 0) write_values(out, field);
  }
  if (!lists.empty()) out << YAML::EndMap;
  out << YAML::EndMap;
  return std::string(out.c_str()) + '\n';
}

}  // namespace trawl
