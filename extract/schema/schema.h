#pragma once

#include "core/html/form.h"

namespace trawl {

enum class ValueType : std::uint8_t { text, number, date, time, choice, boolean, range };
inline constexpr auto value_type_names =
    names_of<ValueType>("text", "number", "date", "time", "choice", "boolean", "range");

/// What a control gives of its attribute's value.
enum class Role : std::uint8_t { value, day, month, year, month_year, minimum, maximum };
inline constexpr auto role_names = names_of<Role>("value", "day", "month", "year", "month_year", "minimum", "maximum");

/// One control as a person sees it. The radio buttons or checkboxes of one name are one control with options.
struct Control {
  struct Option {
    std::string value, text;
  };
  std::string key;  ///< As `FormControl::key`.
  std::string name;
  ControlType type = ControlType::text;
  std::string label;
  std::string hint;  ///< Its placeholder.
  Role role = Role::value;
  std::vector<Option> options;
};

/// Controls that together state one condition: the three selects of a date, both ends of a range.
struct Attribute {
  std::string label;
  ValueType type = ValueType::text;
  std::string format;  ///< Of a date in a text box, if the page tells: `DD/MM/YYYY`.
  std::vector<Control> controls;
};

struct Schema {
  std::vector<Attribute> attributes;

  /// One text box, with at most one choice of where to look.
  bool is_one_box() const;
};

/// Reads what a person sees in `form`. Uses boxes if `page` was rendered, else the markup alone.
Schema extract_schema(const Document& page, const Form& form);

}  // namespace trawl
