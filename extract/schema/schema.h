#pragma once

#include "core/html/form.h"

namespace trawl {

class LinearModel;

enum class ValueType : std::uint8_t { text, number, date, time, choice, boolean, range };
inline constexpr auto value_type_names =
    names_of<ValueType>("text", "number", "date", "time", "choice", "boolean", "range");

/// What a control gives of its attribute. Those from `time` on only go with the value.
enum class Role : std::uint8_t {
  value,
  day,
  month,
  year,
  month_year,
  minimum,
  maximum,
  hour,
  minute,
  meridiem,
  time,       ///< The time of day beside a date.
  operator_,  ///< How the value is compared: "exact phrase", "before".
  field,      ///< Where it is looked for: "search by".
  unit,
  part,  ///< Any other.
};
inline constexpr auto role_names =
    names_of<Role>("value", "day", "month", "year", "month_year", "minimum", "maximum", "hour", "minute", "meridiem",
                   "time", "operator", "field", "unit", "part");

inline bool is_date_part(Role role) { return role >= Role::day && role <= Role::month_year; }

/// An attribute says what is looked for, or else how the results are shown.
enum class Use : std::uint8_t { condition, sort, page_size };
inline constexpr auto use_names = names_of<Use>("condition", "sort", "page_size");

/// One control as a person sees it. The radio buttons or checkboxes of one name are one control with options.
struct Control {
  struct Option {
    std::string value, text;
    std::string when;  ///< If not empty, the choice of the control that it depends on which brings it.
    bool operator==(const Option&) const = default;
  };
  std::string key;  ///< As `FormControl::key`.
  std::string name;
  ControlType type = ControlType::text;
  std::string label;
  std::string hint;  ///< Its placeholder.
  Role role = Role::value;
  std::vector<Option> options;
  std::vector<std::string> defaults;  ///< Its value as the page comes, or its chosen options'.
  bool is_widget = false;             ///< It is worked by clicks, and only a script sends it.
  std::vector<Option> suggestions;    ///< What a box that takes any text offers. They are not stored.
  std::vector<NodeId> nodes;          ///< In the page that it was read from. They are not stored.
};

/// Controls that together state one condition: the three selects of a date, both ends of a range.
struct Attribute {
  std::string label;
  ValueType type = ValueType::text;
  std::string format;  ///< Of a date in a text box, if the page tells: `DD/MM/YYYY`.
  std::vector<Control> controls;
  std::string unit;
  Use use = Use::condition;
  bool is_required = false;
  bool is_concealed = false;  ///< It is in a part of the form that is closed.
  std::string depends_on;     ///< The key of the control whose choice decides its options.

  /// The first control that gives its value, or a part of it.
  const Control& main() const;
};

/// A control that is not for a person: hidden state, or a trap for robots, which has to stay as it is.
struct HiddenControl {
  std::string name;
  bool is_trap = false;
};

struct Schema {
  std::vector<Attribute> attributes;
  std::vector<HiddenControl> hidden;

  /// One text box, with at most one choice of where to look.
  bool is_one_box() const;
};

/// Reads what a person sees in `form`. Uses boxes if `page` was rendered, else the markup alone.
Schema extract_schema(const Document& page, const Form& form);
/// The same, with another model of labels than the built-in one.
Schema extract_schema(const Document& page, const Form& form, const LinearModel& label_model);

}  // namespace trawl
