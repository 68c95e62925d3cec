#include "extract/schema/grouping.h"

#include <algorithm>
#include <utility>

#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/schema/roles.h"
#include "extract/schema/wording.h"

namespace trawl {
namespace {

using Group = std::span<const Element>;

// The parts of the GroupWeight.
constexpr double to_begin_with = -2;
constexpr double on_one_line = 1.5;
constexpr double in_one_cluster = 1.5;
constexpr double shares_caption = 1;
constexpr double has_own_caption = -4;
constexpr double has_own_words = -1.5;
constexpr double caption_of_part = 1;
constexpr double completes_date = 3;
constexpr double completes_list = 4;
constexpr double settles_it = 9;
constexpr double qualifies_value = 2;
constexpr double names_alike = 1.5;
constexpr double names_unlike = -1.2;
constexpr double lone_choice = -1;
constexpr double shown_apart = -3;

std::vector<std::string> telling_words(const Control& control) {
  auto said = words(split_identifier(control.name.substr(control.name.find_last_of('$') + 1)));
  std::erase_if(said, [](auto& word) {
    return word.size() < 3 || is_digit(word.front()) || lexicon("name_noise").include(word);
  });
  return said;
}

/// Names such as `price_min` and `price_max` differ only in the part. Opaque ones say nothing.
double by_names(const Element& a, const Element& b) {
  auto first = telling_words(a.control);
  auto second = telling_words(b.control);
  if (first.empty() || second.empty()) return 0;
  const auto is_part = [](auto& word) {
    return names_only_part(word) || lexicon("range_low").include(word) || lexicon("range_high").include(word);
  };
  const bool have_parts = std::erase_if(first, is_part) + std::erase_if(second, is_part) > 0;
  if (first.empty() && second.empty()) return 0;
  if (first == second) return have_parts || !b.is_choice() ? names_alike : names_alike / 2;
  return std::find_first_of(first.begin(), first.end(), second.begin(), second.end()) == first.end() ? names_unlike : 0;
}

/// A checkbox whose own words say all that it is.
bool is_switch(const Element& element) {
  return element.is_choice() && element.control.nodes.size() == 1 && !element.control.label.empty();
}

bool fits_date(Group group, Role role) {
  const auto overlaps = [&](const Element& one) {
    const Role own = one.control.role;
    return own == role || (is_date_part(own) && own != Role::day && role != Role::day &&
                           (own == Role::month_year || role == Role::month_year));
  };
  const auto has_month = [](Role own) { return own == Role::month || own == Role::month_year; };
  const auto parts =
      std::count_if(group.begin(), group.end(), [](auto& one) { return is_date_part(one.control.role); });
  return is_date_part(role) && parts > 0 && std::none_of(group.begin(), group.end(), overlaps) &&
         (has_month(role) ||
          std::any_of(group.begin(), group.end(), [&](auto& one) { return has_month(one.control.role); }));
}

class Grouper {
 public:
  Grouper(Captions& captions, std::vector<Element>& elements)
      : captions_(captions), page_(captions.page()), elements_(elements) {}

  /// Of the elements from `first` up to `next`, with `next`.
  double group_weight(std::size_t first, std::size_t next) const {
    const Group group = std::span(elements_).subspan(first, next - first);
    const Element& element = elements_[next];
    const NodeId before = std::min(group.back().last(), element.first() - 1);
    const bool is_on_line =
        captions_.breaks_between(before, element.first()) == 0 && !is_drawn_below(before, element.first());
    const bool has_caption = std::any_of(group.begin(), group.end(),
                                         [](auto& one) { return !one.caption().empty() && !one.has_own_label; }) ||
                             !group.front().heading.empty();
    return to_begin_with + on_one_line * is_on_line + in_one_cluster * is_in_one_cluster(first, next) +
           by_caption(group, element, has_caption) + by_roles(group, element) + by_names(group.back(), element) +
           shown_apart * (page_.is_hidden(before) != page_.is_hidden(element.first()) && !element.is_choice()) +
           shown_apart *
               (captions_.controls_between(before + 1, element.first()) > 0 && group.back().last() < element.first());
  }

  /// "From" and "To" are as often two places, or the dates of two journeys. So something has to say that they are
  /// amounts.
  bool is_other_end(Group group, const Element& element) const {
    const auto& low = group.back();
    const auto& high = element.control;
    const bool has_dash =
        low.suffix == "-" || low.suffix == "–" || low.suffix == "—" || low.suffix == "~" || low.suffix == "～";
    const bool says_so =
        end_of_range(high) == Role::maximum && (names_only_part(element.caption()) || element.has_own_label ||
                                                without_ends(low.control.label) == without_ends(high.label));
    const bool is_alike =
        is_date_part(high.role) ? high.role == group.front().control.role : low.control.type == high.type;
    if (!(says_so || (has_dash && element.caption().empty())) || !is_alike || element.is_choice() ||
        (group.size() > 1 && end_of_range(low.control) == Role::maximum && !is_date_part(high.role))) {
      return false;
    }
    const auto heading =
        names_only_part(group.front().caption()) ? find_heading(captions_, group.front().first()) : std::nullopt;
    const auto subject = (heading ? captions_.text(*heading) : "") + " | " + group.front().caption() + " | " +
                         low.control.hint + " | " + split_identifier(low.control.name);
    const bool is_titled_date =
        lexicon("date_word").occur_in(heading ? captions_.text(*heading) : group.front().caption()) && says_so;
    return lexicon("range_subject").occur_in(subject) || is_titled_date || high.type == ControlType::number ||
           high.role == Role::year || !unit_in(element.suffix).empty() || !unit_in(element.prefix).empty();
  }

 private:
  bool is_drawn_below(NodeId upper, NodeId lower) const {
    return page_.is_rendered() && page_.box(upper).width > page_.box(page_.parent(upper)).width * 0.9 &&
           page_.box(lower).y >= page_.box(upper).y + page_.box(upper).height;
  }

  /// The lowest element that holds both holds no element before the group, and none after it with a caption of its own.
  bool is_in_one_cluster(std::size_t first, std::size_t next) const {
    constexpr std::size_t largest_cluster = 100;
    const NodeId shared = page_.common_ancestor(elements_[first].first(), elements_[next].first());
    if (page_.tag(shared) == Tag::form || (first > 0 && page_.holds(shared, elements_[first - 1].first()))) {
      return false;
    }
    for (auto later = next + 1; later < elements_.size() && page_.holds(shared, elements_[later].first()); ++later) {
      if (later - next > largest_cluster || !names_only_part(elements_[later].caption())) return false;
    }
    return true;
  }

  static double by_caption(Group group, const Element& element, bool group_has_caption) {
    const auto& caption = element.caption();
    if (caption.empty()) return shares_caption * group_has_caption + lone_choice * is_switch(element);
    const Role role = element.control.role;
    if (names_only_part(caption) && (is_date_part(role) ? fits_date(group, role) : role != Role::value)) {
      return caption_of_part;
    }
    return element.has_own_label && !element.is_choice() ? has_own_words + shares_caption * group_has_caption
                                                         : has_own_caption;
  }

  double by_roles(Group group, const Element& element) const {
    const Role role = element.control.role;
    const auto& last = group.back().control;
    if (is_other_end(group, element)) return settles_it;
    if (fits_date(group, role) || (is_date_part(role) && is_date_part(last.role) && last.role != role &&
                                   group.size() > 2 && element.caption().empty())) {
      return completes_date;
    }
    if (end_of_range(element.control) == Role::maximum && end_of_range(last) == Role::minimum) return -settles_it;
    const auto qualifies = [](Role own) { return own == Role::operator_ || own == Role::field || own == Role::unit; };
    const bool has_box = std::any_of(group.begin(), group.end(), [](auto& one) { return is_box(one.control); });
    const NodeId row = page_.closest(element.first(), Tag::tr);
    const bool is_in_row = row != no_node && page_.holds(row, group.back().last());
    if (role == Role::field && has_box && lexicon("search_by").include(element.caption())) return settles_it;
    if (qualifies(last.role) && !has_box && (is_box(element.control) || qualifies(role))) {
      const bool is_open = element.caption().empty() || element.has_own_label ||
                           (last.role == Role::field && lexicon("search_by").include(group.back().caption())) ||
                           (last.role == Role::operator_ && is_in_row);
      return is_open && last.role != Role::unit ? settles_it : 0;
    }
    // An operator that begins a line is that line's.
    const bool leads_on = &element != &elements_.back() && (&element + 1)->caption().empty() && !element.is_choice() &&
                          captions_.breaks_between(group.back().last(), element.first()) > 0;
    if (role == Role::operator_ && has_box && element.caption().empty()) {
      return leads_on ? -qualifies_value : settles_it;
    }
    if (last.type == ControlType::checkbox && element.control.type == ControlType::checkbox && is_switch(element) &&
        is_list_of_choices(group, element)) {
      return completes_list;
    }
    return (qualifies(role) && has_box) || role == Role::minute || role == Role::meridiem ? qualifies_value : 0;
  }

  /// Checkboxes with a name each are one set if they have a heading or are many, and are alone in their wrapper.
  bool is_list_of_choices(Group group, const Element& element) const {
    const auto first = static_cast<std::size_t>(group.data() - elements_.data());
    auto end = first;
    while (end < elements_.size() && end - first < 100 && elements_[end].control.type == ControlType::checkbox &&
           (end == first || elements_[end].heading.empty())) {
      ++end;
    }
    const NodeId wrapper = page_.common_ancestor(group.front().first(), element.first());
    const bool is_alone =
        captions_.controls_in(page_.common_ancestor(wrapper, elements_[std::max(end, first + 1) - 1].last())) ==
        captions_.controls_between(group.front().first(), elements_[std::max(end, first + 1) - 1].last() + 1);
    return end > first + group.size() && is_alone && (end - first > 2 || !group.front().heading.empty());
  }

  static std::vector<std::string> without_ends(std::string_view label) {
    auto said = words(label);
    for (const auto* name : {"range_low", "range_high"}) {
      const auto matches = lexicon(name).find(terms(join(said, " ")));
      if (!matches.empty()) {
        said.erase(said.begin() + static_cast<long>(matches[0].start),
                   said.begin() + static_cast<long>(matches[0].start + matches[0].length));
      }
    }
    return said;
  }

  Captions& captions_;
  const Document& page_;
  const std::vector<Element>& elements_;
};

std::string label_of(Captions& captions, Group group) {
  const auto& lead = group.front();
  const auto& page = captions.page();
  if (group.size() > 1 && lead.is_choice()) {
    if (auto heading = declared_heading(captions, lead.first(), group.back().last()); !heading.empty()) return heading;
  }
  if (!lead.heading.empty()) return lead.heading;
  // In a table of conditions, the first cell names what the row's operator compares.
  const NodeId row = page.closest(lead.first(), Tag::tr);
  if (group.size() > 1 && lead.control.role == Role::operator_ && row != no_node &&
      captions.controls_in(row) == group.size()) {
    const auto cell = captions.within(page.first_element(row));
    if (cell.first < cell.end && captions.controls_in(page.first_element(row)) == 0) return captions.text(cell);
  }
  const bool is_lead_a_part = lead.is_choice() || lead.has_own_label || lead.control.role != Role::value;
  if (group.size() > 1 && is_lead_a_part) {
    auto heading = declared_heading(captions, lead.first(), group.back().last());
    const bool needs_heading = lead.caption().empty() || lead.has_own_label || names_only_part(lead.caption()) ||
                               captions.controls_in(captions.page().parent(lead.first())) == 1;
    if (heading.empty() && needs_heading &&
        (is_date_part(lead.control.role) || names_only_part(lead.caption()) || lead.has_own_label)) {
      heading = take_heading(captions, lead.first());
    }
    if (!heading.empty()) return heading;
  }
  for (const bool may_be_part : {false, true}) {
    for (const auto& element : group) {
      if (!element.caption().empty() &&
          (may_be_part || group.size() == 1 || !names_only_part(element.caption()) || &element == &lead)) {
        return element.caption();
      }
    }
  }
  // With no other caption, "Miles" before a box is its label and not only its unit.
  return group.size() == 1 && !lead.control.label.empty() ? lead.control.label
         : lead.prefix.size() > 3                         ? lead.prefix
                                                          : "";
}

}  // namespace

std::vector<Attribute> group_into_attributes(Captions& captions, std::vector<Element> elements) {
  constexpr std::size_t largest_group = 100;
  for (auto& element : elements) element.control.role = likely_role(element);
  const Grouper grouper(captions, elements);
  std::vector<Attribute> attributes;
  bool has_joint = false;
  for (std::size_t first = 0, next = 1; first < elements.size(); ++next) {
    const Group group = std::span(elements).subspan(first, next - first);
    if (next < elements.size() && group.size() < largest_group && grouper.group_weight(first, next) > 0) {
      has_joint = has_joint || grouper.is_other_end(group, elements[next]);
      continue;
    }
    auto& attribute = attributes.emplace_back(Attribute{label_of(captions, group)});
    for (const auto& element : group) {
      attribute.controls.push_back(element.control);
      const bool takes_amount =
          is_box(element.control) || (element.control.role == Role::value && !element.is_choice());
      for (const auto& mark : {element.prefix, element.suffix, element.control.hint}) {
        if (attribute.unit.empty() && takes_amount && (mark != element.prefix || words(mark).empty())) {
          attribute.unit = unit_in(mark);
        }
      }
    }
    settle_roles(attribute, std::exchange(has_joint, false));
    if (attribute.type == ValueType::date || attribute.type == ValueType::time) attribute.unit.clear();
    first = next;
  }
  return attributes;
}

}  // namespace trawl
