#include "app/cli/csv.h"

#include "core/text/ascii.h"
#include "core/text/terminal.h"

namespace trawl {

std::string csv_line(const Row& cells) {
  Row quoted;
  for (const auto& cell : cells) {
    quoted.push_back(cell.find_first_of(",\";") == std::string::npos ? cell
                                                                     : '"' + replace_all(cell, "\"", "\"\"") + '"');
  }
  return join(quoted, ",") + "\r\n";
}

std::string csv_cell(const Value& value) {
  const auto text = printable(value.text);
  return !to_number<double>(text) && trim(text).find_first_of("=+-@") == 0 ? '\'' + text : text;
}

}  // namespace trawl
