#include "core/topic/topic_file.h"

#include <filesystem>
#include <map>

#include "core/base/embedded.h"
#include "core/base/files.h"
#include "core/domain/pack_file.h"
#include "core/domain/yaml.h"
#include "core/domain/yaml_output.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::string_view topic_file = "/topic.yaml";
constexpr std::size_t largest_file = std::size_t{64} << 20;

/// Its words speak for the domain together, and what its forms are asked for only beside them.
Topic topic_of_pack(const Pack& pack) {
  Topic topic{.name = pack.name, .other_senses = pack.unlike};
  const auto root = topic.roots.emplace_back(topic.add(pack.name, {replace_all(pack.name, "-", " ")}));
  for (const auto& keyword : pack.keywords) topic.narrow(root, topic.add(keyword + ' ', {keyword}));
  for (const auto& list : pack.candidates) {
    for (const auto& item : list->items()) {
      if (!item.names.empty()) topic.relate(root, topic.add(item.code + ':' + item.names.front(), item.names));
    }
  }
  for (const auto& [language, seeds] : pack.seeds) topic.seeds.insert(topic.seeds.end(), seeds.begin(), seeds.end());
  return topic;
}

std::optional<Topic> own_topic(const std::string& name_or_path) {
  if (std::ranges::count(shipped_topics(), to_lower(name_or_path)) > 0) {
    const auto path = fmt::format("domains/{}{}", to_lower(name_or_path), topic_file);
    return parse_topic(embedded_file(path), path);
  }
  std::filesystem::path path = name_or_path;
  if (is_directory(path)) path /= topic_file.substr(1);
  if (!is_regular_file(path) || std::ranges::count(shipped_packs(), name_or_path) > 0) return std::nullopt;
  const auto ending = to_lower(path.extension().string());
  const auto bytes = read_file(path, largest_file);
  if (ending != ".yaml" && ending != ".yml") return topic_of_ontology(bytes, path.string());
  return Yaml::parse(bytes, path.string()).find("concepts") ? std::optional(parse_topic(bytes, path.string()))
                                                            : std::nullopt;
}

}  // namespace

Topic parse_topic(std::string_view yaml, const std::string& file) {
  const auto root = Yaml::parse(yaml, file);
  root.allow_keys({"format", "name", "about", "concepts", "ambiguous", "other_senses", "seeds"});
  if (root.find("format") && root.text_at("format") != "1") {
    throw root.at("format").error("it is from a newer release of trawl");
  }
  Topic topic{.name = root.at("name").text(),
              .ambiguous = root.texts_at("ambiguous"),
              .other_senses = root.texts_at("other_senses")};
  const auto entries = root.at("concepts").entries();
  if (entries.empty()) throw root.at("concepts").error("it has no concept");
  std::map<std::string, std::size_t> places;
  for (const auto& [name, node] : entries) {
    node.allow_keys({"words", "broader", "related", "instances"});
    places[name] = topic.add(name, node.find("words") ? node.texts_at("words") : std::vector{name});
  }
  const auto place_of = [&](const Yaml& mention) {
    const auto found = places.find(mention.text());
    if (found != places.end()) return found->second;
    std::vector<std::string> names;
    names.reserve(places.size());
    for (const auto& entry : places) names.push_back(entry.first);
    throw mention.error(fmt::format("there is no concept \"{}\"{}", mention.text(), suggestion(mention.text(), names)));
  };
  for (const auto& [name, node] : entries) {
    for (const auto& other : node.items_at("broader")) topic.narrow(place_of(other), places.at(name));
    for (const auto& other : node.items_at("related")) topic.relate(place_of(other), places.at(name));
    for (const auto& instance : node.items_at("instances")) {
      if (instance.texts().empty()) throw instance.error("an instance needs a name");
      topic.narrow(places.at(name), topic.add(instance.texts().front(), instance.texts()));
    }
  }
  for (const auto& own : root.items_at("about")) topic.roots.push_back(place_of(own));
  if (topic.roots.empty()) topic.roots = {0};
  for (const auto& seed : root.items_at("seeds")) {
    const auto url = parse_url(seed.text());
    if (!url) throw seed.error("a seed is an http or https URL");
    topic.seeds.push_back(*url);
  }
  return topic;
}

std::string to_yaml(const Topic& topic) {
  // Names need not differ, so concepts go by their places.
  const auto keys_of = [](const std::vector<std::size_t>& places) {
    std::vector<std::string> keys;
    keys.reserve(places.size());
    for (const auto place : places) keys.push_back(std::to_string(place));
    return keys;
  };
  YAML::Emitter out;
  out << YAML::BeginMap;
  write_pair(out, "format", "1");
  write_pair(out, "name", topic.name);
  write_list(out, "about", keys_of(topic.roots));
  write_list(out, "ambiguous", topic.ambiguous);
  write_list(out, "other_senses", topic.other_senses);
  out << YAML::Key << "concepts" << YAML::Value << YAML::BeginMap;
  for (std::size_t place = 0; place < topic.concepts.size(); ++place) {
    auto own = topic.concepts[place];
    std::erase_if(own.related, [&](std::size_t other) { return other > place; });
    out << YAML::Key << place << YAML::Value << YAML::Flow << YAML::BeginMap;
    write_list(out, "words", own.words);
    write_list(out, "broader", keys_of(own.broader));
    write_list(out, "related", keys_of(own.related));
    out << YAML::EndMap;
  }
  out << YAML::EndMap << YAML::EndMap;
  return out.c_str();
}

std::vector<std::string> shipped_topics() {
  std::vector<std::string> names;
  for (const auto& file : embedded_files()) {
    if (file.path.ends_with(topic_file)) names.emplace_back(split(file.path, "/").at(1));
  }
  return names;
}

bool names_pack(const std::string& name_or_path) { return !own_topic(name_or_path); }

Topic load_topic(const std::string& name_or_path) {
  if (auto topic = own_topic(name_or_path)) return std::move(*topic);
  const auto shipped = shipped_topics();
  if (const auto hint = suggestion(name_or_path, shipped); !hint.empty() && !std::filesystem::exists(name_or_path)) {
    throw UsageError("there is no topic or file \"{}\"{}", name_or_path, hint);
  }
  return topic_of_pack(load_pack(name_or_path, PackDepth::without_patterns));
}

}  // namespace trawl
