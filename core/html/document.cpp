#include "core/html/document.h"

#include <algorithm>

namespace trawl {

std::optional<Url> Document::resolve(std::string_view link) const {
  return base_ ? resolve_url(*base_, link, encoding_) : parse_url(link);
}

std::string_view Document::name(NodeId node) const { return tag(node) == Tag::other ? text(node) : name_of(tag(node)); }

NodeId Document::closest(NodeId node, Tag tag) const {
  while (node != no_node && nodes_[node].tag != tag) node = parent(node);
  return node;
}

NodeId Document::element_from(NodeId node, NodeId last) const {
  while (node < last && tag(node) == Tag::text) ++node;
  return node < last ? node : no_node;
}

NodeId Document::with_id(std::string_view id, NodeId near) const {
  const auto hash = std::hash<std::string_view>()(id);
  const auto after = std::lower_bound(ids_.begin(), ids_.end(), std::pair(hash, near));
  const auto node_at = [&](auto entry) {
    return entry->first == hash && attribute(entry->second, "id") == id ? entry->second : no_node;
  };
  const NodeId later = after == ids_.end() ? no_node : node_at(after);
  const NodeId earlier = after == ids_.begin() ? no_node : node_at(after - 1);
  if (earlier == no_node || later == no_node) return std::min(earlier, later);
  return common_ancestor(earlier, near) > common_ancestor(near, later) ? earlier : later;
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
