#pragma once

#include "core/async/loop.h"
#include "core/async/workers.h"
#include "core/browser/loaded_page.h"
#include "core/html/form.h"

namespace trawl {

class Gateway;
class Helper;

/// One page open in the browser. Nodes are those of the last snapshot. If the page hangs or crashes, a call throws,
/// and `Browser::visit` reports it.
class Visit {
 public:
  Visit(Helper& helper, Gateway& gateway, Workers& workers, Duration timeout, bool has_url)
      : helper_(helper), gateway_(gateway), workers_(workers), timeout_(timeout), has_url_(has_url) {}

  /// Waits for the page to come to rest, and reads it.
  Task<LoadedPage> snapshot();

  /// Gives a control the state that `control` has. False if the page has since removed it.
  Task<bool> fill(const FormControl& control);

  /// Clicks an element, or submits a form. False likewise.
  Task<bool> press(NodeId node);

  /// From now on an open request is likely a search, and a snapshot waits for it until it times out.
  void await_all_requests() { is_patient_ = true; }

  /// As `Gateway::trouble`.
  const std::optional<Response>& trouble() const;

 private:
  Task<> settle();
  Task<std::string> call(std::string expression);

  Helper& helper_;
  Gateway& gateway_;
  Workers& workers_;
  Duration timeout_;
  bool has_url_;
  bool is_patient_ = false;
};

}  // namespace trawl
