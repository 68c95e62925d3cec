#include "integrate/query/verification.h"

#include <algorithm>

#include "core/domain/dates.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

enum class Finding : std::uint8_t { holds, filtered, unknown, contrary };

const Condition* find_sent(const Query& sent, const Condition& condition) {
  const auto found =
      std::find_if(sent.begin(), sent.end(), [&](const Condition& own) { return own.field == condition.field; });
  return found == sent.end() ? nullptr : &*found;
}

bool has_date(const std::vector<Date>& dates, std::string_view iso_date) {
  const Date wanted = dates_in(iso_date).front();
  return std::any_of(dates.begin(), dates.end(),
                     [&](const Date& date) { return date == wanted || date == Date{0, wanted.month, wanted.day}; });
}

Finding check(const Condition& condition, const Condition* sent, const Record& record, Fields& fields) {
  const Field& field = *condition.field;
  // A site may find a keyword in what its list does not show.
  if (field.name == keyword_field) {
    return (sent && sent->value.text == condition.value.text) || condition.holds(text_value(record.text))
               ? Finding::holds
               : Finding::filtered;
  }
  if (sent && sent->is_loose) sent = nullptr;
  if (const auto headed = record.section.fields.find(field.name); headed != record.section.fields.end()) {
    fields.insert(*headed);
  }
  // A heading's date is that of the field which records show, and not of a return.
  const bool is_dated = field.type == FieldType::date && !field.patterns.empty() && !record.section.dates.empty();
  if (sent && is_dated && !fields.contains(field.name) && !has_date(record.section.dates, condition.value.text)) {
    return Finding::contrary;
  }
  if (const auto shown = fields.find(field.name); shown != fields.end()) {
    if (field.type == FieldType::money || condition.holds(shown->second)) return Finding::holds;
    // A list may price every cabin, whichever was asked for.
    return sent && !field.fallback && !sent->holds(shown->second) ? Finding::contrary : Finding::filtered;
  }
  if (!sent || field.type == FieldType::money) {
    return field.fallback && condition.holds(*field.fallback) ? Finding::holds : Finding::unknown;
  }
  if (!field.list) {
    // A few words of a title are not the title.
    if (field.type != FieldType::text) fields[field.name] = {condition.value.text, condition.value.number};
    return Finding::holds;
  }
  const auto was_asked = [&](const std::string& code) { return condition.holds(text_value(field.list->shown(code))); };
  if (!std::all_of(sent->codes.begin(), sent->codes.end(), was_asked)) return Finding::unknown;
  if (sent->codes.size() == 1) fields[field.name] = text_value(field.list->shown(sent->codes.front()));
  return Finding::holds;
}

/// A default, such as the economy cabin, shows whether or not the site heeded us.
bool is_telling(const Condition& sent) {
  return sent.field->list && !sent.is_loose && !sent.field->fallback && sent.field->implied.empty();
}

}  // namespace

Verification verify(const std::vector<Record>& records, const Query& query, const Query& sent) {
  Verification result;
  for (const auto& record : records) {
    auto fields = record.fields;
    Finding worst = Finding::holds;
    bool is_filtered = false;
    for (const auto& condition : query) {
      const Condition* as_sent = find_sent(sent, condition);
      const Finding finding = check(condition, as_sent, record, fields);
      if (finding == Finding::unknown) result.unknown_field = condition.name();
      if (finding == Finding::holds && as_sent && is_telling(*as_sent) && record.fields.contains(condition.name())) {
        result.is_confirmed = true;
      }
      is_filtered = is_filtered || finding == Finding::filtered;
      worst = std::max(worst, finding);
    }
    result.contrary += worst == Finding::contrary;
    result.unknown += worst == Finding::unknown && !is_filtered;
    if (worst == Finding::holds) result.kept.push_back(std::move(fields));
  }
  for (const auto& condition : sent) {
    const auto has_words = [&](const Record& record) { return condition.holds(text_value(record.text)); };
    result.is_confirmed |=
        condition.field->type == FieldType::text && std::all_of(records.begin(), records.end(), has_words);
  }
  return result;
}

bool echoes_query(std::string_view text, const Query& sent) {
  bool has_telling = false;
  for (const auto& condition : sent) {
    if (!is_telling(condition)) continue;
    has_telling = true;
    Phrases names;
    for (const auto& code : condition.codes) {
      for (const auto& name :
           {code, condition.field->list->name_of(code), condition.field->list->name_of(code, true)}) {
        names.add(name, 0);
      }
    }
    if (!names.occur_in(text)) return false;
  }
  return has_telling;
}

bool shows_date(std::string_view text, std::string_view iso_date) { return has_date(dates_in(text), iso_date); }

}  // namespace trawl
