#include "classify/interfaces/interfaces.h"

#include <algorithm>
#include <set>

#include "classify/forms/veto.h"
#include "core/browser/bot_check.h"

namespace trawl {
namespace {

void add_interfaces(InterfacePage& read, const Judge& judge, bool all_forms, const InterfaceFilter& wanted) {
  const Document& page = *read.page.document;
  for (auto& form : forms_of(page)) {
    Interface candidate{.verdict = judge.judge(page, form)};
    if (!all_forms && !candidate.verdict.is_search()) continue;
    candidate.schema = extract_schema(page, form);
    candidate.form = std::move(form);
    (!wanted || wanted(page, candidate) ? read.interfaces : read.unwanted).push_back(std::move(candidate));
  }
}

/// Scripts add nameless controls to dress up a form that works without them, so only named ones are compared.
bool is_in_markup(const Form& rendered, const std::vector<Form>& served) {
  const auto names = [](const Form& form) {
    std::set<std::string_view> own;
    for (const auto& control : form.controls) {
      if (control.is_fillable() && !control.name.empty()) own.insert(control.name);
    }
    return own;
  };
  const auto needed = names(rendered);
  return !needed.empty() && std::any_of(served.begin(), served.end(), [&](const Form& form) {
    const auto present = names(form);
    return std::includes(present.begin(), present.end(), needed.begin(), needed.end());
  });
}

}  // namespace

Explanation explain(const Judge& judge, const Document& page, const Interface& interface) {
  return {judge.explain(sketch_of(page, interface.form)), veto(page, interface.form, interface.schema)};
}

Task<InterfacePage> read_interfaces(Web& web, const Judge& judge, Response response, Provenance provenance,
                                    bool all_forms, const InterfaceFilter& wanted) {
  InterfacePage served;
  served.page = co_await web.parse(std::move(response));
  if (!served.page.response.ok()) co_return served;
  const Document& markup = *served.page.document;
  co_await web.workers().compute([&] { add_interfaces(served, judge, all_forms, wanted); });
  const bool is_worth_a_look = web.mode() == RenderMode::automatic && provenance == Provenance::live &&
                               !served.interfaces.empty() && !is_bot_check(markup);
  if (!is_worth_a_look && !web.needs_rendering(served.page, provenance)) co_return served;

  InterfacePage rendered;
  rendered.page = co_await web.render(served.page, provenance);
  served.render_failure = rendered.page.response.failure;
  if (served.render_failure) co_return served;
  co_await web.workers().compute([&] {
    add_interfaces(rendered, judge, all_forms, wanted);
    const auto served_forms = forms_of(markup);
    for (auto& interface : rendered.interfaces) interface.is_script_built = !is_in_markup(interface.form, served_forms);
  });
  // Scripts that take a form away, or go elsewhere, leave the one that was served.
  if (rendered.interfaces.empty() && !served.interfaces.empty()) co_return served;
  co_return rendered;
}

}  // namespace trawl
