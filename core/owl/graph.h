#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

/// RDF, as ontology editors save it.
namespace trawl {

namespace rdf {
inline const std::string syntax = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
inline const std::string schema = "http://www.w3.org/2000/01/rdf-schema#";
inline const std::string owl = "http://www.w3.org/2002/07/owl#";
inline const std::string skos = "http://www.w3.org/2004/02/skos/core#";
inline const std::string type = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type";
}  // namespace rdf

/// Subjects and objects are whole IRIs, or `_:name` for blank nodes. A literal's language and datatype are dropped.
struct Triple {
  std::string subject, predicate, object;
  bool is_literal = false;
};

using Triples = std::vector<Triple>;
using Prefixes = std::map<std::string, std::string>;

/// Reads RDF/XML or Turtle, whichever `bytes` are. Nothing is fetched. Throws an `Error` with the file and line.
Triples read_rdf(std::string_view bytes, const std::string& file);

Triples read_turtle(const std::string& text, const std::string& file);
Triples read_rdf_xml(const std::string& text, const std::string& file);

/// The triples of one subject have to stand together, and each predicate has to begin with one of `prefixes`.
std::string write_turtle(const Triples& triples, const Prefixes& prefixes);
std::string write_rdf_xml(const Triples& triples, const Prefixes& prefixes);

class Graph {
 public:
  explicit Graph(const Triples& triples);

  const std::vector<std::string>& objects(const std::string& subject, const std::string& predicate) const;
  const std::vector<std::string>& subjects(const std::string& predicate, const std::string& object) const;

 private:
  using Index = std::map<std::pair<std::string, std::string>, std::vector<std::string>>;
  Index by_subject_, by_object_;
};

}  // namespace trawl
