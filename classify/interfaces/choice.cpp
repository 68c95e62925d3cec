#include "classify/interfaces/choice.h"

#include <algorithm>

#include "classify/forms/veto.h"
#include "core/base/error.h"
#include "core/browser/bot_check.h"

namespace trawl {

const Interface& choose_search(const InterfacePage& read, const std::string& url, std::optional<int> form_index,
                               const std::function<double(const Interface&)>& fit) {
  if (read.interfaces.empty() && read.page->document && is_bot_check(*read.page->document)) {
    throw Error("cannot read {}: it is behind a bot check", url);
  }
  if (!read.page->response.ok()) throw Error("cannot read {}: {}", url, read.page->response.problem());
  const auto merit = [&](const Interface& one) {
    return std::tuple(one.form.index == form_index, one.verdict.is_search(), fit(one), one.schema.attributes.size());
  };
  const auto best = std::max_element(read.interfaces.begin(), read.interfaces.end(),
                                     [&](auto& a, auto& b) { return merit(a) < merit(b); });
  if (best == read.interfaces.end()) throw Error("{} has no form; `trawl discover` looks through a whole site", url);
  if (form_index && best->form.index != form_index) throw Error("{} has no form {}", url, *form_index);
  if (!best->verdict.is_search()) {
    throw Error("{}: form {} is judged {}, and only searches are submitted; `trawl correct` overrules the judge", url,
                best->form.index, form_kind_names[best->verdict.kind]);
  }
  if (const auto reason = veto(*best->page, best->form, best->schema); !reason.empty()) {
    throw Error("{}: form {} would never be submitted, as {}", url, best->form.index, reason);
  }
  return *best;
}

}  // namespace trawl
