#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/names.h"
#include "core/html/document.h"

namespace trawl {

// clang-format off
enum class ControlType : std::uint8_t {
  text, search, tel, url, email, password, date, month, week, time, datetime_local, number, range, color,
  checkbox, radio, file, hidden, submit, image, reset, button, select, textarea,
};
// clang-format on
inline constexpr auto control_type_names =
    names_of<ControlType>("text", "search", "tel", "url", "email", "password", "date", "month", "week", "time",
                          "datetime-local", "number", "range", "color", "checkbox", "radio", "file", "hidden", "submit",
                          "image", "reset", "button", "select", "textarea");

bool is_button(ControlType type);
bool is_submit_button(ControlType type);
bool is_checkable(ControlType type);
/// One that a person types words into.
bool is_text_box(ControlType type);

/// Where and how a form is sent: the attributes as written, on the form or on a submit button.
struct Destination {
  std::optional<std::string> action, method, enctype;
};

/// A submittable element and its state. Changing the state of a copy fills the form in.
struct FormControl {
  struct Option {
    std::string value, text;
    bool selected = false, disabled = false;
  };

  NodeId node = no_node;
  ControlType type = ControlType::text;
  std::string name, id, value, dirname;
  bool checked = false;
  bool disabled = false;   ///< Itself, or by its fieldset.
  bool is_widget = false;  ///< No native control; see widgets.h.
  bool right_to_left = false;
  std::vector<Option> options;
  Destination destination;

  /// Finds it again on a later visit: its name, or else `#id` if that looks lasting, or else `@N` for the Nth such.
  std::string key;

  /// Whether it is there for a person to fill in.
  bool is_fillable() const { return type != ControlType::hidden && !is_button(type); }
};

/// A `<form>` and the controls that it owns, in document order; or controls that act as one with no such tag.
/// It needs its `Document` only where it gives nodes.
struct Form {
  int index = 0;  ///< Among the page's forms, of which the loose ones come last.
  NodeId node = no_node;
  Destination destination;
  std::string accept_charset;
  std::vector<FormControl> controls;
  std::optional<Stretch> loose_extent;  ///< Only if it has no `<form>`. Then only a script can send it.
};

/// Its index, if it has a `<form>`.
inline std::optional<int> tag_index(const Form& form) {
  return form.loose_extent ? std::nullopt : std::optional(form.index);
}

/// Each form as it stands after loading, with owners by https://html.spec.whatwg.org/#reset-the-form-owner.
std::vector<Form> forms_of(const Document& page);

/// The form's element and its visible controls, which in a table may stand outside it, with what lies between.
Stretch extent_of(const Document& page, const Form& form);

}  // namespace trawl
