#pragma once

#include "core/base/error.h"
#include "core/html/document.h"

namespace trawl {

inline constexpr std::size_t deepest_nesting = 2048;
inline constexpr std::size_t most_nodes = 2'000'000;

/// A page is past one of the limits above, or is no page at all.
class UnreadablePage : public Error {
 public:
  using Error::Error;
};

/// Throws `UnreadablePage` if `depth` or `nodes` is past its limit.
void check_page_limits(std::size_t depth, std::size_t nodes);

/// Makes a `Document` from nodes given in document order.
class DocumentBuilder {
 public:
  DocumentBuilder(std::optional<Url> url, std::string encoding);

  /// Attributes follow at once, then the children, then `close`.
  NodeId open(std::string_view name);
  void add_attribute(std::string_view name, std::string_view value);
  void close();
  NodeId add_text(std::string_view text);

  void associate_form(NodeId control, NodeId form) { page_.nodes_[control].form = form; }
  /// The browser gives this for every node, in order.
  void place(const Box& box, bool hidden);

  Document finish() &&;

 private:
  NodeId add(Tag tag, std::string_view text);
  Document::Span keep(std::string_view text);

  Document page_;
  std::vector<NodeId> open_;
};

}  // namespace trawl
