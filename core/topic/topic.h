#pragma once

#include <string>
#include <vector>

#include "core/url/url.h"

/// What a crawl is after, as an ontology. docs/crawl.md describes the file.
namespace trawl {

struct Concept {
  std::string name;
  std::vector<std::string> words;                       ///< Its synonyms, in any language; the usual one first.
  std::vector<std::size_t> broader, narrower, related;  ///< Places in `concepts`. An instance is narrower.
};

struct Topic {
  std::string name;
  std::vector<Concept> concepts;
  std::vector<std::size_t> roots;         ///< The concepts that it is about.
  std::vector<std::string> ambiguous;     ///< Words that count only beside clear ones.
  std::vector<std::string> other_senses;  ///< Phrases that show that those mean something else.
  std::vector<Url> seeds;

  std::size_t add(std::string concept_name, std::vector<std::string> words);
  void narrow(std::size_t broad, std::size_t narrow);
  void relate(std::size_t first, std::size_t second);
};

/// For each concept, from 0 to 1, by its distance from the nearest of `starts`. With `only_narrower`, no other
/// relation is followed.
std::vector<double> concept_weights(const Topic& topic, const std::vector<std::size_t>& starts,
                                    bool only_narrower = false);

/// Makes it about the concepts with these names or words. Throws a `UsageError` if there is none such.
void centre_on(Topic& topic, const std::vector<std::string>& names);

/// Phrases between commas, or else words.
Topic topic_of_keywords(std::string_view keywords);

}  // namespace trawl
