#include "extract/schema/wording.h"

#include <re2/re2.h>

#include "core/domain/dates.h"
#include "core/domain/lexicon.h"
#include "core/text/words.h"

namespace trawl {
namespace {

bool is_covered(const std::vector<std::string>& said, std::initializer_list<const char*> concepts) {
  std::vector<bool> covered(said.size());
  for (const auto* name : concepts) {
    for (const auto& match : lexicon(name).find(said)) {
      std::fill_n(covered.begin() + static_cast<long>(match.start), match.length, true);
    }
  }
  return std::find(covered.begin(), covered.end(), false) == covered.end();
}

}  // namespace

bool names_only_part(std::string_view caption) {
  constexpr std::size_t brackets = 2;
  const auto format = date_format_in(caption);
  return is_covered(terms(caption), {"date_part", "range_joint"}) ||
         (format && format->size() + brackets >= caption.size());
}

bool names_toggle(std::string_view caption) {
  const auto said = terms(caption.substr(0, 100));
  return !lexicon("opener").find(said).empty() && is_covered(said, {"opener", "opener_filler"});
}

std::string unit_in(std::string_view caption) {
  static const RE2 bare(R"([\s(（\[]*(?:in )?(.{1,12}?)[\s)）\]\-–—~～]*)");
  static const RE2 symbol(R"((?:US|HK|NT)?[$€£¥￥]|%|㎡|m²|m2)");
  std::string unit;
  return RE2::FullMatch(caption, bare, &unit) && (RE2::FullMatch(unit, symbol) || lexicon("unit").include(unit)) ? unit
                                                                                                                 : "";
}

}  // namespace trawl
