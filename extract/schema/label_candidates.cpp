#include "extract/schema/label_candidates.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <bit>

#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/schema/wording.h"

namespace trawl {
namespace {

constexpr std::size_t most_pieces = 14;

std::size_t at_most(std::size_t count, std::size_t most) { return std::min(count, most); }

/// A piece by itself, its line, and each element around it that holds no other control.
void add_extents(const Captions& captions, std::size_t piece, NodeId control, std::vector<Caption>& extents) {
  const auto add = [&](Caption caption) {
    if (caption.end - caption.first <= most_pieces && captions.is_free(caption) &&
        std::find(extents.begin(), extents.end(), caption) == extents.end()) {
      extents.push_back(caption);
    }
  };
  add({piece, piece + 1});
  add(captions.run_of(piece));
  const auto& page = captions.page();
  NodeId above = page.parent(captions.node(piece));
  for (int level = 0; level < 5 && above != no_node; ++level, above = page.parent(above)) {
    const auto caption = captions.within(above);
    const auto stretch = captions.stretch(caption);
    if (captions.controls_in(above) > page.holds(above, control) || stretch.holds(control)) break;
    add(caption);
  }
}

std::vector<Caption> extents_near(const Captions& captions, NodeId control) {
  std::vector<Caption> extents;
  const auto next = captions.piece_from(control);
  int seen = 0;
  for (auto piece = next - 1;
       piece < next && seen < 6 && next - piece < 30 && captions.controls_between(captions.node(piece), control) <= 1;
       --piece) {
    if (captions.has_words(piece)) add_extents(captions, piece, control, extents);
    seen += captions.has_words(piece);
  }
  seen = 0;
  for (auto piece = next; piece < captions.size() && seen < 3 && piece - next < 30 &&
                          captions.controls_between(control + 1, captions.node(piece)) <= 1;
       ++piece) {
    if (captions.has_words(piece)) add_extents(captions, piece, control, extents);
    seen += captions.has_words(piece);
  }
  if (const auto heading = captions.column_heading(control)) add_extents(captions, heading->first, control, extents);
  return extents;
}

/// The share of `said` that is found in `own`, as a word.
std::string_view likeness(const std::vector<std::string>& said, const std::string& own) {
  std::size_t long_words = 0;
  std::size_t found = 0;
  for (const auto& word : said) {
    if (word.size() < 3) continue;
    ++long_words;
    found += contains(own, std::string_view(word).substr(0, 5));
  }
  return found == 0 ? "none" : found == long_words ? "all" : 2 * found >= long_words ? "half" : "some";
}

class Witness {
 public:
  Witness(const Captions& captions, const FormControl& control)
      : captions_(captions),
        page_(captions.page()),
        control_(control.node),
        kind_(is_checkable(control.type) ? "choice" : "field"),
        own_words_(to_lower(control.name + ' ' + control.id + ' ' + std::string(control_type_names[control.type]) +
                            ' ' + std::string(page_.attribute(control_, "autocomplete")))),
        hints_(
            to_lower(fmt::format("{} {} {}", page_.attribute(control_, "placeholder"),
                                 page_.attribute(control_, "title"), is_checkable(control.type) ? control.value : ""))),
        heading_(captions.column_heading(control_)) {}

  FeatureVector features_of(Caption caption, const std::string& text) {
    features_ = FeatureBuilder();
    const auto stretch = captions_.stretch(caption);
    side_ = fmt::format("{} {}", kind_, stretch.first < control_ ? "before" : "after");
    add_place(caption, stretch);
    add_markup(caption, stretch);
    add_wording(text);
    return std::move(features_).finish();
  }

 private:
  /// It counts by itself, for this kind of control, and for this kind on this side.
  template <class... Values>
  void add(fmt::format_string<Values...> format, Values&&... values) {
    const auto trait = fmt::format(format, std::forward<Values>(values)...);
    for (const std::string_view group : {std::string_view("any"), kind_, std::string_view(side_)}) {
      features_.add(trait);
      features_.close_group(group, 0.6F);
    }
  }

  void add_place(Caption caption, Stretch stretch) {
    const bool is_before = stretch.first < control_;
    const NodeId from = is_before ? stretch.end - 1 : control_;
    const NodeId to = is_before ? control_ : stretch.first;
    std::size_t words_between = 0;
    for (auto piece = captions_.piece_from(from + 1); piece < captions_.piece_from(to) && words_between < 3; ++piece) {
      const NodeId node = captions_.node(piece);
      words_between += captions_.has_words(piece) && page_.closest(node, Tag::a) == no_node &&
                       page_.is_hidden(node) == page_.is_hidden(stretch.first);
    }
    const auto controls = at_most(captions_.controls_between(from + 1, to), 2);
    const auto breaks = at_most(std::bit_width(captions_.breaks_between(from, to)), 3);
    const NodeId shared = page_.common_ancestor(stretch.first, control_);
    const auto company = at_most(captions_.controls_in(shared), 3);
    const auto siblings = captions_.within(shared);
    const bool is_heading = heading_ && heading_->first <= caption.first && caption.end <= heading_->end;
    add("heads column {} {}", is_heading, heading_.has_value());
    if (is_heading) return;
    add("between {} {}", words_between, controls);
    add("breaks {} {}", breaks, words_between + controls > 0);
    add("company {} {}", company, words_between + controls > 0);
    add("company {} breaks {}", company, breaks);
    add("opens {} closes {} company {}", siblings.first == caption.first, siblings.end == caption.end, company);
    add("shares {}", page_.tag(shared) == Tag::tr || page_.tag(shared) == Tag::tbody || page_.tag(shared) == Tag::form
                         ? page_.name(shared)
                         : "block");
    add("rivals {}", rivals(stretch, is_before, company));
    add("another's {}", captions_.belongs_to_another(stretch.first, control_));
    add("hidden {} {}", page_.is_hidden(stretch.first), page_.is_hidden(control_));
  }

  /// Whether a control on its other side is nearer to it, and whether the control has words on its own other side.
  std::string rivals(Stretch stretch, bool is_before, std::size_t company) const {
    const auto own = captions_.piece_from(stretch.first);
    const auto beyond = is_before ? captions_.piece_from(control_) : captions_.piece_from(control_) - 1;
    const bool has_other_words =
        beyond < captions_.size() && (is_before ? captions_.controls_between(control_ + 1, captions_.node(beyond))
                                                : captions_.controls_between(captions_.node(beyond), control_)) == 0;
    const auto next = captions_.piece_from(stretch.end);
    const NodeId from = is_before ? (own > 0 ? captions_.node(own - 1) : 0) : stretch.end;
    const NodeId to = is_before ? stretch.first : (next < captions_.size() ? captions_.node(next) : page_.size());
    return fmt::format("{} {} {}", captions_.controls_between(from, to) > 0, has_other_words, company > 1);
  }

  void add_markup(Caption caption, Stretch stretch) {
    NodeId holder = page_.common_ancestor(page_.parent(stretch.first), stretch.end - 1);
    const auto run = captions_.run_of(caption.first);
    add("whole {} run {} pieces {}", captions_.within(holder) == caption || run == caption, run == caption,
        at_most(caption.end - caption.first, 3));
    add("lines {}", captions_.breaks_between(stretch.first, stretch.end - 1) > 0);
    std::size_t linked = 0;
    for (auto piece = caption.first; piece < caption.end; ++piece) {
      linked += page_.closest(captions_.node(piece), Tag::a) != no_node;
    }
    add("links {}", linked == 0 ? "none" : linked == caption.end - caption.first ? "all" : "some");
    // A bare span says nothing: one page has it where another has plain text.
    for (int level = 0; level < 3 && !page_.holds(holder, control_); ++level, holder = page_.parent(holder)) {
      if (page_.tag(holder) != Tag::span) add("in {}", is_heading(page_.tag(holder)) ? "heading" : page_.name(holder));
      static const Concepts styles("style_");
      for (const auto& [id, count] : styles.count_in(words(split_identifier(page_.attribute(holder, "class"))))) {
        add("style {}", styles.name(id));
      }
      if (captions_.within(holder) != caption) add("part of {}", is_block(page_.tag(holder)) ? "block" : "inline");
    }
  }

  void add_wording(const std::string& text) {
    const auto said = words(std::string_view(text).substr(0, 300));
    const auto length = has_chinese(text) ? (said.size() + 1) / 2 : said.size();
    add("words {}", at_most(std::bit_width(length), 5));
    static const RE2 ending(R"(([:：?？.。!)）])[\s*]*$)");
    std::string end;
    RE2::PartialMatch(text, ending, &end);
    add("ends {}", end == "：" ? ":" : end == "。" ? "." : end == "）" ? ")" : end);
    add("begins {}", text.starts_with('(') || text.starts_with("（") ? "bracket"
                     : is_lower(text.front())                        ? "small"
                     : is_digit(text.front())                        ? "digit"
                                                                     : "");
    add("star {}", contains(text, "*"));
    add("like name {}", likeness(said, own_words_));
    if (!trim(hints_).empty()) add("like hint {}", likeness(said, hints_));
    static const Concepts remarks("remark_");
    for (const auto& [id, count] : remarks.count_in(said)) add("says {}", remarks.name(id));
  }

  const Captions& captions_;
  const Document& page_;
  NodeId control_;
  std::string_view kind_;
  std::string own_words_, hints_, side_;
  std::optional<Caption> heading_;
  FeatureBuilder features_;
};

}  // namespace

std::vector<LabelCandidate> label_candidates(const Captions& captions, const FormControl& control) {
  Witness witness(captions, control);
  std::vector<LabelCandidate> candidates;
  for (const auto caption : extents_near(captions, control.node)) {
    auto text = captions.text(caption);
    const bool is_unit =
        !is_checkable(control.type) && !unit_in(text).empty() &&
        captions.controls_between(captions.node(caption.first) - std::min<NodeId>(captions.node(caption.first), 3),
                                  captions.node(caption.first)) +
                (text.size() < 4) >
            0;
    if (text.empty() || is_unit || (names_toggle(text) && control.type != ControlType::checkbox)) continue;
    auto features = witness.features_of(caption, text);
    candidates.push_back({caption, std::move(text), std::move(features)});
  }
  return candidates;
}

}  // namespace trawl
