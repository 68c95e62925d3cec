#pragma once

#include "core/base/names.h"
#include "core/store/observation_rows.h"

/// What each run of a query got from each source. The first migration describes the tables.
namespace trawl {

/// One source's answer to one query in one job.
struct Occasion {
  RowId job = 0, query = 0, source = 0;
};

struct OutcomeRow {
  std::string outcome, detail;
  std::optional<long> claimed;
  Timestamp answered_at = 0;
};

/// It is made if it is new.
RowId query_id(Database& database, std::string_view domain, const std::vector<std::string>& conditions);

void save_outcome(Database& database, Occasion occasion, const OutcomeRow& row);
std::optional<OutcomeRow> outcome_of(Database& database, Occasion occasion);
std::optional<OutcomeRow> last_outcome_of(Database& database, RowId source);
/// Whether an earlier job had an answer to compare this one with.
bool was_answered_before(Database& database, Occasion occasion);

/// Gives whether the query had not brought it before.
bool add_sighting(Database& database, Occasion occasion, RowId observation, const std::vector<std::string>& unverified);
/// Forgets the sightings that this job has not renewed, and gives their observations.
RowIds take_lapsed_sightings(Database& database, Occasion occasion);
/// With what was left unverified.
std::vector<Observation> observations_sighted(Database& database, Occasion occasion);
long count_sightings(Database& database, Occasion occasion);

enum class ChangeKind : std::uint8_t { added, changed, gone };
inline constexpr auto change_kind_names = names_of<ChangeKind>("new", "changed", "gone");

struct RecordChange {
  ChangeKind kind = ChangeKind::added;
  Observation observation;
  Fields before;  ///< Of the fields that changed; one that it lacked has no text.
};

void add_change(Database& database, Occasion occasion, RowId observation, ChangeKind kind, const Fields& before = {});
std::vector<RecordChange> changes_of(Database& database, RowId job, RowId query);

void add_harvested_page(Database& database, Occasion occasion, const std::string& slice, long page,
                        const std::string& summary);
/// Their summaries, in order.
std::vector<std::string> harvested_pages(Database& database, Occasion occasion, const std::string& slice);
/// Those of jobs that are done, or that were last at work before `since`.
void forget_harvested_pages(Database& database, Timestamp since);

/// The last that asked it.
std::optional<RowId> last_job_of(Database& database, RowId query);

}  // namespace trawl
