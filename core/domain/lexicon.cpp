#include "core/domain/lexicon.h"

#include <algorithm>
#include <mutex>
#include <set>

#include "core/base/embedded.h"
#include "core/domain/yaml.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

const std::string path = "domains/shared/lexicon.yaml";

struct Entry {
  std::string_view yaml;
  std::once_flag is_compiled;
  Phrases phrases;

  std::vector<std::string> written() const {
    std::vector<std::string> all;
    for (const auto& [name, languages] : Yaml::parse(yaml, path).entries()) {
      for (const auto& [language, own] : languages.entries()) std::ranges::move(own.texts(), std::back_inserter(all));
    }
    return all;
  }
};

/// Parsing the whole file would be most of a short command's time, so it is only cut where a key begins a line.
auto& entries() {
  static auto loaded = [] {
    std::map<std::string, Entry, std::less<>> by_name;
    std::string_view* last = nullptr;
    for (const auto line : split(embedded_file(path), "\n")) {
      if (is_letter(line.front())) last = &(by_name[std::string(cut(line, ':').first)].yaml = line);
      if (last) *last = {last->begin(), line.end()};
    }
    return by_name;
  }();
  return loaded;
}

}  // namespace

const Phrases& lexicon(std::string_view name) {
  const auto found = entries().find(name);
  if (found == entries().end()) throw Error("the lexicon lacks {}", name);
  Entry& entry = found->second;
  std::call_once(entry.is_compiled, [&] {
    for (const auto& phrase : entry.written()) entry.phrases.add(phrase, 0);
  });
  return entry.phrases;
}

Concepts::Concepts(std::string_view prefix) {
  for (const auto& [name, entry] : entries()) {
    if (!name.starts_with(prefix)) continue;
    for (const auto& phrase : entry.written()) {
      phrases_.add(phrase, names_.size());
      const auto own = terms(phrase);
      if (own.size() == 1 && count_characters(own.front()) >= long_word) {
        long_words_by_start_.emplace(own.front().substr(0, long_word), std::pair(own.front(), names_.size()));
      }
    }
    names_.push_back('[' + name.substr(prefix.size()) + ']');
  }
}

std::map<std::size_t, int> Concepts::count_in(std::vector<std::string> said) const {
  std::vector<std::string> stems;
  stems.reserve(said.size());
  for (const auto& word : said) stems.push_back(stem(word));
  std::map<std::size_t, int> counts;
  for (const auto& match : phrases_.find(stems)) {
    ++counts[match.id];
    for (auto& word : std::span(said).subspan(match.start, match.length)) word.clear();
  }
  for (const auto& word : said) {
    std::set<std::size_t> inside;
    for (std::size_t at = 0; at + long_word <= word.size(); ++at) {
      for (auto [next, end] = long_words_by_start_.equal_range(word.substr(at, long_word)); next != end; ++next) {
        if (std::string_view(word).substr(at).starts_with(next->second.first)) inside.insert(next->second.second);
      }
    }
    for (const auto id : inside) ++counts[id];
  }
  return counts;
}

}  // namespace trawl
