#include "extract/records/lone_record.h"

#include <algorithm>

#include "core/html/page_text.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/records/asides.h"

namespace trawl {
namespace {

constexpr std::size_t most_candidates = 24;
constexpr NodeId largest_record = 250;

bool is_aside(Tag tag) { return tag == Tag::footer || tag == Tag::select || tag == Tag::head || tag == Tag::label; }

bool may_be_record(const Document& page, NodeId node) {
  const Tag tag = page.tag(node);
  if (tag == Tag::tr) return page.tag(page.first_element(node) == no_node ? node : page.first_element(node)) == Tag::td;
  if (tag != Tag::li && tag != Tag::div && tag != Tag::article && tag != Tag::dl && tag != Tag::p &&
      tag != Tag::section && tag != Tag::td && tag != Tag::table) {
    return false;
  }
  const auto inside = page.descendants(node);
  bool has_title = false;
  for (const NodeId own : inside) {
    if (page.tag(own) == Tag::th) return false;
    has_title |= page.tag(own) == Tag::a || is_heading(page.tag(own)) || page.tag(own) == Tag::b ||
                 page.tag(own) == Tag::strong || page.tag(own) == Tag::dt;
  }
  return has_title;
}

}  // namespace

std::vector<Stretch> lone_candidates(const Document& page, const FieldMatcher& matcher, std::span<const Match> matches,
                                     const Expectation& expected) {
  const Asides asides(page);
  std::vector<std::pair<std::size_t, Stretch>> found;
  for (NodeId node = 0; node < page.size(); ++node) {
    const Stretch own{node, page.end(node)};
    if (is_aside(page.tag(node)) || asides.hold(node) || page.is_hidden(node)) {
      node = own.end - 1;
    } else if (own.end - node <= largest_record && may_be_record(page, node) && !asides.hold(node + 1) &&
               !asides.hold(own.end - 1)) {
      const auto text = visible_text(page, node);
      std::set<std::size_t> signs;
      for (const auto& match : matches_in(matches, own)) signs.insert(match.field - matcher.pack().fields.data());
      for (const auto& label : matcher.captions().find(terms(text))) signs.insert(label.id);
      const auto has_asked = std::count_if(expected.asked.begin(), expected.asked.end(),
                                           [&](auto& entry) { return has_all_words(text, entry.second); });
      if (const auto count = signs.size() + 2 * has_asked + (page.tag(node) == Tag::tr); count > 0) {
        found.emplace_back(count, own);
      }
    }
  }
  std::stable_sort(found.begin(), found.end(), [](auto& a, auto& b) { return a.first > b.first; });
  std::vector<Stretch> candidates;
  for (const auto& entry : std::span(found).first(std::min(found.size(), most_candidates))) {
    candidates.push_back(entry.second);
  }
  return candidates;
}

}  // namespace trawl
