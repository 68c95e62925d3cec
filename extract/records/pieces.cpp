#include "extract/records/pieces.h"

#include <re2/re2.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/base/hash.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/records/piece_captions.h"
#include "extract/records/table_grid.h"

namespace trawl {
namespace {

bool is_emphasis(const Document& page, NodeId node) {
  const Tag tag = page.tag(node);
  return tag == Tag::b || tag == Tag::strong || tag == Tag::em || tag == Tag::i || tag == Tag::font ||
         tag == Tag::span || tag == Tag::sup || page.name(node) == "mark" || page.name(node) == "u";
}

/// It says that it marks a search word, and may be empty.
bool is_marker(const Document& page, NodeId node) {
  static const RE2 marking("(?i)found|hl|hilite|highlight(?:ed)?|match(?:ed)?|search-?(?:word|match|term)");
  return page.name(node) == "mark" || RE2::FullMatch(page.attribute(node, "class"), marking);
}

bool is_skipped(const Document& page, NodeId node) {
  const Tag tag = page.tag(node);
  return page.is_hidden(node) || tag == Tag::select || tag == Tag::textarea || tag == Tag::script || tag == Tag::style;
}

bool has_words(const Document& page, NodeId node) {
  return page.tag(node) == Tag::text && std::any_of(page.text(node).begin(), page.text(node).end(), [](char c) {
           return is_alphanumeric(c) || (!is_ascii(c) && c != '\xC2' && c != '\xA0');
         });
}

class Cutter {
 public:
  Cutter(const Document& page, std::span<const Stretch> records) : page_(page), grid_(page) {
    for (const auto record : records) {
      std::unordered_set<std::string_view> classes;
      for (NodeId node = record.first; node < record.end; ++node) {
        if (page.tag(node) == Tag::text) continue;
        for (const auto name : split(page.attribute(node, "class"), " \n\t")) classes.insert(name);
        if (is_amid_words(node)) highlights_.insert(to_lower(trim(page.text(node + 1))));
        if (begins_marked_phrase(node)) {
          highlights_.insert({to_lower(page.text(node + 1)), to_lower(page.text(node + 4))});
        }
      }
      for (const auto name : classes) class_shares_[name] += 1.0 / static_cast<double>(records.size());
    }
  }

  std::vector<Piece> cut(Stretch record) {
    pieces_.clear();
    is_open_ = false;
    read(record, {});
    for (auto& piece : pieces_) piece.text = collapse_space(piece.text);
    std::erase_if(pieces_, [](const Piece& piece) { return piece.text.empty(); });
    return std::move(pieces_);
  }

 private:
  bool holds_text_alone(NodeId node) const { return page_.end(node) == node + 2 && page_.tag(node + 1) == Tag::text; }

  /// As a search word is: with plain words on both sides, or on one side in a link.
  bool is_amid_words(NodeId node) const {
    if (!is_emphasis(page_, node) || !holds_text_alone(node) || contains(page_.text(node + 1), ":") ||
        !has_words(page_, node + 1)) {
      return false;
    }
    const NodeId parent = page_.parent(node);
    const bool follows =
        page_.parent(node - 1) == parent && has_words(page_, node - 1) && !trim(page_.text(node - 1)).ends_with(':');
    const bool precedes = node + 2 < page_.end(parent) && has_words(page_, node + 2);
    const bool ends_sentence = node + 2 < page_.end(parent) && page_.tag(node + 2) == Tag::text &&
                               page_.text(node + 2).starts_with('.') && !trim(page_.text(node - 1)).ends_with("by");
    return (follows && (precedes || ends_sentence)) ||
           ((follows || precedes) && page_.tag(node) != Tag::span && page_.closest(node, Tag::a) != no_node);
  }

  /// Search words side by side are each marked by themselves: `<b>Jane</b> <b>Austen</b>`.
  bool begins_marked_phrase(NodeId node) const {
    const auto is_marked_word = [&](NodeId own) {
      return is_emphasis(page_, own) && page_.tag(own) != Tag::span && !page_.has_attribute(own, "class") &&
             holds_text_alone(own) &&
             std::ranges::all_of(page_.text(own + 1), [](char c) { return is_letter(c) || !is_ascii(c); });
    };
    return is_marked_word(node) && node + 3 < page_.end(page_.parent(node)) && page_.tag(node + 2) == Tag::text &&
           page_.text(node + 2) == " " && page_.tag(node + 3) == page_.tag(node) && is_marked_word(node + 3);
  }

  /// Its tag, and the first class that tells it from its siblings in most records: not `odd`, `item-7` or `sold`.
  std::uint64_t step_of(NodeId node) const {
    for (const auto name : split(page_.attribute(node, "class"), " \n\t")) {
      if (class_shares_.at(name) > 0.7 && page_.tag(node) != Tag::td) {
        return stable_hash(name, stable_hash(page_.name(node)));
      }
    }
    return stable_hash(page_.name(node));
  }

  void read(Stretch siblings, const Piece& above) {
    std::unordered_map<std::uint64_t, std::uint64_t> ranks;
    for (NodeId node = siblings.first; node < siblings.end; node = page_.end(node)) {
      const Tag tag = page_.tag(node);
      const bool is_marked = is_emphasis(page_, node) && page_.end(node) <= node + 2 && is_marker(page_, node);
      if (is_skipped(page_, node) || (is_marked && page_.end(node) == node + 1)) continue;
      if (tag == Tag::text || (is_emphasis(page_, node) && holds_text_alone(node) &&
                               (is_marked || highlights_.contains(to_lower(trim(page_.text(node + 1))))))) {
        const auto text = page_.text(page_.end(node) - 1);
        if (!is_open_ && trim(text).empty()) continue;
        if (!std::exchange(is_open_, true)) {
          auto& piece = pieces_.emplace_back(above);
          piece.nodes.first = node;
          piece.path = stable_hash("#", above.path * 31 + ++ranks[0]);
        }
        pieces_.back().text += text;
        pieces_.back().nodes.end = page_.end(node);
      } else if (page_.name(node) != "wbr") {
        Piece own = above;
        // The records' own tags and classes often alternate.
        const auto step = above.path == 0 ? stable_hash(page_.name(node)) : step_of(node);
        own.path = (above.path * 31 + (tag == Tag::td && above.path != 0 ? grid_.column_of(node) + 1 : ++ranks[step])) *
                       1000003 +
                   step;
        if (tag == Tag::a && page_.has_attribute(node, "href")) own.link = node;
        own.is_heading |= is_heading(tag) || tag == Tag::dt;
        own.is_whole |= tag == Tag::pre;
        own.is_term |= tag == Tag::dt || tag == Tag::th;
        own.is_bold |= tag == Tag::b || tag == Tag::strong || tag == Tag::th;
        is_open_ = false;
        read({node + 1, page_.end(node)}, own);
        is_open_ = false;
      }
    }
  }

  const Document& page_;
  TableGrid grid_;
  std::unordered_map<std::string_view, double> class_shares_;
  std::unordered_set<std::string> highlights_;
  std::vector<Piece> pieces_;
  bool is_open_ = false;
};

/// Links with only commas between them are one value, as a book's authors are.
std::vector<Piece> join_lists(const Document& page, std::vector<Piece> pieces) {
  static const RE2 joint("[,;&|/、，]|and|, and");
  std::vector<Piece> joined;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const bool goes_on = !joined.empty() && index + 1 < pieces.size() && joined.back().link != no_node &&
                         pieces[index + 1].link != no_node &&
                         page.parent(joined.back().link) == page.parent(pieces[index + 1].link) &&
                         RE2::FullMatch(pieces[index].text, joint);
    if (goes_on) {
      joined.back().text += ", " + pieces[++index].text;
      joined.back().nodes.end = pieces[index].nodes.end;
    } else {
      joined.push_back(std::move(pieces[index]));
    }
  }
  return joined;
}

}  // namespace

std::vector<std::vector<Piece>> pieces_of(const Document& page, std::span<const Stretch> records,
                                          const Phrases* labels) {
  Cutter cutter(page, records);
  std::vector<std::vector<Piece>> table;
  table.reserve(records.size());
  for (const auto record : records) table.push_back(join_lists(page, cutter.cut(record)));
  take_out_captions(table, labels);
  return table;
}

}  // namespace trawl
