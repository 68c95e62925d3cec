#include "integrate/mediate/merged_options.h"

#include <algorithm>
#include <utility>

#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {

std::vector<MergedOption> merge_options(const MediatedAttribute& attribute) {
  static const RE2 count(R"(\s*[(（][\d,]+[)）]$)");
  const ValueList* list = attribute.field ? attribute.field->list.get() : nullptr;
  std::vector<MergedOption> merged;
  std::map<std::string, std::pair<std::size_t, const MappedSource*>> places;
  for (const auto& member : attribute.members) {
    if (member.attribute().type != ValueType::choice) continue;
    for (const auto& control : member.attribute().controls) {
      if (control.role != Role::value) continue;
      for (const auto* option : real_options(control)) {
        auto text = option->text;
        RE2::Replace(&text, count, "");
        const auto codes =
            list ? (list->is_open() ? list->resolve(text) : list->resolve_listed(text)) : std::vector<std::string>();
        const auto value = codes.size() == 1 ? list->shown(codes.front()) : text;
        auto& [place, last_source] = places.try_emplace(join(terms(value), " "), merged.size(), nullptr).first->second;
        auto& own = place == merged.size() ? merged.emplace_back(MergedOption{value}) : merged[place];
        own.sources += std::exchange(last_source, member.source) != member.source;
        if (std::count(own.spellings.begin(), own.spellings.end(), text) == 0) own.spellings.push_back(text);
      }
    }
  }
  std::stable_sort(merged.begin(), merged.end(), [](auto& a, auto& b) { return a.sources > b.sources; });
  return merged;
}

}  // namespace trawl
