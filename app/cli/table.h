#pragma once

#include <string>
#include <vector>

namespace trawl {

using Row = std::vector<std::string>;

/// Lines up `rows` under `headings`, with columns of numbers to the right and empty columns left out.
///
/// A table wider than `room` says once what all its rows share, breaks its headings, and then cuts its widest columns.
/// A `room` of 0 is no limit.
std::string format_table(const Row& headings, std::vector<Row> rows, std::size_t room);

/// To standard output, within the terminal's width if it is one.
void print_table(const Row& headings, std::vector<Row> rows);

}  // namespace trawl
