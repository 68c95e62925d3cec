#pragma once

#include <string>
#include <vector>

namespace trawl {

using Row = std::vector<std::string>;

/// Lines up `rows` under `headings`, with columns of numbers to the right and empty columns left out. On a terminal the
/// widest columns are cut to fit.
std::string format_table(const Row& headings, std::vector<Row> rows);

}  // namespace trawl
