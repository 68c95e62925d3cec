#include "classify/forms/form_features.h"

#include <fmt/core.h>

#include <bit>
#include <map>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/html/submission.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::size_t longest_text = 1500;

/// The places where a form says what it is for.
struct Wording {
  std::string own;      ///< Its action, name, id and class.
  std::string names;    ///< Those of the controls that a person fills in.
  std::string hidden;   ///< Those of the hidden inputs.
  std::string buttons;  ///< Their captions and names.
  std::string text;
  std::string options;
};

void append(std::string& text, std::string_view piece) {
  if (text.size() < longest_text) text.append(piece.substr(0, longest_text)).append(" ");
}

std::string_view without_host(std::string_view action) {
  const auto scheme_end = action.find("//");
  return scheme_end == std::string_view::npos ? action : cut(action.substr(scheme_end + 2), '/').second;
}

Wording read_wording(const Document& page, const Form& form) {
  Wording wording;
  append(wording.own, without_host(page.attribute(form.node, "action")).substr(0, 100));
  for (const auto* name : {"name", "id", "class", "role"}) append(wording.own, page.attribute(form.node, name));
  const auto extent = extent_of(page, form);
  append(wording.text, written_text(page, extent.first, extent.end));
  for (const auto& control : form.controls) {
    if (control.type == ControlType::hidden) {
      append(wording.hidden, control.name);
      append(wording.hidden, control.value.size() < 20 ? control.value : "");
    } else if (is_button(control.type)) {
      append(wording.buttons, button_caption(page, control));
      append(wording.names, control.name + ' ' + control.id);
    } else {
      append(wording.names, control.name + ' ' + control.id);
      for (const auto* name : {"placeholder", "title", "aria-label"}) {
        append(wording.text, page.attribute(control.node, name));
      }
      if (is_text_box(control.type)) append(wording.text, control.value);
      for (const auto& option : std::span(control.options).first(std::min<std::size_t>(control.options.size(), 4))) {
        append(wording.options, option.text);
      }
    }
  }
  return wording;
}

void add_structure(FeatureBuilder& features, const Form& form) {
  std::map<std::string_view, unsigned> counts;
  unsigned fillable = 0;
  for (const auto& control : form.controls) {
    fillable += control.is_fillable();
    if (control.is_fillable()) ++counts[control_type_names[control.type]];
  }
  for (const auto& [type, count] : counts) {
    features.add(type);
    features.add(fmt::format("{}={}", type, count < 4 ? count : 2 + std::bit_width(count)));
  }
  for (const auto* type : {"password", "textarea", "text"}) {
    if (!counts.contains(type)) features.add(fmt::format("no {}", type));
  }
  features.add(fmt::format("fillable={}", std::bit_width(fillable)));
  features.add(method_of(form));
  features.close_group("structure", 1.0F);
}

void add_pieces(FeatureBuilder& features, const std::vector<std::string>& said) {
  constexpr std::size_t piece = 4;
  for (const auto& word : said) {
    if (is_digit(word.front())) continue;
    const auto marked = '<' + word + '>';
    for (std::size_t at = 0; at == 0 || at + piece <= marked.size(); ++at) {
      features.add(std::string_view(marked).substr(at, piece));
    }
  }
}

}  // namespace

std::string button_caption(const Document& page, const FormControl& button) {
  if (page.tag(button.node) == Tag::input && button.type != ControlType::image) return button.value;
  const auto caption = caption_of(page, button.node);
  return caption.empty() ? button.value : caption;
}

FeatureVector form_features(const Document& page, const Form& form) {
  static const auto concepts = lexicon_names("form_");
  const auto wording = read_wording(page, form);
  struct Place {
    std::string_view name;
    std::string text;
    float length;
  };
  const Place places[] = {{"own", split_identifier(wording.own), 0.8F},
                          {"names", split_identifier(wording.names), 0.8F},
                          {"hidden", split_identifier(wording.hidden), 0.4F},
                          {"buttons", wording.buttons, 0.7F},
                          {"text", wording.text, 0.8F},
                          {"options", wording.options, 0.4F}};
  FeatureBuilder features;
  add_structure(features, form);
  for (const auto& [place, text, length] : places) {
    auto said = words(text);
    add_pieces(features, said);
    features.close_group(place, length);
    for (auto& word : said) word = stem(word);
    for (const auto& name : concepts) {
      const auto count = lexicon(name).find(said).size();
      if (count == 0) continue;
      features.add(name);
      features.close_group(place, length * 0.4F);
      features.add(name);
      features.close_group("anywhere", count > 2 ? 0.35F : 0.2F);
    }
  }
  return std::move(features).finish();
}

}  // namespace trawl
