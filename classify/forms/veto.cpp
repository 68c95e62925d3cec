#include "classify/forms/veto.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "classify/forms/sketch.h"
#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/html/submission.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

enum class Intent : std::uint8_t { unclear, search, commit };

/// "Save search" commits, and "Search and save" does not: the first verb counts.
Intent intent_of(std::string_view caption) {
  if (lexicon("booking_button").include(caption)) return Intent::unclear;
  const auto said = terms(caption);
  const auto commits = lexicon("committing_button").find(said);
  const auto searches = lexicon("searching_button").find(said);
  if (!commits.empty() && (searches.empty() || commits.front().start < searches.front().start)) return Intent::commit;
  return searches.empty() ? Intent::unclear : Intent::search;
}

Intent intent_of(const Document& page, const FormControl* button) {
  return intent_of(button ? button_caption(page, *button) : "");
}

}  // namespace

const FormControl* search_button(const Document& page, const Form& form, NodeId from) {
  const FormControl* best = nullptr;
  const auto merit = [&](const FormControl& button) {
    return std::pair(button.node >= from, is_submit_button(button.type));
  };
  for (const auto& control : form.controls) {
    if (is_button(control.type) && (!best || merit(control) > merit(*best)) &&
        intent_of(page, &control) == Intent::search) {
      best = &control;
    }
  }
  return best ? best : default_button(form);
}

std::optional<NodeId> search_link(const Document& page, const Form& form) {
  for (const NodeId node : page.descendants(form.node)) {
    const bool runs_script =
        page.attribute(node, "href").starts_with("javascript:") || page.has_attribute(node, "onclick");
    if (runs_script && page.tag(node) == Tag::a && intent_of(caption_of(page, node)) == Intent::search) return node;
  }
  return std::nullopt;
}

std::string sign_of_commitment(const Document& page, const Form& form, const Schema& schema) {
  const auto* button = search_button(page, form);
  const Intent intent = intent_of(page, button);
  if (intent == Intent::commit) return "its button says \"" + button_caption(page, *button) + '"';
  const auto asks_for = [&](const char* words) {
    return std::any_of(schema.attributes.begin(), schema.attributes.end(), [&](const Attribute& attribute) {
      const auto& control = attribute.main();
      return control.options.empty() && !attribute.is_concealed &&
             lexicon(words).occur_in(fmt::format("{} | {} | {}", attribute.label, split_identifier(control.key),
                                                 control_type_names[control.type]));
    });
  };
  // Where one form wraps a whole page, a newsletter's box comes with a button of its own.
  const bool has_other_purpose =
      std::any_of(form.controls.begin(), form.controls.end(), [&](const FormControl& control) {
        return is_button(control.type) && intent_of(page, &control) == Intent::commit;
      });
  if (asks_for("contact_field") && !(intent == Intent::search && has_other_purpose)) {
    return "it asks how to reach the visitor";
  }
  // A form that is sent by GET and lets a choice be "any" filters a list, whatever its button says.
  const bool filters = method_of(form) == "GET" &&
                       std::any_of(form.controls.begin(), form.controls.end(), [](const FormControl& control) {
                         return !control.options.empty() && lexicon("form_any").occur_in(control.options.front().text);
                       });
  return intent != Intent::search && !filters && asks_for("personal_field") ? "it asks who the visitor is" : "";
}

std::string veto(const Document& page, const Form& form, const Schema& schema) {
  for (const auto& control : form.controls) {
    if (control.type == ControlType::password) return "it has a password field";
    if (control.type == ControlType::file) return "it has a file field";
    const auto purpose = control.is_fillable() ? page.attribute(control.node, "autocomplete") : "";
    if (purpose == "current-password") return "it has a password field";
    if (contains(purpose, "cc-")) return "it has a payment field";
  }
  for (const auto& attribute : schema.attributes) {
    for (const auto& control : attribute.controls) {
      if (is_checkable(control.type) || !control.options.empty()) continue;
      const auto wording =
          fmt::format("{} | {} | {} | {}", attribute.label, control.label, control.hint, split_identifier(control.key));
      if (lexicon("password_field").occur_in(wording)) return "it has a password field";
      if (lexicon("payment_field").occur_in(wording)) return "it has a payment field";
    }
  }
  static const RE2 card_frame(R"((?i)stripe|braintree|adyen|checkout\.com|\bcard (?:number|payment))");
  const auto extent = extent_of(page, form);
  for (NodeId node = extent.first; node < extent.end; ++node) {
    if (page.tag(node) == Tag::iframe &&
        RE2::PartialMatch(fmt::format("{} {}", page.attribute(node, "src"), page.attribute(node, "title")),
                          card_frame)) {
      return "it has a payment field";
    }
  }
  return sign_of_commitment(page, form, schema);
}

}  // namespace trawl
