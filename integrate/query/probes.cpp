#include "integrate/query/probes.h"

#include "core/domain/dates.h"
#include "core/text/ascii.h"

namespace trawl {

std::optional<Query> control_query(Query query) {
  for (auto first = query.begin(); first != query.end(); ++first) {
    for (auto second = first + 1; second != query.end() && !first->codes.empty(); ++second) {
      if (second->codes.empty() || second->field->list != first->field->list || second->codes == first->codes) continue;
      std::swap(first->field, second->field);
      return query;
    }
  }
  for (auto& condition : query) {
    if (condition.field->type != FieldType::date || condition.comparison != Comparison::equal) continue;
    condition.value.text = format_date(days_after(dates_in(condition.value.text).front(), 1));
    return query;
  }
  for (auto& condition : query) {
    if (condition.field->type != FieldType::text && condition.field->type != FieldType::code) continue;
    condition.value = text_value(condition.field->notation == Notation::isbn ? "9799999999990" : "zqxjv");
    return query;
  }
  return std::nullopt;
}

std::optional<Query> with_example_values(const Pack& pack, Query query) {
  bool changed = false;
  for (const auto word : split(pack.example, " ")) {
    const auto [name, text] = cut(word, '=');
    for (auto& condition : query) {
      if (condition.codes.empty() || condition.name() != name) continue;
      const auto codes = condition.field->list->resolve(text);
      if (codes.empty() || codes == condition.codes) continue;
      condition = make_condition(*condition.field, Comparison::equal, std::string(text));
      changed = true;
    }
  }
  return changed ? std::optional(std::move(query)) : std::nullopt;
}

Query with_late_days(Query query) {
  constexpr int months = 12;
  for (auto& condition : query) {
    if (condition.field->type != FieldType::date) continue;
    const Date date = dates_in(condition.value.text).front();
    condition.value.text = format_date(days_after(date, date.day > months ? 0 : months));
  }
  return query;
}

}  // namespace trawl
