#pragma once

#include "core/domain/label_reader.h"
#include "extract/schema/schema.h"

namespace trawl {

/// How much of a field's value an attribute takes. A range of dates is two fields, its `start` and its `end`.
enum class Part : std::uint8_t { whole, start, end, minimum, maximum, given_name, family_name };
inline constexpr auto part_names =
    names_of<Part>("whole", "start", "end", "minimum", "maximum", "given_name", "family_name");

struct Mapping {
  std::size_t attribute = 0;  ///< Its place in the schema.
  std::string field;
  double confidence = 0;
  Part part = Part::whole;
  std::optional<std::string> choice;  ///< The option of its "search by" selector that makes it this field.
  bool is_corrected = false;          ///< The user said so.
};

/// By its label: "Maximum price", "Last name".
Part part_of(const Attribute& attribute);

/// Null if it has no "search by" selector beside a box.
const Control* field_selector(const Attribute& attribute);

/// The options that stand for a value, and not "Any" or "Please select".
std::vector<const Control::Option*> real_options(const Control& control);

/// Matches a form's attributes to a pack's fields by label, name, type and options. `pack` must outlive it.
class AttributeMatcher {
 public:
  explicit AttributeMatcher(const Pack& pack) : pack_(pack), labels_(pack) {}

  /// Best evidence first. Two attributes of a form are seldom the same thing, so a second one takes a field only if its
  /// label says nothing else. One with a "search by" selector has a mapping for each option that names a field.
  std::vector<Mapping> match(const Schema& schema) const;

  /// The fields of which a control's name is wholly a label.
  std::vector<const Field*> fields_named(std::string_view control_name) const;

  const Pack& pack() const { return pack_; }

 private:
  struct Candidate;
  std::vector<Candidate> candidates_for(const Schema& schema, std::size_t index) const;
  void add_date_ranges(const Schema& schema, std::vector<Mapping>& mappings) const;
  void add_choices(const Schema& schema, std::vector<Mapping>& mappings) const;

  const Pack& pack_;
  LabelReader labels_;
};

}  // namespace trawl
