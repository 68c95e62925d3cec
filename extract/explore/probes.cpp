#include "extract/explore/probes.h"

#include <algorithm>

#include "core/domain/dates.h"
#include "core/html/widgets.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

using Options = std::vector<Control::Option>;

/// Each takes a snapshot, and may cost the site a request.
constexpr int most_probes = 30;
constexpr std::size_t most_parent_choices = 12;

bool is_drawn(const Document& page, NodeId node) {
  return !page.is_hidden(node) && page.box(node).width * page.box(node).height > 0;
}

/// The options in sight, list by list. Those of one list follow each other closely.
std::vector<std::vector<NodeId>> open_lists(const Document& page) {
  constexpr NodeId widest_gap = 4;
  std::vector<std::vector<NodeId>> lists;
  for (NodeId node = 0; node < page.size(); ++node) {
    if (!is_option(page, node) || !is_drawn(page, node)) continue;
    const bool runs_on = !lists.empty() && (page.parent(lists.back().back()) == page.parent(node) ||
                                            node - page.end(lists.back().back()) <= widest_gap);
    (runs_on ? lists.back() : lists.emplace_back()).push_back(node);
    node = page.end(node) - 1;
  }
  return lists;
}

Options options_at(const Document& page, const std::vector<NodeId>& list) {
  Options options;
  for (const NodeId node : list) {
    const auto option = read_option(page, node);
    options.push_back({option.value, collapse_space(option.text)});
  }
  return options;
}

/// A box to type in, with a button beside it that opens its list.
bool offers_all_suggestions(const Document& page, NodeId box) {
  if (page.attribute(box, "role") != "combobox" || page.is_hidden(box)) return false;
  const NodeId wrapper = page.parent(box);
  for (NodeId node = box; node < std::min(page.end(wrapper), box + 15); ++node) {
    if (page.tag(node) == Tag::button && page.attribute(node, "type") == "button") return true;
  }
  return false;
}

class Prober {
 public:
  Prober(Visit& visit, const Document& page) : visit_(visit), page_(page) {
    for (const auto& list : open_lists(page)) seen_lists_.push_back(options_at(page, list));
  }

  bool may_probe() { return probes_++ < most_probes; }

  /// A list that was opened before may still be fading out, so one that is new is preferred.
  Task<> read_list(const Control& control, Options& found) {
    co_await visit_.click(control.nodes.front());
    const auto opened = co_await visit_.peek();
    bool is_new = false;
    for (const auto& list : open_lists(*opened.document)) {
      auto options = options_at(*opened.document, list);
      const bool is_seen = std::find(seen_lists_.begin(), seen_lists_.end(), options) != seen_lists_.end();
      if (is_seen && is_new) continue;
      is_new = !is_seen;
      found = std::move(options);
    }
    seen_lists_.push_back(found);
    co_await visit_.dismiss(control.nodes.front());
  }

  /// A day above 12 cannot be taken for a month.
  Task<> read_date_format(Attribute& attribute) {
    const NodeId box = attribute.main().nodes.front();
    co_await visit_.click(box);
    const auto opened = co_await visit_.peek();
    const auto days = [](const Document& page) {
      std::vector<NodeId> found;
      for (const NodeId node : page.all()) {
        if (page.tag(node) == Tag::text && trim(page.text(node)) == "28" && is_drawn(page, node)) {
          found.push_back(page.parent(node));
        }
      }
      return found;
    };
    if (const auto shown = days(*opened.document); shown.size() > days(page_).size()) {
      co_await visit_.click_peeked(shown.back());
      co_await visit_.peek();
      const auto written = co_await visit_.value_of(box);
      attribute.format = date_format_in(written).value_or("");
    }
    co_await visit_.dismiss(box);
  }

  /// False if no choice of `parent` changes the options of `control`.
  Task<bool> read_dependent_options(const Control& parent, Control& control) {
    const auto at_first = control.options;
    std::size_t choices = 0;
    for (const auto& choice : parent.options) {
      if (choice.value.empty() || (choices > 1 && control.options == at_first)) continue;
      if (++choices > most_parent_choices || !may_probe()) break;
      const FormControl chosen{.node = parent.nodes.front(), .value = choice.value};
      co_await visit_.fill(chosen);
      const auto changed = co_await visit_.peek();
      for (auto& option : options_of(*changed.document, control.key)) {
        if (std::find(at_first.begin(), at_first.end(), option) != at_first.end()) continue;
        option.when = choice.value;
        control.options.push_back(std::move(option));
      }
    }
    co_return control.options != at_first;
  }

  Task<> read_dependent_list(const Control& parent, Control& control) {
    for (const auto& choice : std::span(parent.options).first(std::min(parent.options.size(), most_parent_choices))) {
      if (!may_probe() || !co_await choose_option(visit_, parent.nodes.front(), choice.value)) break;
      Options listed;
      co_await read_list(control, listed);
      for (auto& option : listed) {
        option.when = choice.value;
        control.options.push_back(std::move(option));
      }
    }
  }

 private:
  static Options options_of(const Document& page, const std::string& key) {
    Options options;
    for (const auto& form : forms_of(page)) {
      const auto own =
          std::find_if(form.controls.begin(), form.controls.end(), [&](auto& control) { return control.key == key; });
      if (own == form.controls.end() || !options.empty()) continue;
      for (const auto& option : own->options) options.push_back({option.value, collapse_space(option.text)});
    }
    return options;
  }

  Visit& visit_;
  const Document& page_;
  std::vector<Options> seen_lists_;
  int probes_ = 0;
};

}  // namespace

Task<> probe_controls(Visit& visit, const Document& page, Schema& schema) {
  Prober prober(visit, page);
  const Control* before = nullptr;
  for (auto& attribute : schema.attributes) {
    const auto& main = attribute.main();
    const bool has_picker = attribute.type == ValueType::date && attribute.format.empty() && is_text_box(main.type) &&
                            !is_date_part(main.role);
    if (has_picker && is_drawn(page, main.nodes.front()) && prober.may_probe()) {
      co_await prober.read_date_format(attribute);
    }
    for (auto& control : attribute.controls) {
      const bool is_select = control.type == ControlType::select;
      if (control.is_widget && (is_select || opens_list(page, control.nodes.front()))) {
        if (before && before->is_widget && attribute.depends_on == before->key) {
          co_await prober.read_dependent_list(*before, control);
        } else if (control.options.size() < 3 && attribute.depends_on.empty() &&
                   !page.is_hidden(control.nodes.front()) && prober.may_probe()) {
          co_await prober.read_list(control, control.options);
        }
      } else if (offers_all_suggestions(page, control.nodes.front())) {
        if (prober.may_probe()) co_await prober.read_list(control, control.suggestions);
      } else if (is_select && before && !before->is_widget &&
                 (attribute.depends_on == before->key ||
                  (page.has_attribute(before->nodes.front(), "onchange") && !is_date_part(control.role)))) {
        const bool depends = co_await prober.read_dependent_options(*before, control);
        // A request that we did not let out might have brought options.
        const bool is_unknown = visit.refused() || page.has_attribute(control.nodes.front(), "disabled");
        if (depends || !is_unknown) attribute.depends_on = depends ? before->key : "";
      }
      before = is_select || control.is_widget ? &control : nullptr;
    }
  }
}

Task<bool> choose_option(Visit& visit, NodeId widget, const std::string& value) {
  co_await visit.click(widget);
  const auto opened = co_await visit.peek();
  auto lists = open_lists(*opened.document);
  std::reverse(lists.begin(), lists.end());
  for (const auto& list : lists) {
    const auto option = std::find_if(list.begin(), list.end(),
                                     [&](NodeId node) { return read_option(*opened.document, node).value == value; });
    if (option == list.end()) continue;
    co_await visit.click_peeked(*option);
    co_await visit.peek();
    co_return true;
  }
  co_return false;
}

}  // namespace trawl
