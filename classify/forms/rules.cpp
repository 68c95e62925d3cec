#include "classify/forms/rules.h"

#include "core/domain/lexicon.h"

namespace trawl {

FormKind kind_by_rules(const FormSketch& sketch) {
  const auto purpose = sketch.at(Spot::buttons) + sketch.at(Spot::action) + sketch.at(Spot::own);
  const auto fields = sketch.at(Spot::controls) + sketch.at(Spot::text);
  const auto is_for = [&](const char* name) { return lexicon(name).occur_in(purpose); };
  const auto asks_for = [&](const char* name) { return lexicon(name).occur_in(fields); };

  if (const auto passwords = sketch.count(ControlType::password); passwords > 0) {
    return passwords > 1 || sketch.boxes() > 1 ? FormKind::registration : FormKind::login;
  }
  if (sketch.count(ControlType::textarea) > 0) return FormKind::contact;
  if (is_for("form_search")) return FormKind::search;
  if (is_for("form_recovery") || asks_for("form_recovery")) return FormKind::recovery;
  if (is_for("form_order")) return FormKind::order;
  if (sketch.count(ControlType::email) > 0 || asks_for("form_email")) {
    return is_for("form_registration") && sketch.boxes() > 2 ? FormKind::registration : FormKind::newsletter;
  }
  if (asks_for("form_identity")) return FormKind::contact;
  return sketch.types.empty() || is_for("form_setting") ? FormKind::other : FormKind::search;
}

}  // namespace trawl
