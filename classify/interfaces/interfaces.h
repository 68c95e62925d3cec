#pragma once

#include "classify/forms/judge.h"
#include "core/browser/web.h"
#include "extract/schema/source.h"

namespace trawl {

struct Interface {
  /// The page as it stood when this was read: behind a tab, say, or in a frame.
  std::shared_ptr<const Document> page;
  Form form;
  Verdict verdict;
  Schema schema;
  bool is_script_built = false;      ///< The markup as served has no such form.
  bool is_in_frame = false;          ///< `page` is that of a frame, with its own address.
  std::vector<std::string> openers;  ///< The captions of what was clicked to get at it.
};

/// For one on a page with an address.
Source source_of(const Interface& interface);

struct Explanation {
  std::vector<Evidence> evidence;
  std::string veto;  ///< Why the form is never submitted; or "".
};

Explanation explain(const Judge& judge, const Interface& interface);

struct InterfacePage {
  std::shared_ptr<const LoadedPage> page;
  std::vector<Interface> interfaces, unwanted;
  std::vector<std::string> pictures;  ///< PNG, one for each state of the page that showed new interfaces.
  /// The browser was wanted and failed, so `page` is the markup alone.
  std::optional<Failure> render_failure;
  std::vector<std::string> frame_problems;
};

struct Reader {
  Judge judge;
  bool takes_all_forms = false;  ///< And not only the searches.
  /// Those that it refuses are `unwanted`. It may be empty, and is called from worker threads.
  std::function<bool(const Interface&)> wants;
  bool follows_frames = false;  ///< Of a live page, from any origin.
  bool takes_pictures = false;
};

/// Judges a page's forms and reads their schemas. In `auto` mode a live page with a wanted interface is rendered, to
/// read it as a person sees it.
Task<InterfacePage> read_interfaces(Web& web, const Reader& reader, Response response, Provenance provenance);

}  // namespace trawl
