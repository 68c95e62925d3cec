#pragma once

#include "classify/forms/judge.h"
#include "integrate/query/form_page.h"
#include "integrate/query/replay.h"
#include "integrate/query/reply.h"

namespace trawl {

/// What all the sources of one run are asked with.
struct Setup {
  Web& web;
  const Judge& judge;
  const Pack& pack;
  const FieldMatcher* matcher;  ///< Null for a plain pack.
};

/// Sends one source's searches and fetches their pages: with libcurl, by a learned request, or in the browser. What it
/// learns goes into the source's `handling`.
class Search {
 public:
  using Turn = std::function<Task<>(Visit&, Reply)>;

  Search(Setup setup, MappedSource& source);

  const Setup& setup() const { return setup_; }
  MappedSource& source() { return source_; }
  const ReplyReader& reader() const { return reader_; }
  long requests() const { return requests_; }

  /// Why the form cannot be sent as it is stored, as far as its markup shows. Its selects take today's options.
  Task<std::optional<Ending>> check_form();

  /// Reads the first page of results.
  Task<Reply> submit(const Ask& ask);

  /// Reads pages as those of an answer to `ask`, though it is not sent.
  void expect(const Ask& ask);

  /// Reads the page that a reply to the last submission leads to; the `page`th, from 0.
  Task<Reply> fetch_page(Request request, long page);

  /// Shows `last`, a page of the answer to `ask`, in the browser, and calls `turn` with it as it is drawn there.
  Task<std::optional<Failure>> reopen(const Ask& ask, const Reply& last, Turn turn);

  /// Reads later pages as `reply` was read, if that is a true answer. Gives whether its layout is a new one.
  bool learn_from(const Reply& reply);

  /// Forgets the form's page, and the learned requests.
  void start_afresh();

  /// Whether pages can be fetched only through this object, and not by their requests alone.
  bool is_replaying() const { return replay_.has_value(); }

 private:
  Task<Reply> submit_form(const Ask& ask);
  Task<Reply> submit_markup(const LoadedPage& form_page, const Ask& ask);
  Task<Reply> submit_in_browser(const LoadedPage& form_page, const Ask& ask);
  Task<std::optional<Reply>> submit_replay(const Ask& ask);
  Task<Reply> drive(Visit& visit, const Ask& ask);
  Task<std::optional<Reply>> learn_request(const Visit& visit, const LoadedPage& form_page, const Reply& drawn);
  Reply read_replayed(const LoadedPage& page, const Replay& replay, long number) const;
  Task<Reply> fetch_results(Request request);
  Task<Reply> read(Response response, bool was_redirected);

  Setup setup_;
  MappedSource& source_;
  FormPage form_page_;
  ReplyReader reader_;
  std::optional<Replay> replay_;  // That of the last submission.
  Slots slots_;
  long requests_ = 0;
  bool has_tried_browser_ = false, has_answered_ = false, has_shown_records_ = false;
};

bool has_scripts(const Document& page);

}  // namespace trawl
