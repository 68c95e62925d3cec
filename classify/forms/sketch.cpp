#include "classify/forms/sketch.h"

#include <algorithm>

#include "core/html/page_text.h"
#include "core/html/submission.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::size_t longest_text = 1500;
constexpr std::size_t most_controls = 500;

void append(std::string& text, std::string_view piece) {
  if (text.size() < longest_text && !piece.empty()) text.append(piece.substr(0, longest_text)).append(" ");
}

bool is_box(ControlType type) { return type <= ControlType::email || type == ControlType::number; }

std::string_view without_host(std::string_view action) {
  const auto scheme_end = action.find("//");
  return scheme_end == std::string_view::npos ? action : cut(action.substr(scheme_end + 2), '/').second;
}

void read_control(const Document& page, const FormControl& control, FormSketch& sketch) {
  if (control.type == ControlType::hidden) {
    append(sketch.at(Spot::hidden), control.name);
    if (control.value.size() < 20) append(sketch.at(Spot::hidden), control.value);
  } else if (control.is_fillable()) {
    sketch.types.push_back(control.type);
    sketch.names.push_back(to_lower(control.name.substr(0, 100)));
    append(sketch.at(Spot::controls), control.name + ' ' + control.id);
    for (const auto* name : {"placeholder", "title", "aria-label"}) {
      append(sketch.at(Spot::text), page.attribute(control.node, name));
    }
    if (is_box(control.type)) append(sketch.at(Spot::text), control.value);
    for (const auto& option : std::span(control.options).first(std::min<std::size_t>(control.options.size(), 4))) {
      append(sketch.at(Spot::options), option.text);
    }
  } else if (control.type != ControlType::reset) {
    sketch.has_button = true;
    append(sketch.at(Spot::buttons), button_caption(page, control));
  }
}

/// A link names another purpose than the form's own, as "Forgot your password?" does, so links are kept apart.
void read_text(const Document& page, Stretch extent, FormSketch& sketch) {
  NodeId from = extent.first;
  for (NodeId node = from; node < extent.end && sketch.at(Spot::text).size() < longest_text; ++node) {
    if (page.tag(node) != Tag::a) continue;
    append(sketch.at(Spot::text), written_text(page, from, node));
    if (sketch.at(Spot::links).size() < 300) append(sketch.at(Spot::links), caption_of(page, node));
    from = page.end(node);
    node = from - 1;
  }
  if (sketch.at(Spot::text).size() < longest_text) append(sketch.at(Spot::text), written_text(page, from, extent.end));
}

/// The last two texts just before the form, unless they belong to a link or to another form.
void read_heading(const Document& page, NodeId first, FormSketch& sketch) {
  constexpr NodeId reach = 30;
  constexpr std::size_t longest = 150;
  int texts = 0;
  for (NodeId node = first - 1; node < first && first - node < reach && texts < 2; --node) {
    if (page.tag(node) != Tag::text) continue;
    const Tag parent = page.tag(page.parent(node));
    if (parent == Tag::script || parent == Tag::style || parent == Tag::option || parent == Tag::title) continue;
    const auto text = trim(page.text(node));
    if (text.size() < 2) continue;
    ++texts;
    if (page.closest(node, Tag::a) == no_node && page.closest(node, Tag::form) == no_node) {
      append(sketch.at(Spot::heading), text.substr(text.size() - std::min(text.size(), longest)));
    }
  }
}

}  // namespace

long FormSketch::count(ControlType type) const { return std::count(types.begin(), types.end(), type); }
long FormSketch::boxes() const { return std::count_if(types.begin(), types.end(), is_box); }

FormSketch sketch_of(const Document& page, const Form& form) {
  FormSketch sketch{.method = method_of(form)};
  append(sketch.at(Spot::action), without_host(page.attribute(form.node, "action")).substr(0, 100));
  for (const auto* name : {"name", "id", "class", "role"}) {
    append(sketch.at(Spot::own), page.attribute(form.node, name));
  }
  NodeId wrapper = page.parent(form.node);
  for (int level = 0; level < 3 && wrapper != no_node; ++level, wrapper = page.parent(wrapper)) {
    for (const auto* name : {"id", "class"}) append(sketch.at(Spot::wrappers), page.attribute(wrapper, name));
  }
  for (const auto& control : std::span(form.controls).first(std::min(form.controls.size(), most_controls))) {
    read_control(page, control, sketch);
  }
  const auto extent = extent_of(page, form);
  read_text(page, extent, sketch);
  read_heading(page, extent.first, sketch);
  for (auto& markup : std::span(sketch.wording).first(static_cast<std::size_t>(Spot::buttons))) {
    markup = split_identifier(markup);
  }
  return sketch;
}

std::string button_caption(const Document& page, const FormControl& button) {
  if (page.tag(button.node) == Tag::input && button.type != ControlType::image) return button.value;
  const auto caption = caption_of(page, button.node);
  return caption.empty() ? button.value : caption;
}

}  // namespace trawl
