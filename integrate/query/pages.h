#pragma once

#include <unordered_set>

#include "integrate/query/search.h"

namespace trawl {

/// Reads one answer from its first page to its last: by links, buttons, learned requests, clicks or scrolling.
class Pages {
 public:
  /// Takes a page with only its new records, and says whether to go on.
  using Sink = std::function<Task<bool>(Reply&)>;

  Pages(Search& search, const Ask& ask, long most_pages, Sink sink)
      : search_(search), ask_(ask), most_pages_(most_pages), sink_(std::move(sink)) {}

  /// `first` is the `number`th page, from 0, of the search's last submission. Gives how the answer ended; it is
  /// `complete` too where the sink stopped it.
  Task<Ending> read(Reply first, long number = 0);

  /// How many different records there were.
  long shown() const { return shown_; }
  bool was_stopped() const { return is_stopped_; }
  bool says_too_many() const { return says_too_many_; }

 private:
  Task<bool> take(Reply page);
  Task<> flush();
  Task<> turn_in_browser(Visit& visit, Reply drawn);
  bool needs_browser() const;

  Search& search_;
  const Ask& ask_;
  long most_pages_;
  Sink sink_;
  Reply last_;
  std::optional<long> claimed_;
  std::vector<Reply> held_;  // Pages with values that a later page may show the meaning of.
  std::unordered_set<std::string> seen_;
  Ending ending_;
  long number_ = 0, shown_ = 0;
  bool is_stopped_ = false, says_too_many_ = false;
};

}  // namespace trawl
