#include "extract/records/formats.h"

namespace trawl {

PageFormats settle_formats(std::vector<Match>& matches, const Formats& known, std::string_view language) {
  PageFormats formats;
  for (const auto& match : matches) formats.shown.learn(match.field->type, match.value);
  formats.shown.fall_back_on(known);
  formats.used = formats.shown;
  if (!language.empty() && language != "en" && !language.starts_with("zh")) {
    formats.used.fall_back_on({.day_first = language != "en-us", .month_first = language == "en-us"});
  }
  for (auto& match : matches) {
    formats.is_doubtful |= formats.shown.leaves_open(match.field->type, match.value);
    match.value = formats.used.settle(match.field->type, std::move(match.value));
  }
  return formats;
}

}  // namespace trawl
