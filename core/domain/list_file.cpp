#include "core/domain/list_file.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>

#include "core/base/embedded.h"
#include "core/base/names.h"

namespace trawl {
namespace {

constexpr std::string_view shared_folder = "domains/shared/lists/";

/// An item for each usual name of `list`: the cities of airports.
std::vector<ValueList::Item> usual_names(const ValueList& list) {
  std::vector<ValueList::Item> items;
  std::set<std::string> seen;
  for (const auto& item : list.items()) {
    const auto name = list.name_of(item.code);
    if (seen.insert(name).second) items.push_back({name, {name, list.name_of(item.code, true)}});
  }
  return items;
}

}  // namespace

std::shared_ptr<const RE2> compile_pattern(const std::string& pattern, const Yaml& place) {
  auto regex = std::make_shared<RE2>(pattern, RE2::Quiet);
  if (!regex->ok()) throw place.error("this is no RE2 pattern: " + regex->error());
  if (RE2::FullMatch("", *regex)) throw place.error("this pattern matches empty text");
  return regex;
}

std::shared_ptr<const ValueList> read_list(const Yaml& node) {
  node.allow_keys({"shows", "open", "values", "usual_names_of"});
  std::vector<ValueList::Item> items;
  if (const auto other = node.find("usual_names_of")) {
    const auto list = shared_list(other->text());
    if (!list) throw other->error("this takes one of " + join(shared_list_names(), ", "));
    items = usual_names(*list);
  }
  if (items.empty() || node.find("values")) {
    for (const auto& [code, names] : node.at("values").entries()) {
      const auto& item = items.emplace_back(ValueList::Item{code, names.texts()});
      if (code.empty() || std::count(item.names.begin(), item.names.end(), "")) throw names.error("a name is empty");
    }
  }
  const auto open = node.find("open");
  const bool shows_codes = node.at("shows").one_of(names_of<bool>("name", "code"));
  return std::make_shared<ValueList>(std::move(items), shows_codes,
                                     open ? compile_pattern(open->text(), *open) : nullptr);
}

std::vector<std::string> shared_list_names() {
  std::vector<std::string> names;
  for (const auto& file : embedded_files()) {
    if (file.path.starts_with(shared_folder)) names.push_back(std::filesystem::path(file.path).stem());
  }
  return names;
}

std::shared_ptr<const ValueList> shared_list(const std::string& name) {
  static const auto names = shared_list_names();
  static std::recursive_mutex mutex;
  static std::map<std::string, std::shared_ptr<const ValueList>> lists;
  if (std::find(names.begin(), names.end(), name) == names.end()) return nullptr;
  const std::scoped_lock lock(mutex);
  auto& list = lists[name];
  const auto path = fmt::format("{}{}.yaml", shared_folder, name);
  if (!list) list = read_list(Yaml::parse(embedded_file(path), path));
  return list;
}

}  // namespace trawl
