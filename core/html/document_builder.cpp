#include "core/html/document_builder.h"

#include <algorithm>

#include "core/text/ascii.h"

namespace trawl {
namespace {

bool hidden_by_markup(const Document& page, NodeId node) {
  using enum Tag;
  const Tag tag = page.tag(node);
  if (tag == head || tag == script || tag == style || tag == template_ || tag == datalist || tag == title) return true;
  // What stands inside a frame's tags shows only in browsers without frames.
  if (node > 0 && page.tag(page.parent(node)) == iframe) return true;
  if (tag == text) return false;
  if (page.has_attribute(node, "hidden") || page.name(node) == "noframes") return true;
  auto css = to_lower(page.attribute(node, "style"));
  std::erase(css, ' ');
  return contains(css, "display:none") || contains(css, "visibility:hidden");
}

}  // namespace

void check_page_limits(std::size_t depth, std::size_t nodes) {
  if (depth > deepest_nesting) throw UnreadablePage("its elements nest deeper than the limit of {}", deepest_nesting);
  if (nodes > most_nodes) throw UnreadablePage("it has more nodes than the limit of {}", most_nodes);
}

DocumentBuilder::DocumentBuilder(std::optional<Url> url, std::string encoding) {
  page_.base_ = page_.url_ = std::move(url);
  page_.encoding_ = std::move(encoding);
}

Document::Span DocumentBuilder::keep(std::string_view text) {
  const auto start = page_.characters_.size();
  page_.characters_ += text;
  return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(text.size())};
}

NodeId DocumentBuilder::add(Tag tag, std::string_view text) {
  const NodeId node = page_.size();
  check_page_limits(open_.size(), node);
  if (open_.empty() && (node > 0 || tag == Tag::text)) throw UnreadablePage("it has no single root element");
  page_.nodes_.push_back({.parent = open_.empty() ? no_node : open_.back(),
                          .end = node + 1,
                          .text = keep(text),
                          .attributes = {static_cast<std::uint32_t>(page_.attributes_.size()), 0},
                          .tag = tag});
  return node;
}

NodeId DocumentBuilder::open(std::string_view name) {
  const Tag tag = tag_named(name);
  return open_.emplace_back(add(tag, tag == Tag::other ? name : ""));
}

void DocumentBuilder::add_attribute(std::string_view name, std::string_view value) {
  page_.attributes_.push_back({keep(name), keep(value)});
  ++page_.nodes_.back().attributes.size;
  if (name == "id" && !value.empty()) page_.ids_.emplace_back(std::hash<std::string_view>()(value), page_.size() - 1);
}

void DocumentBuilder::close() {
  page_.nodes_[open_.back()].end = page_.size();
  open_.pop_back();
}

NodeId DocumentBuilder::add_text(std::string_view text) { return add(Tag::text, text); }

void DocumentBuilder::place(const Box& box, bool hidden) {
  page_.boxes_.push_back(box);
  page_.nodes_.back().hidden = hidden;
}

Document DocumentBuilder::finish() && {
  if (page_.nodes_.empty()) open("html");
  while (!open_.empty()) close();
  std::sort(page_.ids_.begin(), page_.ids_.end());
  bool has_base = false;
  for (const NodeId node : page_.all()) {
    // A page that hides its whole body means to show it by script.
    if (!page_.is_rendered() && node > 0 && page_.tag(node) != Tag::body) {
      page_.nodes_[node].hidden = page_.is_hidden(page_.parent(node)) || hidden_by_markup(page_, node);
    }
    if (!has_base && page_.tag(node) == Tag::base && page_.has_attribute(node, "href")) {
      has_base = true;
      if (auto base = page_.resolve(page_.attribute(node, "href"))) page_.base_ = std::move(base);
    }
  }
  if (!page_.url_) page_.url_ = page_.base_;
  return std::move(page_);
}

}  // namespace trawl
