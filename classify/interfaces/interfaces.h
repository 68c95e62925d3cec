#pragma once

#include "classify/forms/judge.h"
#include "core/browser/web.h"
#include "extract/schema/schema.h"

namespace trawl {

struct Interface {
  Form form;
  Verdict verdict;
  Schema schema;
  bool is_script_built = false;  ///< The markup as served has no such form.
};

struct Explanation {
  std::vector<Evidence> evidence;
  std::string veto;  ///< Why the form is never submitted; or "".
};

Explanation explain(const Judge& judge, const Document& page, const Interface& interface);

struct InterfacePage {
  LoadedPage page;
  std::vector<Interface> interfaces;
  std::vector<Interface> unwanted;
  /// The browser was wanted and failed, so `page` is the markup alone.
  std::optional<Failure> render_failure;
};

/// Called from worker threads.
using InterfaceFilter = std::function<bool(const Document&, const Interface&)>;

/// Judges a page's forms, and reads the schemas of the searches among them, or of all. In `auto` mode a live page with
/// an interface that is `wanted` is rendered, to read it as a person sees it.
Task<InterfacePage> read_interfaces(Web& web, const Judge& judge, Response response, Provenance provenance,
                                    bool all_forms, const InterfaceFilter& wanted);

}  // namespace trawl
