#include "extract/schema/labels.h"

#include <algorithm>
#include <cmath>

#include "core/base/embedded.h"
#include "core/domain/dates.h"
#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/schema/label_candidates.h"

namespace trawl {
namespace {

// The log odds that a caption has to beat: having no label, and the control's own words.
constexpr double no_label = -2.5;
constexpr double own_words = -0.7;

/// In log odds. The corpora's pages have lost their styles, so these are not learned.
double by_position(const Box& caption, const Box& control, bool is_choice) {
  if (caption.width * control.width == 0) return 0;
  const bool same_line = std::abs(caption.y + caption.height / 2 - control.y - control.height / 2) <
                         std::max(control.height, caption.height) / 2;
  const float gap_left = control.x - caption.x - caption.width;
  const float gap_right = caption.x - control.x - control.width;
  const float gap_above = control.y - caption.y - caption.height;
  if (is_choice) return same_line && gap_right > -4 && gap_right < 30 ? 1 : 0;
  const bool is_inside = gap_left < 0 && gap_right < 0 && same_line;
  if (is_inside || (same_line && gap_left > -4 && gap_left < 200) ||
      (gap_above > -4 && gap_above < 30 && std::abs(caption.x - control.x) < 30)) {
    return 1;
  }
  return std::max(gap_left, gap_right) > -4 && !same_line ? -1 : 0;
}

/// A caption that styles have put right above or beside a control, wherever it stands in the document.
std::optional<Caption> drawn_caption(const Captions& captions, NodeId control) {
  constexpr std::size_t reach = 100;
  const auto& page = captions.page();
  const auto next = captions.piece_from(control);
  std::optional<Caption> nearest;
  float least = INFINITY;
  for (auto piece = next - std::min(next, reach); piece < std::min(captions.size(), next + reach); ++piece) {
    const Box& box = page.box(captions.node(piece));
    const Box& own = page.box(control);
    const float distance =
        std::hypot(std::max(own.x - box.x - box.width, 0.0F), std::max(own.y - box.y - box.height, 0.0F));
    if (distance >= least || !captions.has_words(piece) || by_position(box, own, false) <= 0 ||
        !captions.is_free({piece, piece + 1})) {
      continue;
    }
    least = distance;
    nearest = {piece, piece + 1};
  }
  return nearest;
}

std::string own_label(const Document& page, const FormControl& control) {
  for (const auto* name : {"aria-label", "placeholder", "title"}) {
    auto text = collapse_space(page.attribute(control.node, name));
    if (!words(text).empty() && !date_format_in(text)) return text;
  }
  if (is_text_box(control.type) && contains(page.attribute(control.node, "onfocus"), "value") &&
      !date_format_in(control.value)) {
    return control.value;
  }
  if (control.is_widget && is_checkable(control.type)) return caption_of(page, control.node);
  const bool has_prompt =
      !control.options.empty() && control.options.front().value.empty() && !words(control.options.front().text).empty();
  return has_prompt && !lexicon("prompt").include(control.options.front().text)
             ? collapse_space(control.options.front().text)
             : "";
}

/// A custom checkbox holds its caption, and each spin button of a date says which part it is.
bool names_itself(const Document& page, const FormControl& control) {
  return control.is_widget && (is_checkable(control.type) ? page.end(control.node) > control.node + 1
                                                          : control.type == ControlType::number &&
                                                                page.has_attribute(control.node, "aria-label"));
}

struct Claim {
  double odds;
  std::size_t control;
  Caption caption;
  std::string text;
};

/// A caption that is drawn at a neighbouring control, and not at this one, is the neighbour's.
double by_drawing(const Document& page, NodeId caption, std::span<const FormControl* const> controls,
                  std::size_t index) {
  constexpr std::size_t reach = 4;
  const auto at = [&](const FormControl* control) {
    return by_position(page.box(caption), page.box(control->node), is_checkable(control->type));
  };
  const auto neighbours =
      controls.first(std::min(controls.size(), index + reach)).subspan(index - std::min(index, reach));
  const double own = at(controls[index]);
  return own < 0 && std::any_of(
                        neighbours.begin(), neighbours.end(), [&](auto* other) { return at(other) > 0; })
             ? -7
             : own;
}

void add_claims(const Captions& captions, std::span<const FormControl* const> controls, std::size_t index,
                const LinearModel& model, std::vector<Claim>& claims) {
  const auto& page = captions.page();
  const auto& control = *controls[index];
  for (auto& [caption, text, features] : label_candidates(captions, control)) {
    double odds = model.margins(features).front();
    if (page.is_rendered()) odds += by_drawing(page, captions.node(caption.first), controls, index);
    if (page.closest(captions.node(caption.first), Tag::label) != no_node) odds += 1.5;
    claims.push_back({odds, index, caption, std::move(text)});
  }
  if (!page.is_rendered() || is_checkable(control.type)) return;
  if (const auto caption = drawn_caption(captions, control.node)) {
    claims.push_back({-1.5, index, *caption, captions.text(*caption)});
  }
}

}  // namespace

const LinearModel& built_in_label_model() {
  static const LinearModel model(embedded_file("domains/models/labels.model"));
  return model;
}

std::vector<Label> label_controls(Captions& captions, std::span<const FormControl* const> controls,
                                  const LinearModel& model) {
  std::vector<Label> labels;
  std::vector<Claim> claims;
  for (const auto* control : controls) {
    auto declared = captions.declared_label(control->node);
    const bool is_own = words(declared).empty();
    if (is_own && !names_itself(captions.page(), *control)) {
      add_claims(captions, controls, labels.size(), model, claims);
    }
    labels.push_back({is_own ? own_label(captions.page(), *control) : std::move(declared), is_own});
  }
  std::stable_sort(claims.begin(), claims.end(), [](auto& a, auto& b) { return a.odds > b.odds; });
  for (auto& [odds, control, caption, text] : claims) {
    auto& label = labels[control];
    if (!label.is_own || odds < (label.text.empty() ? no_label : own_words) || !captions.is_free(caption)) continue;
    captions.take(caption);
    label = {std::move(text)};
  }
  return labels;
}

}  // namespace trawl
