#include "classify/forms/veto.h"

#include "classify/forms/form_features.h"
#include "core/domain/lexicon.h"
#include "core/html/submission.h"
#include "core/text/words.h"

namespace trawl {
namespace {

enum class Intent : std::uint8_t { unclear, search, commit };

/// "Save search" commits, and "Search and save" does not: the first verb counts.
Intent intent_of(const Document& page, const FormControl* button) {
  const auto said = terms(button ? button_caption(page, *button) : "");
  const auto commits = lexicon("committing_button").find(said);
  const auto searches = lexicon("form_search").find(said);
  if (!commits.empty() && (searches.empty() || commits.front().start < searches.front().start)) return Intent::commit;
  return searches.empty() ? Intent::unclear : Intent::search;
}

}  // namespace

const FormControl* search_button(const Document& page, const Form& form) {
  for (const bool submits : {true, false}) {
    for (const auto& control : form.controls) {
      if (is_button(control.type) && is_submit_button(control.type) == submits &&
          intent_of(page, &control) == Intent::search)
        return &control;
    }
  }
  return default_button(form);
}

bool button_commits(const Document& page, const Form& form) {
  return intent_of(page, search_button(page, form)) == Intent::commit;
}

std::string veto(const Document& page, const Form& form) {
  const auto* button = search_button(page, form);
  for (const auto& control : form.controls) {
    if (control.type == ControlType::password) return "it has a password field";
    if (control.type == ControlType::file) return "it has a file field";
    if (!control.is_fillable()) continue;
    const auto own_words = split_identifier(control.name + ' ' + control.id);
    if (page.attribute(control.node, "autocomplete").starts_with("cc-") ||
        lexicon("payment_field").occur_in(own_words)) {
      return "it has a payment field";
    }
    if ((control.type == ControlType::email || lexicon("form_email").occur_in(own_words)) &&
        intent_of(page, button) != Intent::search) {
      return "it asks for an e-mail address";
    }
  }
  return button_commits(page, form) ? "its button says \"" + button_caption(page, *button) + '"' : "";
}

}  // namespace trawl
