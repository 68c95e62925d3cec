#include "integrate/query/filling.h"

#include <algorithm>

#include "classify/forms/veto.h"
#include "integrate/query/reply.h"
#include "integrate/query/terms.h"

namespace trawl {
namespace {

bool offers_suggestions(const Document& page, const FormControl& control) {
  static const RE2 widget("(?i)combobox|autocomplete|typeahead|suggest");
  const auto attribute = [&](const char* name) { return page.attribute(control.node, name); };
  return is_text_box(control.type) &&
         (!attribute("list").empty() || !attribute("aria-autocomplete").empty() || attribute("autocomplete") == "off" ||
          RE2::PartialMatch(attribute("role"), widget) || RE2::PartialMatch(attribute("class"), widget));
}

}  // namespace

std::optional<Ending> refusal_of(const Document& page, const Judge& judge, const Source& source) {
  const auto forms = forms_of(page);
  const Form* form = find_form(source, forms);
  if (!form) {
    const auto notice = read_notice(page, nullptr);
    const NodeId terms = terms_button(page);
    return notice == Notice::bot_check    ? behind_bot_check
           : notice == Notice::login_wall ? behind_login
           : terms != no_node             ? behind_terms(page, terms)
                                          : Ending{Outcome::broken, "its form is gone; run discover again"};
  }
  if (const auto reason = veto(page, *form, extract_schema(page, *form)); !reason.empty()) {
    return Ending{Outcome::blocked, "we do not submit its form, as " + reason};
  }
  if (!judge.judge(page, *form).is_search()) return Ending{Outcome::broken, "its form no longer looks like a search"};
  return std::nullopt;
}

Filling fill_form(const Document& page, const Pack& pack, MappedSource& source, const Ask& ask) {
  const auto forms = forms_of(page);
  const Form* form = find_form(source.source, forms);
  refresh_options(source.source, *form);
  auto translation = translate(pack, source, *form, ask);
  if (auto* refusal = std::get_if<Ending>(&translation)) return {std::move(*refusal)};
  Filling filling{.form = std::make_unique<Form>(*form), .translation = std::get<Translation>(std::move(translation))};
  auto changed = apply_settings(*filling.form, filling.translation.settings);
  if (!changed) return {Ending{Outcome::broken, "its form has changed"}};
  filling.changed = std::move(*changed);
  const auto shown = std::find_if(filling.changed.begin(), filling.changed.end(),
                                  [](auto* control) { return control->is_fillable(); });
  filling.button = search_button(page, *filling.form, shown == filling.changed.end() ? 0 : (*shown)->node);
  filling.translation.expects_suggestion =
      std::any_of(filling.changed.begin(), filling.changed.end(),
                  [&](auto* control) { return offers_suggestions(page, *control); });
  return filling;
}

}  // namespace trawl
