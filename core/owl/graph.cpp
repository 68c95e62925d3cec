#include "core/owl/graph.h"

#include <re2/re2.h>

#include "core/base/error.h"
#include "core/text/ascii.h"
#include "core/text/encoding.h"

namespace trawl {
namespace {

const std::vector<std::string> nothing;

}  // namespace

Triples read_rdf(std::string_view bytes, const std::string& file) {
  // Turtle may begin with `<` too, but then with an IRI, which has no space.
  static const RE2 xml(R"(^\s*<(?:[?!]|[\w:]+\s))");
  const auto text = decode_text_file(bytes);
  if (trim(text).empty()) throw Error("{} is empty", file);
  return RE2::PartialMatch(text, xml) ? read_rdf_xml(text, file) : read_turtle(text, file);
}

Graph::Graph(const Triples& triples) {
  for (const auto& triple : triples) {
    by_subject_[{triple.subject, triple.predicate}].push_back(triple.object);
    by_object_[{triple.predicate, triple.object}].push_back(triple.subject);
  }
}

const std::vector<std::string>& Graph::objects(const std::string& subject, const std::string& predicate) const {
  const auto found = by_subject_.find({subject, predicate});
  return found == by_subject_.end() ? nothing : found->second;
}

const std::vector<std::string>& Graph::subjects(const std::string& predicate, const std::string& object) const {
  const auto found = by_object_.find({predicate, object});
  return found == by_object_.end() ? nothing : found->second;
}

}  // namespace trawl
