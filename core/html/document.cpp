#include "core/html/document.h"

namespace trawl {

std::optional<Url> Document::resolve(std::string_view link) const {
  return base_ ? resolve_url(*base_, link, encoding_) : parse_url(link);
}

std::string_view Document::name(NodeId node) const { return tag(node) == Tag::other ? text(node) : name_of(tag(node)); }

NodeId Document::closest(NodeId node, Tag tag) const {
  while (node != no_node && nodes_[node].tag != tag) node = parent(node);
  return node;
}

NodeId Document::common_ancestor(NodeId a, NodeId b) const {
  while (!holds(a, b)) a = parent(a);
  return a;
}

std::optional<std::string_view> Document::find_attribute(NodeId node, std::string_view name) const {
  const auto [start, size] = nodes_[node].attributes;
  for (const auto& attribute : std::span(attributes_).subspan(start, size)) {
    if (view(attribute.name) == name) return view(attribute.value);
  }
  return std::nullopt;
}

}  // namespace trawl
