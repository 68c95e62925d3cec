#include "extract/records/record.h"

#include <re2/re2.h>

#include "core/url/lasting.h"

namespace trawl {

std::string identity_in_list(const Record& record) {
  static const RE2 number(R"(^\d+\. )");
  auto text = record.text;
  RE2::Replace(&text, number, "");
  return text + lasting_address(text_of(record.fields, "url"));
}

}  // namespace trawl
