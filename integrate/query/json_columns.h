#pragma once

#include "integrate/query/reply.h"

/// Making of a reply in JSON the records that the page would have drawn from it.
namespace trawl {

using JsonColumns = std::map<std::string, std::string>;

/// How each field of the `drawn` records follows from the reply's members. Nothing if one does not, or if it is no
/// JSON.
std::optional<JsonColumns> learn_columns(const Response& response, const std::vector<Record>& drawn,
                                         const FieldMatcher* matcher);

/// Nothing if it is no JSON.
std::optional<Reply> read_by_columns(const Response& response, const JsonColumns& columns, const FieldMatcher* matcher);

}  // namespace trawl
