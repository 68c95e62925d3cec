#include <algorithm>

#include "core/base/error.h"
#include "core/owl/graph.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "core/url/percent.h"
#include "integrate/mediate/corrections.h"
#include "integrate/mediate/ontology.h"
#include "integrate/mediate/ontology_terms.h"

namespace trawl {
namespace {

class Importer {
 public:
  Importer(const MediatedSchema& schema, const Triples& triples, const std::string& file)
      : schema_(schema), graph_(triples), file_(file), result_{schema.edits()} {}

  ImportedOntology read(const std::string& domain) && {
    const auto& ontologies = graph_.subjects(vocabulary::domain, domain);
    if (ontologies.empty()) throw Error("{} is no ontology of {} from `trawl integrate --export`", file_, domain);
    for (const auto& entry : graph_.objects(ontologies.front(), vocabulary::exported)) {
      const auto [field, name] = cut(entry, '=');
      exported_[std::string(field)] = name;
      exported_names_.emplace(name);
    }
    for (const auto& own : graph_.subjects(rdf::type, rdf::owl + "Class")) {
      if (!own.starts_with("_:") && text(own, rdf::owl + "deprecated") != "true") classes_.insert(own);
    }
    read_classes();
    for (const auto& individual : graph_.subjects(rdf::type, rdf::owl + "NamedIndividual")) read_individual(individual);
    return std::move(result_);
  }

 private:
  std::string text(const std::string& subject, const std::string& predicate) const {
    const auto& objects = graph_.objects(subject, predicate);
    return objects.empty() ? "" : objects.front();
  }

  /// Whichever of its label and the end of its IRI the user has changed.
  std::string own_name(const std::string& own) const {
    std::vector<std::string> names;
    const auto was_own = [&](const std::string& name) {
      const auto& fields = graph_.objects(own, vocabulary::field);
      return name.empty() || std::any_of(fields.begin(), fields.end(), [&](auto& field) {
               return exported_.contains(field) && field_name_of(exported_.at(field)) == name;
             });
    };
    for (const auto& label : graph_.objects(own, rdf::schema + "label")) {
      names.push_back(field_name_of(split_identifier(label)));
    }
    // A label that is added beside the old one is a translation.
    if (std::any_of(names.begin(), names.end(), was_own)) names.clear();
    names.push_back(field_name_of(split_identifier(percent_decode(own.substr(own.find_last_of("#/") + 1)))));
    const auto changed = std::find_if_not(names.begin(), names.end(), was_own);
    const auto name = changed == names.end() ? names.back() : *changed;
    const auto same = std::find_if(exported_names_.begin(), exported_names_.end(),
                                   [&](auto& old) { return field_name_of(old) == name; });
    if (name.empty() || name == "none" || name == "auto") {
      throw Error("{}: the class {} needs another name", file_, own);
    }
    return same == exported_names_.end() ? name : *same;
  }

  /// Equivalent classes are one attribute. A new name wins, and then the pack's own, and then that of the class which
  /// the axiom points to.
  void name_classes() {
    for (const auto& own : classes_) {
      if (names_.contains(own)) continue;
      std::vector<std::string> equals{own};
      std::set<std::string> seen{own};
      for (std::size_t next = 0; next < equals.size(); ++next) {
        for (const auto* others : {&graph_.objects(equals[next], rdf::owl + "equivalentClass"),
                                   &graph_.subjects(rdf::owl + "equivalentClass", equals[next])}) {
          std::copy_if(others->begin(), others->end(), std::back_inserter(equals),
                       [&](auto& other) { return classes_.contains(other) && seen.insert(other).second; });
        }
      }
      const auto merit = [&](const std::string& one) {
        const auto name = own_name(one);
        return std::tuple(!exported_names_.contains(name), schema_.pack()->field(name) != nullptr,
                          graph_.subjects(rdf::owl + "equivalentClass", one).size());
      };
      const auto name = own_name(
          *std::max_element(equals.begin(), equals.end(), [&](auto& a, auto& b) { return merit(a) < merit(b); }));
      for (const auto& one : equals) names_[one] = name;
    }
  }

  void read_classes() {
    name_classes();
    for (const auto& entry : exported_) new_names_[entry.first] = "";
    for (const auto& [own, name] : names_) {
      for (const auto& field : graph_.objects(own, vocabulary::field)) new_names_[field] = name;
    }
    // An editor that merges one class into another may drop its annotations, but takes its individuals along.
    for (const auto& individual : graph_.subjects(rdf::type, rdf::owl + "NamedIndividual")) {
      const auto field = new_names_.find(text(individual, vocabulary::field));
      if (field != new_names_.end() && field->second.empty()) field->second = name_of_class_of(individual);
    }
    for (const auto& [field, name] : new_names_) {
      auto& names = result_.edits.names;
      const auto present = names.contains(field) ? names.at(field) : field;
      if (name == present) continue;
      const auto sharing = std::count_if(new_names_.begin(), new_names_.end(),
                                         [&](auto& entry) { return entry.second == new_names_.at(field); });
      result_.changes.push_back(
          name.empty()
              ? present + " is removed"
              : fmt::format("{} is {} {}", present.empty() ? field : present,
                            sharing > 1 || (name != field && schema_.pack()->field(name)) ? "merged into" : "now",
                            name));
      names[field] = name;
      if (name == field) names.erase(field);
      pin_members(field);
    }
  }

  /// A cluster's name follows its members' labels, so it would otherwise change as sources come and go.
  void pin_members(const std::string& field) {
    for (const auto& attribute : schema_.attributes()) {
      if (attribute.field || attribute.fields != std::vector{field}) continue;
      for (const auto& [source, mapping] : attribute.members) {
        correct(result_.edits, *source, slot_of(*source, *mapping), field);
      }
    }
  }

  /// Of several, one that it was not exported with.
  std::string name_of_class_of(const std::string& individual) const {
    const auto had = new_names_.find(text(individual, vocabulary::field));
    std::string name;
    for (const auto& own : graph_.objects(individual, rdf::type)) {
      if (names_.contains(own) && (name.empty() || had == new_names_.end() || names_.at(own) != had->second)) {
        name = names_.at(own);
      }
    }
    return name;
  }

  void read_individual(const std::string& individual) {
    const auto had = new_names_.find(text(individual, vocabulary::field));
    const auto name = name_of_class_of(individual);
    if (had == new_names_.end() || name == had->second) return;
    const auto holder =
        std::find_if(new_names_.begin(), new_names_.end(), [&](auto& entry) { return entry.second == name; });
    const Correction moved{0,
                           text(individual, vocabulary::url),
                           text(individual, vocabulary::label),
                           text(individual, vocabulary::control),
                           text(individual, vocabulary::choice),
                           name.empty() || holder == new_names_.end() ? name : holder->first};
    for (const auto& source : schema_.sources()) {
      const auto slot = slot_for(moved, source);
      if (!slot) continue;
      const auto is_so = [&](const Mapping& mapping) {
        return slot_of(source, mapping) == *slot && mapping.field == moved.field;
      };
      if (std::any_of(source.mappings.begin(), source.mappings.end(), is_so)) continue;
      correct(result_.edits, source, *slot, moved.field);
      result_.changes.push_back(
          fmt::format("\"{}\" of source {} is now {}", moved.label, source.id, name.empty() ? "none" : name));
    }
  }

  const MediatedSchema& schema_;
  Graph graph_;
  const std::string& file_;
  ImportedOntology result_;
  std::map<std::string, std::string> exported_, new_names_;  // By field.
  std::set<std::string> exported_names_, classes_;
  std::map<std::string, std::string> names_;  // By class.
};

}  // namespace

ImportedOntology import_ontology(const MediatedSchema& schema, const std::string& domain, std::string_view bytes,
                                 const std::string& file) {
  return Importer(schema, read_rdf(bytes, file), file).read(domain);
}

}  // namespace trawl
