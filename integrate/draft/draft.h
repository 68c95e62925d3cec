#pragma once

#include "classify/sources/classifier.h"
#include "integrate/draft/example_site.h"

namespace trawl {

struct DraftField {
  std::string name;
  std::string like;  ///< A shared field; or "".
  FieldType type = FieldType::text;
  std::vector<std::string> labels;
  std::vector<std::string> values;  ///< For a list.
  std::string pattern, pattern_example;
  bool is_shown = false;  ///< In some site's records.
};

/// A pack as far as example sites tell of it.
struct Draft {
  std::string name, example;
  std::vector<std::string> keywords, seeds;
  std::vector<DraftField> fields;  ///< The records' title first.
};

/// The fields are the sites' attributes, matched to each other, and the named columns of their results.
Draft draft_pack(const std::string& name, const std::vector<ExampleSite>& sites, const Classifier& classifier);

std::string to_yaml(const Draft& draft);

}  // namespace trawl
