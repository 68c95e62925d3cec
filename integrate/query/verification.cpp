#include "integrate/query/verification.h"

#include <algorithm>

#include "core/domain/dates.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

enum class Verdict : std::uint8_t { holds, filtered, unknown, contrary };

const Condition* find_sent(const Query& sent, const Condition& condition) {
  const auto found = std::find_if(sent.begin(), sent.end(), [&](const Condition& own) {
    return own.field == condition.field && own.comparison == condition.comparison;
  });
  return found == sent.end() ? nullptr : &*found;
}

bool has_date(const std::vector<Date>& dates, std::string_view iso_date) {
  const Date wanted = dates_in(iso_date).front();
  return std::any_of(dates.begin(), dates.end(),
                     [&](const Date& date) { return date == wanted || date == Date{0, wanted.month, wanted.day}; });
}

/// A site that finds "art" in "Earth", or "garden" in "Gardening", has heeded us.
bool is_near_miss(const Condition& sent, const Value& shown) {
  const auto text = join(words(without_accents(shown.text)), " ");
  return sent.field->type == FieldType::text &&
         std::ranges::any_of(terms(without_accents(sent.value.text)), [&](auto& term) {
           return is_ascii(term) && term.size() > 2
                      ? contains(text, term.substr(0, std::max<std::size_t>(3, term.size() - 1)))
                      : false;
         });
}

struct Reading {
  bool is_plain;
  const Formats& formats;
};

Verdict check(const Condition& condition, const Condition* sent, const Record& record, Reading reading,
              Fields& fields) {
  const Field& field = *condition.field;
  // A site may find a keyword in what its list does not show.
  if (field.name == keyword_field) {
    return (sent && sent->value.text == condition.value.text) || condition.holds(text_value(record.text))
               ? Verdict::holds
               : Verdict::filtered;
  }
  if (sent && sent->is_loose) sent = nullptr;
  if (const auto headed = record.section.fields.find(field.name); headed != record.section.fields.end()) {
    fields.insert(*headed);
  }
  // A heading's date is that of the field which records show, and not of a return.
  const bool is_dated = field.type == FieldType::date && !field.patterns.empty() && !record.section.dates.empty();
  if (sent && is_dated && condition.comparison == Comparison::equal && !fields.contains(field.name) &&
      !has_date(record.section.dates, condition.value.text)) {
    return Verdict::contrary;
  }
  const auto found = fields.find(field.name);
  if (const auto shown = found == fields.end() ? std::nullopt : typed_value(field, found->second, reading.formats)) {
    if (field.type == FieldType::money || condition.holds(*shown)) return Verdict::holds;
    // A list may price every cabin, whichever was asked for.
    return sent && !field.fallback && !sent->holds(*shown) && !is_near_miss(*sent, *shown) ? Verdict::contrary
                                                                                           : Verdict::filtered;
  }
  if (!sent || field.type == FieldType::money) {
    return field.fallback && condition.holds(*field.fallback) ? Verdict::holds : Verdict::unknown;
  }
  if (!field.list) {
    // A few words of a title are not the title.
    if (field.type != FieldType::text && condition.comparison == Comparison::equal && !reading.is_plain) {
      fields[field.name] = {condition.value.text, condition.value.number};
    }
    return Verdict::holds;
  }
  const auto was_asked = [&](const std::string& code) { return condition.holds(text_value(field.list->shown(code))); };
  if (!std::all_of(sent->codes.begin(), sent->codes.end(), was_asked)) return Verdict::unknown;
  if (sent->codes.size() == 1) fields[field.name] = text_value(field.list->shown(sent->codes.front()));
  return Verdict::holds;
}

/// A default, such as the economy cabin, shows whether or not the site heeded us.
bool is_telling(const Condition& sent) {
  return sent.field->list && !sent.is_loose && !sent.field->fallback && sent.field->implied.empty();
}

}  // namespace

std::optional<Value> typed_value(const Field& field, const Value& shown, const Formats& formats) {
  const bool is_typed = field.type == FieldType::date ? shown.text.size() == iso_format.size() && shown.text[4] == '-'
                                                      : field.type != FieldType::number || shown.number;
  return is_typed ? shown : read_value(field, formats.settle(field.type, shown.text));
}

Verification verify(const Pack& pack, const std::vector<Record>& records, const Query& query, const Query& sent,
                    const Formats& formats) {
  Verification result;
  for (const auto& record : records) {
    Verification::Doubt own{&record, {record.fields}};
    Verdict worst = Verdict::holds;
    bool is_filtered = false;
    for (const auto& condition : query) {
      const Condition* as_sent = find_sent(sent, condition);
      const Verdict verdict = check(condition, as_sent, record, {pack.is_plain(), formats}, own.finding.fields);
      if (verdict == Verdict::unknown && std::ranges::count(own.finding.unverified, condition.name()) == 0) {
        own.finding.unverified.push_back(condition.name());
        own.was_sent &= as_sent && (!condition.field->list || as_sent->is_loose);
      }
      result.is_confirmed |= verdict == Verdict::holds && as_sent && record.fields.contains(condition.name()) &&
                             (is_telling(*as_sent) || (condition.field->type == FieldType::code && records.size() < 4));
      is_filtered = is_filtered || verdict == Verdict::filtered;
      worst = std::max(worst, verdict);
    }
    result.contrary += worst == Verdict::contrary;
    if (worst == Verdict::holds) result.kept.push_back(std::move(own.finding));
    if (worst == Verdict::unknown && !is_filtered) result.doubts.push_back(std::move(own));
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
