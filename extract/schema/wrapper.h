#pragma once

#include <map>
#include <string>

namespace trawl {

/// Where a source's result pages have their records and fields. A path is `tag.class` steps with `/` between them.
struct Wrapper {
  std::string record;  ///< The path of a record's first element, from the body; "" if nothing is learned.
  int siblings = 1;    ///< How many elements one record takes.
  /// The field at each place: a caption with its colon, or a path within the record.
  std::map<std::string, std::string> fields;

  bool operator==(const Wrapper&) const = default;
};

}  // namespace trawl
