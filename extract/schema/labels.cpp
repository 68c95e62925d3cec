#include "extract/schema/labels.h"

#include <algorithm>
#include <cmath>

#include "core/domain/dates.h"
#include "core/domain/lexicon.h"
#include "core/text/words.h"

namespace trawl {
namespace {

// The weights of the evidence that a caption is an element's label. They are set by hand.
constexpr double stands_before = 1.0;
constexpr double stands_after = 0.2;
constexpr double heads_column = 1.3;
constexpr double shares_container = 0.9;
constexpr double is_label_element = 0.5;
constexpr double ends_in_colon = 0.4;
constexpr double resembles_name = 0.8;
constexpr double drawn_beside = 0.6;
constexpr double is_prose = -1.2;
constexpr double is_title = -0.7;
/// What a caption has to beat: an element's own placeholder, or having no label.
constexpr double own_words = 1.15;
constexpr double no_label = 0.6;

struct Candidate {
  double score;
  Element* element;
  Caption* caption;
};

/// The caption in the same column of the row above, if that row holds no controls.
Caption* column_heading(const Document& page, Captions& captions, NodeId control) {
  constexpr std::size_t widest_row = 64;
  const NodeId cell = page.closest(control, Tag::td);
  if (cell == no_node) return nullptr;
  const NodeId row = page.parent(cell);
  NodeId above = row - 1;
  while (above > page.parent(row) && (page.parent(above) != page.parent(row) || page.tag(above) == Tag::text)) {
    above = page.parent(above) == page.parent(row) ? above - 1 : page.parent(above);
  }
  if (page.tag(above) != Tag::tr || captions.controls_in(above) > 0 || captions.controls_in(row) < 2 ||
      captions.controls_in(row) > widest_row) {
    return nullptr;
  }
  const auto next_cell = [&](NodeId node, NodeId end) {
    while (node < end && page.tag(node) == Tag::text) node = page.end(node);
    return node;
  };
  NodeId heading = next_cell(above + 1, page.end(above));
  for (NodeId own = next_cell(row + 1, cell); own < cell && heading < page.end(above);) {
    own = next_cell(page.end(own), cell);
    heading = next_cell(page.end(heading), page.end(above));
  }
  return heading < page.end(above) ? captions.last_in(heading) : nullptr;
}

bool is_drawn_beside(const Box& caption, const Box& control) {
  const bool same_line = std::abs(caption.y + caption.height / 2 - control.y - control.height / 2) < control.height;
  const float gap_left = control.x - caption.x - caption.width;
  const float gap_above = control.y - caption.y - caption.height;
  return (same_line && gap_left > -4 && gap_left < 200) ||
         (gap_above > -4 && gap_above < 30 && std::abs(caption.x - control.x) < 30);
}

bool resembles(const Caption& caption, const Control& control) {
  const auto own = words(split_identifier(control.name));
  const auto said = words(caption.text);
  return std::any_of(said.begin(), said.end(), [&](const std::string& word) {
    return word.size() > 2 &&
           std::any_of(own.begin(), own.end(), [&](auto& part) { return part.find(word) != std::string::npos; });
  });
}

double evidence(const Document& page, const Captions& captions, const Element& element, const Caption& caption) {
  const NodeId shared = page.common_ancestor(caption.first, element.first);
  const NodeId own = page.common_ancestor(element.first, element.last);
  const NodeId holder = page.parent(caption.first);
  const bool in_label = page.closest(holder, Tag::label) != no_node || page.tag(holder) == Tag::legend;
  return shares_container * (page.holds(shared, own) && captions.controls_in(shared) == captions.controls_in(own)) +
         is_label_element * in_label + ends_in_colon * (caption.text.ends_with(':') || caption.text.ends_with("：")) +
         resembles_name * resembles(caption, element.attribute.controls.front()) +
         drawn_beside * (page.is_rendered() && is_drawn_beside(page.box(caption.last), page.box(element.first))) +
         is_prose * (count_characters(caption.text) > 80) + is_title * is_heading(page.tag(holder));
}

/// What a control says of itself.
std::string own_label(const Document& page, const Element& element) {
  const auto& control = element.attribute.controls.front();
  if (control.role != Role::value || is_checkable(control.type)) return "";
  for (const auto* name : {"aria-label", "placeholder", "title"}) {
    auto text = collapse_space(page.attribute(element.first, name));
    if (!text.empty() && !date_format_in(text)) return text;
  }
  const bool has_prompt = !control.options.empty() && control.options.front().value.empty();
  return has_prompt && !lexicon("prompt").include(control.options.front().text) ? control.options.front().text : "";
}

}  // namespace

void label_elements(const Document& page, Captions& captions, std::vector<Element>& elements) {
  std::vector<Candidate> candidates;
  for (auto& element : elements) {
    if (!element.attribute.label.empty()) continue;
    const double least = own_label(page, element).empty() ? no_label : own_words;
    const std::pair<Caption*, double> places[] = {{captions.before(element.first), stands_before},
                                                  {captions.after(element.last), stands_after},
                                                  {column_heading(page, captions, element.first), heads_column}};
    for (const auto& [caption, place] : places) {
      const double score = caption ? place + evidence(page, captions, element, *caption) : 0;
      if (score > least) candidates.push_back({score, &element, caption});
    }
  }
  std::stable_sort(candidates.begin(), candidates.end(), [](auto& a, auto& b) { return a.score > b.score; });
  for (const auto& [score, element, caption] : candidates) {
    if (caption->taken || !element->attribute.label.empty()) continue;
    caption->taken = true;
    element->attribute.label = caption->text;
  }
  for (auto& element : elements) {
    if (element.attribute.label.empty()) element.attribute.label = own_label(page, element);
  }
}

}  // namespace trawl
