#pragma once

#include <map>
#include <vector>

#include "core/store/database.h"

namespace trawl {

/// The first migration describes these.
struct Correction {
  RowId source = 0;
  std::string url, label, control, choice, field;
};

/// All that the user has said of a domain's mediated schema.
struct SchemaEdits {
  std::vector<Correction> corrections;
  std::map<std::string, std::string> names;  ///< By field; "" for one that is removed.
};

SchemaEdits edits_of(Database& database, std::string_view domain);
void replace_edits(Database& database, std::string_view domain, const SchemaEdits& edits);

/// It grows with whatever changes a mediated schema.
long schema_version(Database& database);

}  // namespace trawl
