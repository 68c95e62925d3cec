#pragma once

#include "core/store/correction_rows.h"
#include "integrate/mediate/mapped_source.h"

/// A source as one YAML document that a person can correct: its form, its fields and its handling.
namespace trawl {

/// The values of its headers and cookies are left out. `source` has its mappings.
std::string source_document(const SourceRow& row, const MappedSource& source);

struct SourceDocument {
  std::string place;  ///< `file:line`.
  std::string domain;
  SourceStatus status = SourceStatus::enabled;
  MappedSource source;  ///< With no mappings.
  std::map<std::string, std::string>
      fields;  ///< By an attribute's control, or by a "search by" option after that and a space.
};

/// Throws an `Error` with the file and line for any fault.
std::vector<SourceDocument> read_source_file(const std::string& path);

/// Stores it in the place of the source with its form or its page, or else as a new one. Its fields become corrections
/// where they differ from what `pack` makes of it; that may be null. Gives its id.
RowId import_source(Database& database, const SourceDocument& document, const Pack* pack);

}  // namespace trawl
