#include <re2/re2.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>
#include <utility>

#include "core/base/error.h"
#include "core/owl/graph.h"
#include "core/text/ascii.h"

/// https://www.w3.org/TR/rdf-syntax-grammar/
namespace trawl {
namespace {

/// Older editors abbreviate IRIs as entities, which pugixml leaves alone. One entity is never expanded inside another.
class Entities {
 public:
  explicit Entities(std::string_view doctype) {
    static const RE2 declaration(R"re(<!ENTITY\s+([\w.-]+)\s+["']([^"']{0,500})["'])re");
    re2::StringPiece rest(doctype);
    for (std::string name, value; RE2::FindAndConsume(&rest, declaration, &name, &value);) values_['&' + name] = value;
  }

  std::string expand(std::string_view text) const {
    const auto [name, rest] = cut(text, ';');
    const auto found = values_.find(name);
    return found == values_.end() ? std::string(text) : found->second + std::string(rest);
  }

 private:
  std::map<std::string, std::string, std::less<>> values_;
};

class Reader {
 public:
  Reader(const std::string& file, std::string_view doctype) : file_(file), entities_(doctype) {}

  Triples read(pugi::xml_node root) && {
    if (name_of(root, root.name()) != rdf::syntax + "RDF") {
      throw Error("{} is XML, but not RDF/XML; save it as that, or as Turtle", file_);
    }
    for (const auto node : root.children()) {
      if (node.type() == pugi::node_element) read_node(node, 0);
    }
    return std::move(triples_);
  }

 private:
  std::string inherited(pugi::xml_node node, const std::string& attribute) const {
    while (node && !node.attribute(attribute.c_str())) node = node.parent();
    return entities_.expand(node.attribute(attribute.c_str()).value());
  }

  std::string name_of(pugi::xml_node node, std::string_view qualified) const {
    const auto [prefix, local] = cut(qualified, ':');
    return local.empty() ? inherited(node, "xmlns").append(prefix)
                         : inherited(node, "xmlns:" + std::string(prefix)).append(local);
  }

  std::string resolve(pugi::xml_node node, const std::string& reference) const {
    if (contains(reference, ":")) return reference;
    const auto base = inherited(node, "xml:base");
    return (reference.empty() || reference.front() == '#' ? std::string(cut(base, '#').first)
                                                          : base.substr(0, base.rfind('/') + 1)) +
           reference;
  }

  std::string blank() { return fmt::format("_:#{}", ++blanks_); }

  /// The attributes of the RDF vocabulary by their local names; and "" for the others, which are properties.
  std::multimap<std::string, pugi::xml_attribute> attributes_of(pugi::xml_node node) const {
    std::multimap<std::string, pugi::xml_attribute> attributes;
    for (const auto attribute : node.attributes()) {
      if (std::string_view(attribute.name()).starts_with("xml")) continue;
      const auto name = name_of(node, attribute.name());
      attributes.emplace(name.starts_with(rdf::syntax) ? name.substr(rdf::syntax.size()) : "", attribute);
    }
    return attributes;
  }

  /// What `node` names by `key` or by `nodeID`; or "".
  std::string reference_of(pugi::xml_node node, std::string_view key) const {
    for (const auto& [name, attribute] : attributes_of(node)) {
      const auto value = entities_.expand(attribute.value());
      if (name == "nodeID") return "_:" + value;
      if (name == key || (name == "ID" && key == "about")) return resolve(node, name == "ID" ? '#' + value : value);
    }
    return "";
  }

  std::string read_node(pugi::xml_node node, int depth) {
    auto subject = reference_of(node, "about");
    if (subject.empty()) subject = blank();
    if (const auto type = name_of(node, node.name()); type != rdf::syntax + "Description") {
      triples_.push_back({subject, rdf::type, type});
    }
    for (const auto& [name, attribute] : attributes_of(node)) {
      if (name.empty()) triples_.push_back({subject, name_of(node, attribute.name()), attribute.value(), true});
    }
    read_properties(node, subject, depth);
    return subject;
  }

  void read_properties(pugi::xml_node node, const std::string& subject, int depth) {
    constexpr int deepest = 100;
    if (depth > deepest) throw Error("{}: its descriptions are nested more than {} deep", file_, deepest);
    for (const auto property : node.children()) {
      if (property.type() != pugi::node_element) continue;
      const auto attributes = attributes_of(property);
      const std::string_view parse_type =
          attributes.contains("parseType") ? attributes.find("parseType")->second.value() : "";
      const auto inner = property.find_child([](pugi::xml_node child) { return child.type() == pugi::node_element; });
      Triple triple{subject, name_of(property, property.name()), reference_of(property, "resource")};
      if (parse_type == "Resource") {
        read_properties(property, triple.object = blank(), depth + 1);
      } else if (parse_type == "Collection") {
        triple.object = read_collection(property, depth + 1);
      } else if (inner && parse_type.empty()) {
        triple.object = read_node(inner, depth + 1);
      } else if (triple.object.empty()) {
        triple.object = property.text().get();
        triple.is_literal = true;
      }
      triples_.push_back(std::move(triple));
    }
  }

  std::string read_collection(pugi::xml_node property, int depth) {
    auto rest = rdf::syntax + "nil";
    for (auto item = property.last_child(); item; item = item.previous_sibling()) {
      if (item.type() != pugi::node_element) continue;
      auto first = read_node(item, depth);
      const auto cell = blank();
      triples_.push_back({cell, rdf::syntax + "first", std::move(first)});
      triples_.push_back({cell, rdf::syntax + "rest", std::exchange(rest, cell)});
    }
    return rest;
  }

  const std::string& file_;
  Entities entities_;
  Triples triples_;
  long blanks_ = 0;
};

}  // namespace

Triples read_rdf_xml(const std::string& text, const std::string& file) {
  pugi::xml_document document;
  const auto result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
  if (!result) {
    throw Error("{}:{}: this is not valid XML: {}", file,
                std::count(text.begin(), text.begin() + std::min(result.offset, std::ssize(text)), '\n') + 1,
                result.description());
  }
  const auto doctype = document.find_child([](pugi::xml_node node) { return node.type() == pugi::node_doctype; });
  return Reader(file, doctype.value()).read(document.document_element());
}

std::string write_rdf_xml(const Triples& triples, const Prefixes& prefixes) {
  pugi::xml_document document;
  auto root = document.append_child("rdf:RDF");
  for (const auto& [name, iri] : prefixes) {
    root.append_attribute((name.empty() ? "xmlns" : "xmlns:" + name).c_str()) = iri.c_str();
  }
  pugi::xml_node description;
  for (const auto& triple : triples) {
    if (triple.subject != description.attribute("rdf:about").value()) {
      description = root.append_child("rdf:Description");
      description.append_attribute("rdf:about") = triple.subject.c_str();
    }
    const auto prefix = std::find_if(prefixes.begin(), prefixes.end(),
                                     [&](auto& own) { return triple.predicate.starts_with(own.second); });
    auto property =
        description.append_child((prefix->first + ':' + triple.predicate.substr(prefix->second.size())).c_str());
    if (triple.is_literal) {
      property.text() = triple.object.c_str();
    } else {
      property.append_attribute("rdf:resource") = triple.object.c_str();
    }
  }
  std::ostringstream out;
  document.save(out, "  ");
  return out.str();
}

}  // namespace trawl
