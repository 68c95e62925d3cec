#pragma once

#include <string>

/// The annotations by which an exported ontology is recognised, whatever an editor does to its IRIs.
namespace trawl::vocabulary {

inline const std::string prefix = "urn:trawl:vocabulary#";

/// Of the ontology: its domain, and each `FIELD=NAME` as it was exported.
inline const std::string domain = "urn:trawl:vocabulary#domain", exported = "urn:trawl:vocabulary#exported";
/// Of a class: the fields that it stands for. Of an individual: the one that it had.
inline const std::string field = "urn:trawl:vocabulary#field";
/// Of an individual, as in a `Correction`.
inline const std::string source = "urn:trawl:vocabulary#source", url = "urn:trawl:vocabulary#url",
                         label = "urn:trawl:vocabulary#siteLabel", control = "urn:trawl:vocabulary#control",
                         choice = "urn:trawl:vocabulary#choice";

}  // namespace trawl::vocabulary
