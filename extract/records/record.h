#pragma once

#include "core/domain/dates.h"
#include "core/domain/value.h"
#include "core/html/document.h"

namespace trawl {

/// What the headings above a record say of all the records under them.
struct Section {
  std::vector<Date> dates;
  Fields fields;
};

struct Record {
  std::string text;
  Fields fields;
  Section section;
};

/// The same for one record on two pages of one answer, though they number it differently.
std::string identity_in_list(const Record& record);

}  // namespace trawl
