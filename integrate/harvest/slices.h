#pragma once

#include <unordered_set>

#include "core/jobs/site_lease.h"
#include "integrate/run/ledger.h"

namespace trawl {

/// A part of a source: what its form gives with these settings.
struct Slice {
  std::vector<Setting> settings;
  std::string name;  ///< For people.

  Slice with(const std::vector<Setting>& more, const std::string& their_name) const;
};

/// What a slice brought.
struct Catch {
  Ending ending;
  std::optional<long> claimed;
  long shown = 0;
  RowIds ids;                   ///< Of the records that met the conditions.
  std::uint64_t signature = 0;  ///< Of its first page.
  bool says_too_many = false, has_cents = false;
  bool is_whole = false;  ///< All its pages were read.

  /// Whether the site took it for a search.
  bool is_answer() const { return ending.outcome <= Outcome::empty; }
  bool has_any() const { return shown > 0 || says_too_many; }
  bool is_same_as(const Catch& other) const {
    return shown > 0 && signature == other.signature && claimed == other.claimed;
  }
};

using IdSet = std::unordered_set<RowId>;

/// Asks a source for slices, and stores each page with its records. What this job has stored is not asked again, so a
/// harvest resumes by starting over. Throws `Cancelled` where the harvest cannot go on.
class Slices {
 public:
  /// Given the first page, whether the others are worth reading.
  using ReadsOn = std::function<bool(const Catch&)>;

  Slices(Conversation& conversation, Store& store, SiteLease& lease, const Ledger& ledger, const Limits& limits)
      : conversation_(conversation), store_(store), lease_(lease), ledger_(ledger), limits_(limits) {}

  Task<Catch> take(const Slice& slice, const ReadsOn& reads_on);
  /// Its first page only.
  Task<Catch> glance(const Slice& slice);

  /// The text of each of these records.
  Task<std::vector<std::string>> texts_of(const RowIds& ids);

  Conversation& conversation() { return conversation_; }
  const Query& query() const { return ledger_.query; }
  const IdSet& found() const { return found_; }
  bool has_left_out() const { return has_left_out_; }
  /// What the source did that made us stop.
  const std::optional<Ending>& obstacle() const { return obstacle_; }

  std::function<void()> on_progress;

 private:
  struct Progress;
  Task<> read(const Slice& slice, const ReadsOn& reads_on, Progress& progress);
  Task<> store_page(Reply& page, const Query& sent, Progress& progress);

  Conversation& conversation_;
  Store& store_;
  SiteLease& lease_;
  const Ledger& ledger_;
  const Limits& limits_;
  IdSet found_;
  std::optional<Ending> obstacle_;
  int failures_ = 0;
  bool has_left_out_ = false;
};

}  // namespace trawl
