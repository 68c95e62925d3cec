#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "core/base/error.h"
#include "core/owl/graph.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "core/topic/topic_file.h"
#include "core/url/percent.h"

namespace trawl {
namespace {

std::string_view local_name(std::string_view iri) { return iri.substr(iri.find_last_of("#/:") + 1); }

bool is_any(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

class OntologyReader {
 public:
  explicit OntologyReader(const Triples& triples) : triples_(triples), graph_(triples) {}

  Topic read() && {
    for (const auto& triple : triples_) note_synonymy(triple);
    for (const auto& triple : triples_) add_concepts(triple);
    for (const auto* kind : {"prefLabel", "label"}) {
      for (const auto& triple : triples_) {
        if (local_name(triple.predicate) == kind) add_word(triple);
      }
    }
    for (const auto& triple : triples_) {
      const auto name = to_lower(local_name(triple.predicate));
      if (is_any(name, {"altlabel", "hiddenlabel"}) || contains(name, "synonym")) add_word(triple);
      if (!triple.is_literal) add_relation(triple);
    }
    name_concepts();
    return std::move(topic_);
  }

 private:
  /// A part of RDF's and OWL's own vocabulary, or a node with no name.
  static bool is_structure(const std::string& iri) {
    return iri.starts_with("_:") || iri.starts_with("http://www.w3.org/");
  }

  const std::string& leader(const std::string& iri) const {
    const std::string* own = &iri;
    while (same_as_.contains(*own)) own = &same_as_.at(*own);
    return *own;
  }

  std::optional<std::size_t> find(const std::string& iri) const {
    const auto found = places_.find(leader(iri));
    return found == places_.end() ? std::nullopt : std::optional(found->second);
  }

  void add(const std::string& iri) {
    if (is_structure(iri)) return;
    if (!find(iri)) places_[leader(iri)] = topic_.add("", {});
    iris_.insert(iri);
  }

  void note_synonymy(const Triple& triple) {
    if (is_any(local_name(triple.predicate), {"equivalentClass", "sameAs", "exactMatch"}) && !triple.is_literal &&
        !is_structure(triple.subject) && !is_structure(triple.object) &&
        leader(triple.subject) != leader(triple.object)) {
      same_as_[std::string(leader(triple.object))] = std::string(leader(triple.subject));
    }
  }

  void add_concepts(const Triple& triple) {
    const auto name = local_name(triple.predicate);
    if (triple.is_literal) return;
    const bool is_typing = triple.predicate == rdf::type;
    if (is_typing && is_any(local_name(triple.object), {"Class", "Concept", "NamedIndividual"})) add(triple.subject);
    if ((is_typing && !is_structure(triple.object)) || is_any(name, {"subClassOf", "broader", "narrower"})) {
      add(triple.subject);
      add(triple.object);
    }
  }

  void add_word(const Triple& triple) {
    const auto place = find(triple.subject);
    if (!place || !triple.is_literal || words(triple.object).empty()) return;
    topic_.concepts[*place].words.push_back(collapse_space(triple.object));
    // Beside a Chinese label, `:Pizza` is still its English name; but `:C0042` is none.
    if (!has_chinese(triple.object) || std::ranges::any_of(local_name(triple.subject), is_digit)) {
      labelled_.insert(triple.subject);
    }
  }

  void relate(std::optional<std::size_t> own, const std::string& other) {
    if (own && find(other)) topic_.relate(*own, *find(other));
  }

  void add_relation(const Triple& triple) {
    const auto name = local_name(triple.predicate);
    const auto own = find(triple.subject);
    const auto other = find(triple.object);
    if (triple.predicate == rdf::schema + "domain") {
      for (const auto& range : graph_.objects(triple.subject, rdf::schema + "range")) relate(other, range);
    } else if (own && !other) {
      // "A pizza that has no meat" is a kind of pizza.
      std::set<std::string> seen;
      for (auto list = graph_.objects(triple.object, rdf::owl + "intersectionOf");
           !list.empty() && seen.insert(list.front()).second;
           list = graph_.objects(list.front(), rdf::syntax + "rest")) {
        for (const auto& member : graph_.objects(list.front(), rdf::syntax + "first")) {
          if (find(member)) topic_.narrow(*find(member), *own);
        }
      }
      for (const auto* limit : {"someValuesFrom", "allValuesFrom", "hasValue", "onClass"}) {
        for (const auto& filler : graph_.objects(triple.object, rdf::owl + limit)) relate(own, filler);
      }
    } else if (own && is_any(name, {"subClassOf", "broader", "type"})) {
      topic_.narrow(*other, *own);
      if (name == "type") instances_.insert(*own);
    } else if (own && name == "narrower") {
      topic_.narrow(*own, *other);
    } else if (name != "disjointWith" && name != "differentFrom") {
      relate(own, triple.object);
    }
  }

  void name_concepts() {
    for (const auto& iri : iris_) {
      if (labelled_.contains(iri)) continue;
      topic_.concepts[*find(iri)].words.push_back(
          collapse_space(replace_all(split_identifier(percent_decode(local_name(iri))), "_", " ")));
    }
    for (auto& own : topic_.concepts) own.name = own.words.front();
    // A thing is often named after another: an Eagle, a Mustang.
    for (const auto place : instances_) {
      for (const auto& word : topic_.concepts[place].words) {
        if (std::ranges::all_of(word, is_letter)) topic_.ambiguous.push_back(word);
      }
    }
  }

  const Triples& triples_;
  Graph graph_;
  Topic topic_;
  std::map<std::string, std::size_t> places_;
  std::map<std::string, std::string> same_as_;
  std::set<std::string> iris_, labelled_;
  std::set<std::size_t> instances_;
};

/// Counts what is under `place` and is not `seen` yet.
std::size_t size_under(const Topic& topic, std::size_t place, std::vector<bool>& seen) {
  std::size_t size = 0;
  for (std::vector waiting{place}; !waiting.empty();) {
    const auto own = waiting.back();
    waiting.pop_back();
    if (seen[own]) continue;
    seen[own] = true;
    ++size;
    waiting.insert(waiting.end(), topic.concepts[own].narrower.begin(), topic.concepts[own].narrower.end());
  }
  return size;
}

}  // namespace

Topic topic_of_ontology(std::string_view bytes, const std::string& file) {
  const auto triples = read_rdf(bytes, file);
  auto topic = OntologyReader(triples).read();
  if (topic.concepts.empty()) throw Error("{} has no OWL class or SKOS concept; save it as RDF/XML or Turtle", file);
  topic.name = std::filesystem::path(file).stem().string();
  std::vector<bool> seen(topic.concepts.size());
  std::size_t largest = 0;
  for (std::size_t place = 0; place < topic.concepts.size(); ++place) {
    const auto size = topic.concepts[place].broader.empty() ? size_under(topic, place, seen) : 0;
    if (size > largest) topic.roots.clear();
    if (size >= largest) topic.roots.push_back(place);
    largest = std::max(largest, size);
  }
  return topic;
}

}  // namespace trawl
