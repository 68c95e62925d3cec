#include "integrate/run/ledger.h"

#include <algorithm>

#include "core/base/hash.h"
#include "core/domain/lexicon.h"
#include "core/store/record_rows.h"
#include "core/text/ascii.h"
#include "core/url/lasting.h"
#include "integrate/merge/comparable.h"
#include "integrate/merge/merge.h"
#include "integrate/merge/merged_record.h"

namespace trawl {
namespace {

/// Finds the stored observation that each record of one batch is.
class Recognizer {
 public:
  Recognizer(Database& database, const Ledger& ledger) : database_(database), ledger_(ledger), pack_(ledger.pack) {
    for (const auto& condition : ledger.query) {
      if (!condition.codes.empty()) asked_[condition.name()] = condition.value;
    }
  }

  /// Whether a field is the record's, and not the visit's.
  bool is_lasting(const std::string& name) {
    const auto [known, is_new] = lasting_.try_emplace(name);
    if (is_new) {
      known->second = name != "url" && name != "image" && !(pack_.is_plain() && lexicon("rank_column").include(name));
    }
    return known->second;
  }

  Marks marks_of(const Fields& fields) {
    Marks marks{key_of(pack_, fields, asked_)};
    auto digest = stable_hash(marks.key);
    for (const auto& [name, value] : fields) {
      if (is_lasting(name)) digest = stable_hash(name + '=' + value.text + '\n', digest);
    }
    marks.digest = static_cast<std::int64_t>(digest);
    const auto& column = ledger_.source.handling.key;
    if (pack_.is_plain()) {
      marks.name = column == "url" ? lasting_address(text_of(fields, column)) : text_of(fields, column);
    }
    for (const auto& name : pack_.title.empty() ? pack_.same : std::vector{pack_.title}) {
      marks.name += comparable_text(text_of(fields, name));
    }
    for (const auto& name : pack_.key) {
      if (pack_.field(name)->type == FieldType::date) marks.name += '|' + text_of(fields, name);
    }
    return marks;
  }

  /// One with the very same values. A plain table may have two rows alike, which are then two records.
  std::optional<Observation> twin_of(const Fields& fields, const Marks& marks) {
    for (const RowId id : with_digest(database_, ledger_.source.id, marks.digest)) {
      if (pack_.is_plain() && taken_.contains(id)) continue;
      auto stored = read_observation(database_, id);
      if (lead_apart(text_of(stored.fields, "url"), text_of(fields, "url"))) continue;
      taken_.insert(id);
      return stored;
    }
    return std::nullopt;
  }

  /// One that has changed into it.
  std::optional<Observation> forerunner_of(const Fields& fields, const Marks& marks) {
    std::optional<Observation> best;
    double most = 0;
    for (const RowId id : with_marks(database_, ledger_.source.id, marks)) {
      auto stored = taken_.contains(id) ? Observation() : read_observation(database_, id);
      const double own = stored.id == 0 ? 0 : likeness(stored, fields, marks);
      if (own > most) best = std::move(stored);
      most = std::max(most, own);
    }
    if (best) taken_.insert(best->id);
    return best;
  }

  void take(RowId id) { taken_.insert(id); }

 private:
  /// 0 if it is another.
  double likeness(const Observation& stored, const Fields& fields, const Marks& marks) {
    const auto link = lasting_address(text_of(fields, "url"));
    const bool has_same_link = !link.empty() && link == lasting_address(text_of(stored.fields, "url"));
    const bool has_same_key = !marks.key.empty() && marks.key == stored.key;
    const Field* money = pack_.money_field();
    double same = 0, other = 0;
    bool is_repriced = false;
    for (const auto& [name, value] : fields) {
      const auto old = stored.fields.find(name);
      if (old == stored.fields.end() || !is_lasting(name)) continue;
      const bool differs = old->second.text != value.text;
      const auto use = pack_.is_plain() ? Sheet::Use::evidence : use_in(pack_, name);
      if (differs && !has_same_key && (use == Sheet::Use::apart || use == Sheet::Use::needed) &&
          (!has_same_link || pack_.identifies(name))) {
        return 0;
      }
      is_repriced |= differs && money && name == money->name;
      if (use != Sheet::Use::own) ++(differs ? other : same);
    }
    const bool is_own_link = has_same_link && (!pack_.is_plain() || ledger_.source.handling.key == "url");
    // Two offers that one run sees are two, unless they are one page with another excerpt.
    if (stored.job >= ledger_.occasion.job && !stored.is_gone) return is_own_link && !is_repriced ? 1 : 0;
    const bool has_other_link = lead_apart(text_of(stored.fields, "url"), text_of(fields, "url"));
    const bool is_one = is_own_link || (has_same_key && (!has_other_link || other == 0)) ||
                        (!has_other_link && (marks.key.empty() || stored.key.empty()) && same >= other);
    return is_one ? 1 + 100 * has_same_link + same / (same + other + 1) + 0.01 * !is_repriced : 0;
  }

  Database& database_;
  const Ledger& ledger_;
  const Pack& pack_;
  Fields asked_;
  std::map<std::string, bool> lasting_;
  std::set<RowId> taken_;
};

/// By its values alone, whatever their currency.
bool meets(const Query& query, const Fields& fields, const Formats& formats) {
  return std::ranges::all_of(query, [&](const Condition& condition) {
    const auto shown = fields.find(condition.name());
    const auto value = shown == fields.end() ? std::nullopt : typed_value(*condition.field, shown->second, formats);
    return !value || condition.holds(*value);
  });
}

/// Stores `now` in the place of `old`, and gives the old values of the fields that changed. What identifies a record
/// stays where only its own page showed it.
Fields update(Database& database, const Pack& pack, Recognizer& recognizer, const Observation& old, Observation& now) {
  const Field* money = pack.money_field();
  const auto price = money ? money->name : "";
  Fields before;
  for (const auto& [name, value] : old.fields) {
    if (pack.identifies(name)) now.fields.try_emplace(name, value);
    const bool is_comparable = now.fields.contains(name) || name == price || pack.is_plain();
    if (is_comparable && recognizer.is_lasting(name) && text_of(now.fields, name) != value.text) before[name] = value;
  }
  for (const auto& entry : now.fields) {
    const bool is_added = old.id != 0 && !old.fields.contains(entry.first) && recognizer.is_lasting(entry.first);
    if (is_added && (entry.first == price || pack.is_plain())) before[entry.first] = {};
  }
  if (old.id != 0 && now.fields == old.fields) {
    note_seen(database, now.id, now.job);
  } else {
    now.id = save_observation(database, now, recognizer.marks_of(now.fields));
  }
  const auto amount = now.fields.find(price);
  if (amount != now.fields.end() && (old.id == 0 || before.contains(price) || before.contains(currency_field))) {
    add_price(database, now.id, amount->second.number.value_or(0), text_of(now.fields, currency_field));
  }
  return before;
}

}  // namespace

RowIds Ledger::file(Database& database, const std::vector<Finding>& records) const {
  Recognizer recognizer(database, *this);
  std::vector<std::optional<Observation>> twins;
  twins.reserve(records.size());
  for (const auto& record : records) {
    twins.push_back(recognizer.twin_of(record.fields, recognizer.marks_of(record.fields)));
  }
  const bool is_later = was_answered_before(database, occasion);
  RowIds ids;
  for (std::size_t index = 0; index < records.size(); ++index) {
    const auto& [fields, unverified] = records[index];
    auto known = std::move(twins[index]);
    if (!known) known = recognizer.twin_of(fields, recognizer.marks_of(fields));
    if (!known) known = recognizer.forerunner_of(fields, recognizer.marks_of(fields));
    const auto old = std::move(known).value_or(Observation());
    Observation now{.source = source.id, .fields = fields, .id = old.id, .job = occasion.job};
    const auto before = update(database, pack, recognizer, old, now);
    recognizer.take(ids.emplace_back(now.id));
    const bool is_first = add_sighting(database, occasion, now.id, unverified);
    if (!is_later || !(meets(query, fields, source.handling.formats) ||
                       (!is_first && meets(query, old.fields, source.handling.formats)))) {
      continue;
    }
    if (is_first || old.is_gone) {
      add_change(database, occasion, now.id, ChangeKind::added);
    } else if (!before.empty() && old.job < occasion.job) {
      add_change(database, occasion, now.id, ChangeKind::changed, before);
    }
  }
  return ids;
}

void Ledger::close(Database& database, const Ending& ending, std::optional<long> claimed, bool is_whole) const {
  save_outcome(database, occasion, {std::string(outcome_names[ending.outcome]), ending.detail, claimed});
  if (ending.is_answer()) note_permission(database, source.id, Permission::allowed);
  if (ending.detail.starts_with(robots_refusal)) note_permission(database, source.id, Permission::forbidden);
  if (!ending.is_answer() || ending.outcome == Outcome::capped || !is_whole) return;
  for (const auto& lapsed : read_observations(database, take_lapsed_sightings(database, occasion))) {
    // One that is known to have changed has only left this query.
    if ((lapsed.job >= occasion.job && !lapsed.is_gone) || !meets(query, lapsed.fields, source.handling.formats)) {
      continue;
    }
    note_gone(database, lapsed.id, occasion.job);
    add_change(database, occasion, lapsed.id, ChangeKind::gone);
  }
}

void save_learning(Database& database, const Conversation& conversation) {
  const auto& source = conversation.source();
  const auto text = handling_of(database, source.id);
  const auto stored = parse_handling(text, "the stored source " + source.input);
  auto learned = stored.is_pinned ? stored : source.handling;
  learned.access = stored.access;
  learned.known_answers = source.handling.known_answers;
  if (const auto now = to_yaml(learned); now != text) save_handling(database, source.id, now, stored.is_pinned);
  if (conversation.has_new_form()) rewrite_source(database, row_of(source));
}

std::vector<Fields> samples_of(Database& database, RowId source) {
  constexpr int most_samples = 12;
  std::vector<Fields> samples;
  for (auto& observation : read_observations(database, latest_of(database, source, most_samples))) {
    samples.push_back(std::move(observation.fields));
  }
  return samples;
}

void merge_into_store(Database& database, const Pack& pack, RowId job, bool is_thorough) {
  auto fields = pack.field_names();
  std::erase(fields, keyword_field);
  auto name = replace_all(pack.name, "-", "_");
  if (pack.is_plain()) {
    const auto rows = sources_of(database, pack.name);
    if (rows.empty()) return;
    fields = stored_source(rows.front()).handling.columns;
    name = fmt::format("source_{}", rows.front().id);
  } else {
    fields.push_back(currency_field);
    auto observations = read_observations(
        database, is_thorough ? observations_in(database, pack.name) : observations_near(database, pack.name, job));
    std::vector<std::pair<RowId, std::set<std::string>>> before;
    before.reserve(observations.size());
    for (const auto& observation : observations) before.emplace_back(observation.record, observation.overruled);
    merge_observations(pack, observations, commonest_value(observations, currency_field));
    for (std::size_t index = 0; index < before.size(); ++index) {
      const auto& now = observations[index];
      if (now.record != before[index].first || now.overruled != before[index].second) save_merging(database, now);
    }
  }
  fields.insert(fields.end(), {"url", "image"});
  make_views(database, name, pack.name, fields);
}

}  // namespace trawl
