#include "classify/forms/veto.h"

#include <algorithm>

#include "classify/forms/form_features.h"
#include "core/domain/lexicon.h"
#include "core/html/submission.h"
#include "core/text/words.h"

namespace trawl {
namespace {

bool is_contact(ControlType type) { return type == ControlType::email || type == ControlType::tel; }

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

std::string sign_of_commitment(const Document& page, const Form& form, const Schema& schema) {
  const auto* button = search_button(page, form);
  const Intent intent = intent_of(page, button);
  if (intent == Intent::commit) return "its button says \"" + button_caption(page, *button) + '"';
  const bool requires_contact =
      std::any_of(form.controls.begin(), form.controls.end(), [&](const FormControl& control) {
        return is_contact(control.type) && page.has_attribute(control.node, "required");
      });
  const bool asks_who = std::any_of(schema.attributes.begin(), schema.attributes.end(), [](const Attribute& attribute) {
    const auto& control = attribute.controls.front();
    return is_contact(control.type) ||
           (control.options.empty() &&
            lexicon("contact_field").occur_in(attribute.label + " | " + split_identifier(control.key)));
  });
  return requires_contact || (asks_who && intent != Intent::search) ? "it asks how to reach the visitor" : "";
}

std::string veto(const Document& page, const Form& form, const Schema& schema) {
  for (const auto& control : form.controls) {
    if (control.type == ControlType::password) return "it has a password field";
    if (control.type == ControlType::file) return "it has a file field";
    if (control.is_fillable() &&
        (page.attribute(control.node, "autocomplete").starts_with("cc-") ||
         lexicon("payment_field").occur_in(split_identifier(control.name + ' ' + control.id)))) {
      return "it has a payment field";
    }
  }
  return sign_of_commitment(page, form, schema);
}

}  // namespace trawl
