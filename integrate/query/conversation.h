#pragma once

#include "integrate/query/attempts.h"
#include "integrate/query/verification.h"

namespace trawl {

struct Limits {
  long most_records = LONG_MAX;  ///< Of one source for one query.
  long most_pages = 1000;
  bool keeps_unverified = false;  ///< Even where the site never had the value.
};

struct Answer {
  Ending ending{Outcome::empty};
  std::vector<Finding> records;  ///< Those that meet the conditions, but for any on money.
  std::optional<long> claimed;
  long shown = 0;
  bool has_left_out = false;  ///< Some that might meet them, so that a record's absence proves nothing.
};

/// One source's part in a run. It notices when the source has changed, and learns it again.
class Conversation {
 public:
  /// `samples` are some records that the source has shown before.
  Conversation(Setup setup, MappedSource source, std::vector<Fields> samples)
      : source_(std::move(source)), samples_(std::move(samples)), search_(setup, source_) {}

  const MappedSource& source() const { return source_; }
  Search& search() { return search_; }
  bool has_new_form() const { return has_new_form_; }

  /// Gets the whole answer, in as many submissions and pages as that takes. If this is cancelled, `answer` has what
  /// had come. One that is `empty` is not yet `confirmed`.
  Task<> ask(const Query& query, const Limits& limits, Answer& answer);

  /// Whether "nothing found" for `query` can be believed: nothing if so. A source that also finds nothing for what it
  /// is known to have is `broken`, unless it has been learned anew: then `complete` says to ask again.
  Task<std::optional<Ending>> doubt_emptiness(const Query& query);

  /// Asks what it is known to have, or else the pack's example.
  Task<Answer> test();

  /// Whether that changed anything. It happens once in a run, and never to a pinned source.
  Task<bool> relearn();

  /// With no pack, a condition may name what turns out to be neither an input nor a column.
  std::optional<Ending> unknown_column(const Query& query) const;

  /// Verifies a page's records, on their own pages if need be, and adds those that pass.
  Task<> add_page(Reply& page, const Query& query, const Query& sent, const Limits& limits, Answer& answer);

 private:
  Task<> ask_once(const Query& query, const Limits& limits, Answer& answer);
  Task<Ending> ask_part(Ask ask, const Limits& limits, Answer& answer);
  Task<std::optional<bool>> stops_at(long count, std::uint64_t digest);
  Task<std::optional<bool>> finds_any(const std::vector<Query>& probes);

  MappedSource source_;
  std::vector<Fields> samples_;
  Search search_;
  Heeded heeded_;
  std::string unknown_field_;
  long left_out_ = 0, most_shown_ = 0;
  int mute_pages_ = 0;  // Own pages in a row that told nothing.
  bool has_relearned_ = false, has_new_form_ = false;
};

/// Why a source need not be asked at all; it sends no request.
std::optional<Ending> foregone_ending(const Pack& pack, const MappedSource& source, const Query& query);

}  // namespace trawl
