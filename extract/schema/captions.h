#pragma once

#include <unordered_map>

#include "core/html/form.h"

namespace trawl {

/// The pieces of a form's text from `first` up to `end`, which may be the label of a control.
struct Caption {
  std::size_t first = 0, end = 0;
  bool operator==(const Caption&) const = default;
};

/// The text in a form, as the page's author tied it to controls and as loose pieces, one for each text node.
class Captions {
 public:
  /// The text nodes within `ignored` are left out, as if the page lacked them.
  Captions(const Document& page, const Form& form, std::span<const Stretch> ignored = {});

  const Document& page() const { return page_; }

  /// What `<label>` or ARIA says of an element; or "".
  std::string declared_label(NodeId node) const;

  std::size_t size() const { return pieces_.size(); }
  NodeId node(std::size_t piece) const { return pieces_[piece].node; }
  bool has_words(std::size_t piece) const { return pieces_[piece].has_words; }
  /// The first piece at or after `node`.
  std::size_t piece_from(NodeId node) const;
  Caption within(NodeId container) const { return {piece_from(container), piece_from(page_.end(container))}; }
  /// The pieces that run on from `piece` in both directions, with no control and no line break among them.
  Caption run_of(std::size_t piece) const;

  std::string text(Caption caption) const;
  /// From its first text node to its last.
  Stretch stretch(Caption caption) const { return {node(caption.first), node(caption.end - 1) + 1}; }

  /// A caption is the label of one thing only.
  bool is_free(Caption caption) const;
  void take(Caption caption);

  /// The nearest run of words before `node` or after it, if it is free and no control is in between.
  std::optional<Caption> free_before(NodeId node) const;
  std::optional<Caption> free_after(NodeId node) const;
  /// The words in the same column of the row above `node`, if that row holds no controls.
  std::optional<Caption> column_heading(NodeId node) const;

  /// Whether the text at `node` shares a wrapper with one control, and that is not `control`.
  bool belongs_to_another(NodeId node, NodeId control) const;

  /// Controls that a person may fill in or press.
  std::size_t controls_between(NodeId first, NodeId end) const;
  std::size_t controls_in(NodeId container) const { return controls_between(container, page_.end(container)); }
  /// The places between two nodes where, without styles, a new line or cell begins.
  std::size_t breaks_between(NodeId first, NodeId last) const;

 private:
  struct Piece {
    NodeId node;
    bool has_words, is_taken = false;
  };
  NodeId labelled_control(NodeId label) const;
  void break_before_last_piece();
  bool is_control(NodeId node) const;

  const Document& page_;
  std::vector<NodeId> controls_, breaks_;
  std::unordered_map<NodeId, std::string> declared_;
  std::vector<Piece> pieces_;
};

}  // namespace trawl
