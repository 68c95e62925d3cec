#pragma once

#include "integrate/mediate/mediated_schema.h"

/// A mediated schema in OWL: a class for each of its attributes, and an individual for each attribute of a source.
/// docs/integrate.md says which edits count.
namespace trawl {

enum class RdfSyntax : std::uint8_t { xml, turtle };

std::string export_ontology(const MediatedSchema& schema, const std::string& domain, RdfSyntax syntax);

struct ImportedOntology {
  SchemaEdits edits;                 ///< The schema's own, and the file's.
  std::vector<std::string> changes;  ///< Each in a few words.
};

/// Throws an `Error` if `bytes` are no export of `domain`, or hold an edit that cannot be meant.
ImportedOntology import_ontology(const MediatedSchema& schema, const std::string& domain, std::string_view bytes,
                                 const std::string& file);

}  // namespace trawl
