#pragma once

#include "core/async/loop.h"
#include "core/async/workers.h"
#include "core/browser/gateway.h"
#include "core/browser/loaded_page.h"
#include "core/html/form.h"

namespace trawl {

class Helper;

/// One page open in the browser. Nodes are those of the last snapshot. If the page hangs or crashes, a call throws,
/// and `Browser::visit` reports it.
class Visit {
 public:
  Visit(Helper& helper, Gateway& gateway, Workers& workers, Duration timeout, bool has_url)
      : helper_(helper), gateway_(gateway), workers_(workers), timeout_(timeout), has_url_(has_url) {}

  /// Waits for the page to come to rest, and reads it.
  Task<LoadedPage> snapshot();

  /// The same, but the nodes of the last snapshot stay those that calls mean.
  Task<LoadedPage> peek();

  void begin(Activity activity) { gateway_.begin(activity); }

  /// Gives a control the state that `control` has. False if the page has since removed it.
  Task<bool> fill(const FormControl& control);

  /// Submits: by clicking a button, by a form itself, or by Enter in a text box. False likewise.
  Task<bool> press(NodeId node);

  /// Clicks with a mouse's every event, to open or choose something.
  Task<> click(NodeId node);
  Task<> click_peeked(NodeId node);
  /// Closes what `node` has opened, by Escape and a click beside it.
  Task<> dismiss(NodeId node);
  Task<std::string> value_of(NodeId node);
  /// Scrolls the box that holds `node` down by its height, or else the page. False if nothing moved.
  Task<bool> scroll_past(NodeId node);

  struct Mark {
    std::string label;
    std::vector<NodeId> nodes;
  };
  /// A PNG of the part of the page around `marks`, each boxed and labelled. `bottom` is where the lowest ends.
  Task<std::string> picture(const std::vector<Mark>& marks, int bottom);

  struct Thumbnail {
    long width = 0, height = 0;  ///< Of the original.
    std::string jpeg;            ///< "" if the bytes are no image.
  };

  Task<Thumbnail> shrink(std::string_view image, int longest_side);

  /// As `Gateway::refused`.
  const std::optional<Request>& refused() const { return gateway_.refused(); }

  const std::vector<Exchange>& exchanges() const { return gateway_.exchanges(); }

  /// From now on an open request is likely a search, and a snapshot waits for it until it times out.
  void await_all_requests() { is_patient_ = true; }

  /// As `Gateway::trouble`.
  const std::optional<Response>& trouble() const;

 private:
  Task<> settle();
  Task<LoadedPage> read(bool keeps_nodes);
  Task<std::string> call(std::string expression);

  Helper& helper_;
  Gateway& gateway_;
  Workers& workers_;
  Duration timeout_;
  bool has_url_;
  bool is_patient_ = false;
};

}  // namespace trawl
