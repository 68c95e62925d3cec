#include "extract/records/wrapping.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text/ascii.h"
#include "extract/records/asides.h"

namespace trawl {
namespace {

/// Its first class, if no digit suggests that it is made anew for each page or record.
std::string_view class_of(const Document& page, NodeId node) {
  const auto classes = trim(page.attribute(node, "class"));
  const auto first = classes.substr(0, classes.find_first_of(" \n\t"));
  return first.find_first_of("0123456789/.[") == std::string_view::npos ? first : "";
}

std::string step_of(const Document& page, NodeId node, bool with_class) {
  const auto name = with_class ? class_of(page, node) : "";
  return std::string(page.name(node)).append(name.empty() ? "" : ".").append(name);
}

bool fits(const Document& page, NodeId node, std::string_view step) {
  const auto [tag, name] = cut(step, '.');
  if (page.name(node) != tag) return false;
  const auto classes = split(page.attribute(node, "class"), " \n\t");
  return name.empty() || std::find(classes.begin(), classes.end(), name) != classes.end();
}

}  // namespace

Wrapper wrapper_for(const Document& page, const std::vector<Stretch>& records) {
  constexpr int levels_with_class = 3;
  const NodeId first = records.front().first;
  if (page.tag(first) == Tag::text) return {};
  Wrapper wrapper{.siblings = 0};
  for (NodeId node = first; node < records.front().end; node = page.end(node)) {
    wrapper.siblings += page.tag(node) != Tag::text;
  }
  int level = 0;
  for (NodeId node = first; node != no_node && page.tag(node) != Tag::body && page.tag(node) != Tag::html;
       node = page.parent(node), ++level) {
    const auto is_shared = [&](Stretch record) {
      NodeId own = record.first;
      for (int up = 0; up < level && own > 0; ++up) own = page.parent(own);
      return class_of(page, own) == class_of(page, node);
    };
    wrapper.record.insert(
        0, step_of(page, node, level <= levels_with_class && std::all_of(records.begin(), records.end(), is_shared)) +
               (level > 0 ? "/" : ""));
  }
  return wrapper;
}

std::string place_of(const Document& page, const std::vector<Stretch>& records, const Column& column) {
  const auto& [index, piece] = column.cells.front();
  if (!piece.caption.empty()) return piece.caption + ':';
  const auto record = records[index];
  std::string path;
  for (NodeId node = page.parent(piece.nodes.first); record.holds(node); node = page.parent(node)) {
    const bool is_top = !record.holds(page.parent(node));
    const auto step = step_of(page, node, !is_top);
    int rank = 1;
    for (NodeId sibling = is_top ? record.first : page.parent(node) + 1; sibling < node; sibling = page.end(sibling)) {
      rank += page.tag(sibling) != Tag::text && step_of(page, sibling, !is_top) == step;
    }
    path.insert(0, fmt::format("{}{}{}", step, rank > 1 ? fmt::format("[{}]", rank) : "", path.empty() ? "" : "/"));
  }
  return path.empty() ? "." : path;
}

std::vector<Stretch> wrapped_records(const Document& page, const Wrapper& wrapper) {
  const auto steps = split(wrapper.record, "/");
  std::vector<Stretch> records;
  if (steps.empty()) return records;
  const Asides asides(page);
  for (NodeId node = 0; node < page.size(); ++node) {
    NodeId above = node;
    auto step = steps.rbegin();
    for (; step != steps.rend() && above > 0 && fits(page, above, *step); ++step) above = page.parent(above);
    if (step != steps.rend() || page.tag(above) != Tag::body || page.is_hidden(node) || asides.hold(node)) continue;
    // A row of headings is where the rows of data are.
    const NodeId cell = page.first_element(node);
    if (page.tag(node) == Tag::tr && cell != no_node && page.tag(cell) == Tag::th &&
        page.next_element(cell) != no_node && page.tag(page.next_element(cell)) == Tag::th) {
      continue;
    }
    NodeId last = node;
    for (int more = wrapper.siblings - 1; more > 0 && page.next_element(last) != no_node; --more) {
      last = page.next_element(last);
    }
    records.push_back({node, page.end(last)});
    node = page.end(last) - 1;
  }
  return records;
}

}  // namespace trawl
