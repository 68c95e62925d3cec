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

}  // namespace trawl
