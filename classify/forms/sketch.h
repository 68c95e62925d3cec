#pragma once

#include "core/html/form.h"

namespace trawl {

/// The places where a form says what it is for. Those before `buttons` are markup, and the rest a visitor reads.
enum class Spot : std::uint8_t { action, own, wrappers, hidden, controls, buttons, text, links, options, heading };
inline constexpr auto spot_names = names_of<Spot>("action", "form tag", "wrappers", "hidden inputs", "control names",
                                                  "buttons", "text", "links", "options", "heading");
inline constexpr std::size_t spot_count = spot_names.spellings.size();

/// All that the judge reads of a form, apart from its page.
struct FormSketch {
  std::vector<ControlType> types;  ///< Of the controls that a person fills in.
  std::vector<std::string> names;  ///< Of the same.
  std::string method;
  bool has_button = false;
  std::array<std::string, spot_count> wording;

  std::string& at(Spot spot) { return wording[static_cast<std::size_t>(spot)]; }
  const std::string& at(Spot spot) const { return wording[static_cast<std::size_t>(spot)]; }
  long count(ControlType type) const;
  /// Those that take a line of text or a number.
  long boxes() const;
};

FormSketch sketch_of(const Document& page, const Form& form);

/// What a button says.
std::string button_caption(const Document& page, const FormControl& button);

}  // namespace trawl
