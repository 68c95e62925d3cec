#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/html/tag.h"
#include "core/url/url.h"

namespace trawl {

/// A node's place in document order. Its descendants are the ids up to its `end`.
using NodeId = std::uint32_t;
inline constexpr NodeId no_node = UINT32_MAX;

/// The nodes from `first` up to `end`.
struct Stretch {
  NodeId first = 0, end = 0;
  bool holds(NodeId node) const { return first <= node && node < end; }
};

/// Where the browser drew a node, in CSS pixels from the page's top left corner.
struct Box {
  float x = 0, y = 0, width = 0, height = 0;
};

/// Steps through nodes: to the next in document order, or over each one's descendants.
class Document;
struct NodeRange {
  struct Iterator {
    const Document* siblings_in;
    NodeId node;
    NodeId operator*() const { return node; }
    Iterator& operator++();
    bool operator!=(const Iterator& other) const { return node < other.node; }
  };
  Iterator first;
  NodeId last;
  Iterator begin() const { return first; }
  Iterator end() const { return {nullptr, last}; }
};

/// A page, from the parser or from the browser: elements and text in UTF-8, with node 0 as `<html>`.
/// It is immutable, and so safe to read from any thread. Views last as long as it stays where it is.
///
/// A rendered one also has boxes and true visibility, holds open shadow roots and same-origin frames in place of
/// their hosts' children, and shows each control's live state in its attributes.
class Document {
 public:
  /// Absent for a saved page that does not say where it is from.
  const std::optional<Url>& url() const { return url_; }
  /// The encoding that its forms and links use.
  const std::string& encoding() const { return encoding_; }
  bool is_rendered() const { return !boxes_.empty(); }

  /// A link's absolute URL, by the page's `<base>`.
  std::optional<Url> resolve(std::string_view link) const;

  NodeId size() const { return static_cast<NodeId>(nodes_.size()); }
  Tag tag(NodeId node) const { return nodes_[node].tag; }
  std::string_view name(NodeId node) const;
  NodeId parent(NodeId node) const { return nodes_[node].parent; }
  NodeId end(NodeId node) const { return nodes_[node].end; }
  /// A node holds itself.
  bool holds(NodeId outer, NodeId inner) const { return outer <= inner && inner < end(outer); }

  NodeRange all() const { return {{nullptr, 0}, size()}; }
  NodeRange descendants(NodeId node) const { return {{nullptr, node + 1}, end(node)}; }
  NodeRange children(NodeId node) const { return {{this, node + 1}, end(node)}; }

  /// These give `no_node` if there is none.
  NodeId first_element(NodeId parent) const { return element_from(parent + 1, end(parent)); }
  NodeId next_element(NodeId sibling) const {
    return sibling == 0 ? no_node : element_from(end(sibling), end(parent(sibling)));
  }
  /// Of those that have it, the nearest to `near`: each shadow root and frame has ids of its own.
  NodeId with_id(std::string_view id, NodeId near = 0) const;

  /// The nearest `tag` at or above `node`, or `no_node`.
  NodeId closest(NodeId node, Tag tag) const;
  NodeId common_ancestor(NodeId a, NodeId b) const;

  /// A text node's own characters.
  std::string_view text(NodeId node) const { return view(nodes_[node].text); }
  std::optional<std::string_view> find_attribute(NodeId node, std::string_view name) const;
  /// "" if it is absent.
  std::string_view attribute(NodeId node, std::string_view name) const {
    return find_attribute(node, name).value_or("");
  }
  bool has_attribute(NodeId node, std::string_view name) const { return find_attribute(node, name).has_value(); }

  /// Whether a reader cannot see it: by the browser's word, or else by its own and its ancestors' markup.
  bool is_hidden(NodeId node) const { return nodes_[node].hidden; }
  /// For a rendered document only.
  const Box& box(NodeId node) const { return boxes_[node]; }

  /// The form that the parser or the browser gave a control, which need not be its ancestor; or `no_node`.
  NodeId associated_form(NodeId control) const { return nodes_[control].form; }

 private:
  friend class DocumentBuilder;
  struct Span {
    std::uint32_t start = 0, size = 0;
  };
  struct Attribute {
    Span name, value;
  };
  struct Node {
    NodeId parent = no_node, end = 0, form = no_node;
    Span text;  // For `Tag::other`, its name.
    Span attributes;
    Tag tag = Tag::text;
    bool hidden = false;
  };
  NodeId element_from(NodeId node, NodeId last) const;
  std::string_view view(Span span) const { return {characters_.data() + span.start, span.size}; }

  std::optional<Url> url_, base_;
  std::string encoding_;
  std::string characters_;
  std::vector<Node> nodes_;
  std::vector<Attribute> attributes_;
  std::vector<Box> boxes_;
  std::vector<std::pair<std::size_t, NodeId>> ids_;  // By their hashes, in order.
};

inline NodeRange::Iterator& NodeRange::Iterator::operator++() {
  node = siblings_in ? siblings_in->end(node) : node + 1;
  return *this;
}

}  // namespace trawl
