#include "core/domain/lexicon.h"

#include <map>

#include "core/base/embedded.h"
#include "core/domain/yaml.h"

namespace trawl {
namespace {

const auto& concepts() {
  static const auto loaded = [] {
    const std::string path = "domains/shared/lexicon.yaml";
    std::map<std::string, Phrases, std::less<>> by_name;
    for (const auto& [name, languages] : Yaml::parse(embedded_file(path), path).entries()) {
      for (const auto& [language, phrases] : languages.entries()) {
        for (const auto& phrase : phrases.texts()) by_name[name].add(phrase, 0);
      }
    }
    return by_name;
  }();
  return loaded;
}

}  // namespace

const Phrases& lexicon(std::string_view name) {
  const auto found = concepts().find(name);
  if (found == concepts().end()) throw Error("the lexicon lacks {}", name);
  return found->second;
}

std::vector<std::string> lexicon_names(std::string_view prefix) {
  std::vector<std::string> names;
  for (const auto& entry : concepts()) {
    if (entry.first.starts_with(prefix)) names.push_back(entry.first);
  }
  return names;
}

}  // namespace trawl
