#include "extract/schema/grouping.h"

#include <algorithm>
#include <set>

#include "core/domain/lexicon.h"
#include "core/text/words.h"
#include "extract/schema/date_parts.h"

namespace trawl {
namespace {

void absorb(Element& element, Element next) {
  element.last = next.last;
  for (auto& control : next.attribute.controls) element.attribute.controls.push_back(std::move(control));
}

/// The roles of the longest run of different date parts that begins `elements`, if they make a date.
std::vector<Role> leading_date(std::span<const Element> elements) {
  std::vector<Role> roles;
  std::set<Role> given;
  for (const auto& element : elements.first(std::min<std::size_t>(elements.size(), 3))) {
    const Role role = date_role(element.attribute.controls.front());
    if (role == Role::value || !given.insert(role == Role::month_year ? Role::month : role).second) break;
    if (role == Role::month_year && !given.insert(Role::year).second) break;
    roles.push_back(role);
  }
  return roles.size() > 1 && given.contains(Role::month) ? roles : std::vector<Role>();
}

bool is_range(const Attribute& low, const Attribute& high) {
  const auto& first = low.controls.front();
  return low.controls.size() == 1 && high.controls.size() == 1 && first.type == high.controls.front().type &&
         (high.label.empty() || lexicon("range_joint").include(high.label)) &&
         lexicon("range_subject").occur_in(low.label + " " + split_identifier(first.name));
}

}  // namespace

std::vector<Element> group_dates(std::vector<Element> elements) {
  std::vector<Element> grouped;
  for (std::size_t index = 0; index < elements.size();) {
    const auto roles = leading_date(std::span(elements).subspan(index));
    auto& element = grouped.emplace_back(std::move(elements[index++]));
    if (roles.empty()) continue;
    for (std::size_t part = 1; part < roles.size(); ++part) absorb(element, std::move(elements[index++]));
    auto& date = element.attribute;
    date.type = ValueType::date;
    date.label.clear();
    for (std::size_t part = 0; part < roles.size(); ++part) {
      date.controls[part].role = roles[part];
      if (date.label.empty() && !lexicon("date_part").include(date.controls[part].label)) {
        date.label = date.controls[part].label;
      }
    }
  }
  return grouped;
}

std::vector<Element> group_companions(const Document& page, const Captions& captions, std::vector<Element> elements) {
  std::vector<Element> grouped;
  for (auto& element : elements) {
    if (!grouped.empty()) {
      auto& previous = grouped.back();
      if (is_range(previous.attribute, element.attribute)) {
        previous.attribute.type = ValueType::range;
        previous.attribute.controls.front().role = Role::minimum;
        element.attribute.controls.front().role = Role::maximum;
        absorb(previous, std::move(element));
        continue;
      }
      // They belong together if their paths part below where the labelled one's neighbours branch off.
      const NodeId shared = page.common_ancestor(previous.first, element.first);
      const bool is_close = page.tag(shared) != Tag::form &&
                            !page.holds(shared, grouped.size() > 1 ? grouped[grouped.size() - 2].last : 0) &&
                            captions.controls_in(shared) <= previous.attribute.controls.size() + 3;
      if (is_close && element.attribute.label.empty() && !previous.attribute.label.empty() &&
          element.attribute.type != ValueType::date && !is_checkable(element.attribute.controls.front().type)) {
        absorb(previous, std::move(element));
        continue;
      }
    }
    grouped.push_back(std::move(element));
  }
  return grouped;
}

}  // namespace trawl
