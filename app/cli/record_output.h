#pragma once

#include "app/cli/output.h"
#include "app/cli/target.h"

namespace trawl {

/// `--columns`, `--offers`, `--out` and `--format`.
std::vector<Option> record_options();

/// By `--sort`. Throws a `UsageError` for a name that is no field's.
std::vector<SortKey> sort_keys_of(const Arguments& arguments, const Target& target);
/// By `--columns`, likewise; none if it is unset.
std::vector<std::string> chosen_columns(const Arguments& arguments, const Target& target);

/// Writes merged records, or with `--offers` a row for each of their offers.
class RecordOutput {
 public:
  /// `present` are the fields that any record has. With `is_batch` each row says which query it answers.
  RecordOutput(const Arguments& arguments, const Outlet& outlet, const Target& target,
               const std::set<std::string>& present, bool is_batch);

  void add(const MergedRecord& record, const RowMark* mark = nullptr);
  void finish() { output_->finish(); }

 private:
  const Pack& pack_;
  SourceUrls urls_;
  std::vector<std::string> chosen_, columns_;
  bool by_offer_, has_sources_, has_doubts_;
  std::unique_ptr<Output> output_;
};

/// Adds the fields of `records`, and a mark if any of them is unverified.
void add_present(const std::vector<MergedRecord>& records, std::set<std::string>& present);

/// All of the target's stored records. Gives how many.
long write_stored_records(const Arguments& arguments, const Outlet& outlet, Loop& loop, Target& target);

using MarkedChanges = std::vector<std::pair<RecordChange, const RowMark*>>;
void write_changes(const Outlet& outlet, const Target& target, const MarkedChanges& changes);
/// " Since the last run: 3 new, 1 gone."; or "".
std::string summary_of(const MarkedChanges& changes);

}  // namespace trawl
