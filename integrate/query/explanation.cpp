#include "integrate/query/explanation.h"

#include <algorithm>

#include "core/text/ascii.h"

namespace trawl {
namespace {

std::string describe(const Setting& setting, const Schema& schema) {
  for (const auto& attribute : schema.attributes) {
    for (const auto& control : attribute.controls) {
      const auto option = std::ranges::find(control.options, setting.value, &Control::Option::value);
      if (control.key == setting.key && option != control.options.end() && option->text != setting.value &&
          !option->text.empty()) {
        return fmt::format("{}={} ({})", setting.key, setting.value, option->text);
      }
    }
  }
  return setting.checked ? setting.key + '=' + setting.value : setting.key + " unticked";
}

void add_once(std::vector<std::string>& texts, std::string text) {
  if (std::ranges::count(texts, text) == 0) texts.push_back(std::move(text));
}

}  // namespace

QueryExplanation explain_query(const Pack& pack, const MappedSource& source, const Query& query) {
  QueryExplanation explanation;
  std::vector<Translation> parts;
  std::string refusal;
  for (const auto submissions = submissions_for(pack, source, query); const auto& ask : submissions.asks) {
    auto translation = translate(pack, source, {}, ask);
    if (auto* own = std::get_if<Translation>(&translation)) parts.push_back(std::move(*own));
    if (const auto* ending = std::get_if<Ending>(&translation)) refusal = ending->detail;
  }
  explanation.requests = parts.empty() ? 0 : std::max(std::ssize(parts), source.handling.usual_requests - 1);
  std::vector<std::string> unasked;
  for (const auto& condition : query) {
    std::vector<std::string> sent;
    bool is_wider = false;
    for (const auto& part : parts) {
      for (const auto& setting : part.settings) {
        const auto* own = setting.condition ? &part.sent[*setting.condition] : nullptr;
        const bool is_banded = own && own->is_loose && own->value.number;
        if (!own) add_once(unasked, describe(setting, source.source.schema));
        if (!own || own->field != condition.field || (own->comparison != condition.comparison && !is_banded)) continue;
        add_once(sent, describe(setting, source.source.schema));
        is_wider |= own->is_loose || own->codes.size() > condition.codes.size();
      }
    }
    explanation.steps.push_back({condition.text(),
                                 parts.empty()  ? Fate::dropped
                                 : sent.empty() ? Fate::filtered
                                 : is_wider     ? Fate::widened
                                                : Fate::sent,
                                 parts.empty()  ? refusal
                                 : sent.empty() ? "here, by its list or else each record's own page"
                                                : join(sent, ", ")});
  }
  if (!unasked.empty()) explanation.steps.push_back({"", Fate::sent, join(unasked, ", ")});
  return explanation;
}

}  // namespace trawl
