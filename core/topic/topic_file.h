#pragma once

#include "core/topic/topic.h"

namespace trawl {

/// A shipped topic or domain by name; or else the path of a topic pack, a domain's pack, or an ontology in RDF/XML or
/// Turtle. Throws an `Error` that names the file.
Topic load_topic(const std::string& name_or_path);

std::vector<std::string> shipped_topics();

/// Whether `load_topic` would take it for a domain's pack.
bool names_pack(const std::string& name_or_path);

Topic parse_topic(std::string_view yaml, const std::string& file);
std::string to_yaml(const Topic& topic);

/// Reads OWL classes and individuals, and SKOS concepts. It is about the top concept that has most under it.
Topic topic_of_ontology(std::string_view bytes, const std::string& file);

}  // namespace trawl
