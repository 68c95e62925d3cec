#include "extract/schema/captions.h"

#include <algorithm>

#include "core/html/page_text.h"
#include "core/html/widgets.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/schema/wording.h"

namespace trawl {
namespace {

constexpr std::size_t longest_run = 12;

std::string label_text(const Document& page, NodeId node) {
  auto text = visible_text(page, node);
  return text.empty() ? caption_of(page, node) : text;
}

bool breaks_line(Tag tag) {
  return is_block(tag) && tag != Tag::input && tag != Tag::select && tag != Tag::textarea && tag != Tag::button &&
         tag != Tag::svg;
}

bool holds_no_labels(const Document& page, NodeId node) {
  const Tag tag = page.tag(node);
  return tag == Tag::script || tag == Tag::style || tag == Tag::svg || tag == Tag::datalist || tag == Tag::noscript ||
         tag == Tag::template_ || tag == Tag::select || tag == Tag::button ||
         page.attribute(node, "role") == "listbox" || is_option(page, node);
}

std::size_t count_between(const std::vector<NodeId>& sorted, NodeId first, NodeId end) {
  return first >= end ? 0
                      : std::lower_bound(sorted.begin(), sorted.end(), end) -
                            std::lower_bound(sorted.begin(), sorted.end(), first);
}

}  // namespace

Captions::Captions(const Document& page, const Form& form, std::span<const Stretch> ignored) : page_(page) {
  for (const auto& control : form.controls) {
    if (is_behind_widget(page, control.node)) continue;
    if (control.is_fillable() || (is_submit_button(control.type) &&
                                  (page.tag(control.node) == Tag::input || page.has_attribute(control.node, "type")))) {
      controls_.push_back(control.node);
    }
  }
  const auto extent = extent_of(page, form);
  NodeId claimed_up_to = 0;
  for (NodeId node = extent.first; node < extent.end;) {
    const Tag tag = page.tag(node);
    if (breaks_line(tag)) breaks_.insert(breaks_.end(), {node, page.end(node)});
    if (const NodeId labelled = tag == Tag::label ? labelled_control(node) : no_node; labelled != no_node) {
      if (declared_[labelled].empty()) declared_[labelled] = label_text(page, node);
      claimed_up_to = page.end(node);
    }
    const bool is_ignored = std::any_of(ignored.begin(), ignored.end(), [&](Stretch one) { return one.holds(node); });
    if (tag == Tag::text && !is_ignored && !trim(page.text(node)).empty()) {
      pieces_.push_back({node, !words(page.text(node).substr(0, 40)).empty(), node < claimed_up_to});
      break_before_last_piece();
    }
    if (tag == Tag::text && contains(page.text(node), "\n") && page.closest(node, Tag::pre) != no_node) {
      breaks_.push_back(node);
    }
    node = tag != Tag::text && (is_control(node) || holds_no_labels(page, node)) ? page.end(node) : node + 1;
  }
  std::sort(breaks_.begin(), breaks_.end());
  for (const NodeId control : controls_) {
    for (const auto id : split(page.attribute(control, "aria-labelledby"), " ")) {
      if (const NodeId label = page.with_id(id, control); label != no_node && controls_in(label) == 0) {
        take(within(label));
      }
    }
  }
}

/// Styles may draw two inline elements as columns.
void Captions::break_before_last_piece() {
  constexpr float widest_space = 16;
  if (!page_.is_rendered() || size() < 2) return;
  const NodeId last = node(size() - 1);
  const Box& before = page_.box(node(size() - 2));
  if (page_.box(last).x - before.x - before.width > widest_space && controls_between(node(size() - 2), last) == 0) {
    breaks_.push_back(last);
  }
}

bool Captions::is_control(NodeId node) const { return std::binary_search(controls_.begin(), controls_.end(), node); }

NodeId Captions::labelled_control(NodeId label) const {
  if (const NodeId target = page_.with_id(page_.attribute(label, "for"), label); target != no_node) {
    // A component library may point a label at the wrapper of its control.
    label = controls_in(target) == 1 ? target : label;
  }
  return controls_in(label) == 1 ? *std::lower_bound(controls_.begin(), controls_.end(), label) : no_node;
}

std::string Captions::declared_label(NodeId node) const {
  if (const auto found = declared_.find(node); found != declared_.end() && !found->second.empty()) return found->second;
  std::vector<std::string> parts;
  for (const auto id : split(page_.attribute(node, "aria-labelledby"), " ")) {
    // A widget names itself here too, so that its value is read out.
    const NodeId label = page_.with_id(id, node);
    if (label != no_node && !page_.holds(label, node) && !(is_control(node) && page_.holds(node, label))) {
      parts.push_back(label_text(page_, label));
    }
  }
  return collapse_space(join(parts, " "));
}

std::size_t Captions::piece_from(NodeId node) const {
  return std::partition_point(pieces_.begin(), pieces_.end(), [&](const Piece& piece) { return piece.node < node; }) -
         pieces_.begin();
}

Caption Captions::run_of(std::size_t piece) const {
  const auto runs_on = [&](std::size_t next) {
    const NodeId before = node(next - 1);
    const NodeId after = node(next);
    return breaks_between(before, after) + controls_between(before, after) == 0 &&
           page_.is_hidden(before) == page_.is_hidden(after) && pieces_[next - 1].is_taken == pieces_[next].is_taken;
  };
  Caption run{piece, piece + 1};
  while (run.first > 0 && piece - run.first < longest_run && runs_on(run.first)) --run.first;
  while (run.end < size() && run.end - piece < longest_run && runs_on(run.end)) ++run.end;
  return run;
}

std::string Captions::text(Caption caption) const {
  constexpr std::size_t longest_piece = 1000;
  bool is_all_hidden = true;
  for (auto piece = caption.first; piece < caption.end; ++piece) is_all_hidden &= page_.is_hidden(node(piece));
  std::string text;
  for (auto piece = caption.first; piece < caption.end; ++piece) {
    if (page_.is_hidden(node(piece)) && !is_all_hidden) continue;
    if (piece > caption.first) {
      bool has_gap = breaks_between(node(piece - 1), node(piece)) > 0 || node(piece) - node(piece - 1) > 20;
      for (NodeId between = node(piece - 1) + 1; between < node(piece) && !has_gap; ++between) {
        has_gap = page_.tag(between) == Tag::text;
      }
      if (has_gap) text += ' ';
    }
    text += page_.text(node(piece)).substr(0, longest_piece);
  }
  return collapse_space(text);
}

bool Captions::is_free(Caption caption) const {
  const auto own = std::span(pieces_).subspan(caption.first, caption.end - caption.first);
  return std::none_of(own.begin(), own.end(), [](const Piece& piece) { return piece.is_taken && piece.has_words; });
}

void Captions::take(Caption caption) {
  for (auto piece = caption.first; piece < caption.end; ++piece) pieces_[piece].is_taken = true;
}

std::optional<Caption> Captions::free_before(NodeId from) const {
  const auto next = piece_from(from);
  for (auto piece = next - 1; piece < next && next - piece < longest_run && controls_between(node(piece), from) == 0;
       --piece) {
    if (!has_words(piece) || (page_.is_hidden(node(piece)) && !page_.is_hidden(from))) continue;
    if (!pieces_[piece].is_taken) return run_of(piece);
    // The control's own label may come first: a choice's, or "From".
    const NodeId label = page_.closest(node(piece), Tag::label);
    const bool is_own = (label != no_node && page_.holds(label, from)) || breaks_between(node(piece), from) == 0 ||
                        names_only_part(text({piece, piece + 1}));
    if (!is_own) break;
  }
  return std::nullopt;
}

bool Captions::belongs_to_another(NodeId text_node, NodeId control) const {
  NodeId wrapper = page_.parent(text_node);
  while (wrapper > 0 && controls_in(wrapper) == 0) wrapper = page_.parent(wrapper);
  return !page_.holds(wrapper, control) && controls_in(wrapper) == 1;
}

std::optional<Caption> Captions::free_after(NodeId from) const {
  const auto piece = piece_from(page_.end(from));
  if (piece == size() || controls_between(from + 1, node(piece)) > 0 || pieces_[piece].is_taken) return std::nullopt;
  return run_of(piece);
}

std::optional<Caption> Captions::column_heading(NodeId from) const {
  constexpr std::size_t widest_row = 200;
  const NodeId cell = page_.closest(from, Tag::td);
  if (cell == no_node || controls_between(cell, from) > 0) return std::nullopt;
  const NodeId row = page_.parent(cell);
  NodeId above = row - 1;
  while (above > page_.parent(row) && (page_.parent(above) != page_.parent(row) || page_.tag(above) == Tag::text)) {
    above = page_.parent(above) == page_.parent(row) ? above - 1 : page_.parent(above);
  }
  if (page_.tag(above) != Tag::tr || controls_in(above) > 0 || controls_in(row) > widest_row) return std::nullopt;
  NodeId heading = page_.first_element(above);
  for (NodeId own = page_.first_element(row); own != cell && heading != no_node; own = page_.next_element(own)) {
    heading = page_.next_element(heading);
  }
  const auto caption = heading == no_node ? Caption() : within(heading);
  return caption.first < caption.end && caption.end - caption.first <= longest_run ? std::optional(caption)
                                                                                   : std::nullopt;
}

std::size_t Captions::controls_between(NodeId first, NodeId end) const { return count_between(controls_, first, end); }
std::size_t Captions::breaks_between(NodeId first, NodeId last) const {
  return count_between(breaks_, first + 1, last + 1);
}

}  // namespace trawl
