#pragma once

#include "integrate/query/condition.h"
#include "integrate/query/settings.h"

namespace trawl {

/// Keeps a form's hidden inputs in step with the query, as its scripts would: `fromCode` beside a box for the city,
/// `tripType` behind a pair of tabs.
class HiddenPartners {
 public:
  /// An input is a field's partner if its name says so, and its value is empty or one of the field's.
  HiddenPartners(const Pack& pack, const Form& form);

  /// Writes the value as the input's old one was written. False if no partner can hold it.
  bool set(const Condition& condition, std::vector<Setting>& settings) const;
  void clear(const Field& field, std::vector<Setting>& settings) const;

 private:
  std::vector<std::pair<const Field*, const FormControl*>> partners_;
};

}  // namespace trawl
