#include "core/owl/graph.h"
#include "core/text/terminal.h"
#include "integrate/mediate/corrections.h"
#include "integrate/mediate/merged_options.h"
#include "integrate/mediate/ontology.h"
#include "integrate/mediate/ontology_terms.h"

namespace trawl {
namespace {

class Exporter {
 public:
  explicit Exporter(const std::string& domain) : ontology_("urn:trawl:" + domain) {
    link(ontology_, rdf::type, rdf::owl + "Ontology");
    say(ontology_, vocabulary::domain, domain);
  }

  std::string write(const MediatedSchema& schema, RdfSyntax syntax) && {
    for (const auto& attribute : schema.attributes()) {
      for (const auto& field : attribute.fields) say(ontology_, vocabulary::exported, field + '=' + attribute.name);
    }
    for (const auto& property : {vocabulary::domain, vocabulary::exported, vocabulary::field, vocabulary::source,
                                 vocabulary::url, vocabulary::label, vocabulary::control, vocabulary::choice,
                                 vocabulary::prefix + "type", vocabulary::prefix + "option", rdf::skos + "altLabel"}) {
      link(property, rdf::type, rdf::owl + "AnnotationProperty");
    }
    for (const auto& attribute : schema.attributes()) add_class(attribute);
    const Prefixes prefixes{{"", ontology_ + '#'}, {"rdf", rdf::syntax}, {"rdfs", rdf::schema},
                            {"owl", rdf::owl},     {"skos", rdf::skos},  {"trawl", vocabulary::prefix}};
    return syntax == RdfSyntax::xml ? write_rdf_xml(triples_, prefixes) : write_turtle(triples_, prefixes);
  }

 private:
  void link(const std::string& subject, const std::string& predicate, const std::string& object) {
    triples_.push_back({subject, predicate, object});
  }
  void say(const std::string& subject, const std::string& predicate, std::string_view text) {
    if (!text.empty()) triples_.push_back({subject, predicate, printable(text), true});
  }

  void add_class(const MediatedAttribute& attribute) {
    const auto own = ontology_ + '#' + attribute.name;
    link(own, rdf::type, rdf::owl + "Class");
    say(own, rdf::schema + "label", attribute.name);
    for (const auto& field : attribute.fields) say(own, vocabulary::field, field);
    say(own, vocabulary::prefix + "type", attribute.type());
    std::set<std::string> labels;
    for (const auto& member : attribute.members) labels.insert(member.attribute().label);
    for (const auto& label : labels) say(own, rdf::skos + "altLabel", label);
    for (const auto& option : merge_options(attribute)) say(own, vocabulary::prefix + "option", option.value);
    for (const auto& member : attribute.members) {
      const auto& label = member.attribute().label;
      const auto choice = slot_of(*member.source, *member.mapping).choice;
      const auto individual =
          fmt::format("{}#source-{}-{}", ontology_, member.source->id, member.mapping - member.source->mappings.data());
      link(individual, rdf::type, rdf::owl + "NamedIndividual");
      link(individual, rdf::type, own);
      say(individual, rdf::schema + "label",
          fmt::format("{} ({})", choice.empty() ? label : choice, member.source->input));
      say(individual, vocabulary::field, attribute.fields.front());
      say(individual, vocabulary::source, std::to_string(member.source->id));
      say(individual, vocabulary::url, member.source->input);
      say(individual, vocabulary::label, label);
      say(individual, vocabulary::control, member.attribute().main().key);
      say(individual, vocabulary::choice, choice);
    }
  }

  std::string ontology_;
  Triples triples_;
};

}  // namespace

std::string export_ontology(const MediatedSchema& schema, const std::string& domain, RdfSyntax syntax) {
  return Exporter(domain).write(schema, syntax);
}

}  // namespace trawl
