#include "extract/records/matches.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {

/// The text between two block boundaries, with a space wherever an inline element begins or ends.
struct FieldMatcher::Line {
  std::string text;
  std::vector<std::pair<std::size_t, NodeId>> starts;

  void add(NodeId node, std::string_view raw, bool is_raised) {
    const auto piece = collapse_space(raw);
    if (piece.empty()) return;
    // Shops raise the cents.
    const bool is_cents =
        is_raised && piece.size() == 2 && to_number<int>(piece) && !text.empty() && is_digit(text.back());
    if (!text.empty()) text += is_cents ? '.' : ' ';
    starts.emplace_back(text.size(), node);
    text += piece;
  }

  NodeId node_at(std::size_t offset) const {
    return std::prev(std::partition_point(starts.begin(), starts.end(), [&](auto& s) { return s.first <= offset; }))
        ->second;
  }
};

namespace {

struct Claim {
  std::size_t start, end;
  const Field* field;
  const Pattern* pattern;
};

RE2::Options roomy_options() {
  RE2::Options options;
  options.set_max_mem(std::int64_t{64} << 20);
  return options;
}

bool is_struck_out(const Document& page, NodeId node) {
  static const RE2 former(R"((?i)(^|[-_ ])(old|was|original|strike|struck|crossed|rrp)|line-through)");
  for (int level = 0; level < 3 && node > 0; ++level) {
    node = page.parent(node);
    const Tag tag = page.tag(node);
    if (tag == Tag::s || tag == Tag::del || tag == Tag::strike ||
        RE2::PartialMatch(page.attribute(node, "class"), former) ||
        contains(page.attribute(node, "style"), "line-through")) {
      return true;
    }
  }
  return false;
}

/// A Chinese character counts as half a word.
std::string last_words(std::string_view text, std::size_t count = 3) {
  constexpr std::size_t reach = 60;
  const auto said = words(text.substr(text.size() - std::min(text.size(), reach)));
  if (!said.empty() && has_chinese(said.back())) count = 2 * count + 1;
  return join(std::span(said).last(std::min(said.size(), count)), " ");
}

bool is_captioned_aside(std::string_view before, std::string_view after) {
  const auto caption = last_words(before);
  const auto next = words(after.substr(0, 12));
  return (lexicon("price_aside").occur_in(caption) && !lexicon("price_whole").occur_in(caption)) ||
         (!next.empty() && next.front() == "off") || trim(before).ends_with('+') || before.ends_with('-');
}

std::vector<Claim> settle_overlaps(std::vector<Claim> claims, std::size_t length) {
  std::stable_sort(claims.begin(), claims.end(), [](auto& a, auto& b) { return a.end - a.start > b.end - b.start; });
  std::vector<Claim> kept;
  std::vector<const Claim*> owners(length);
  for (const auto& claim : claims) {
    const auto span = std::span(owners).subspan(claim.start, claim.end - claim.start);
    const auto taken = std::find_if(span.begin(), span.end(), [](auto* owner) { return owner != nullptr; });
    if (taken != span.end()) {
      const Claim& owner = **taken;
      const bool shares = owner.start == claim.start && owner.end == claim.end && owner.field != claim.field &&
                          owner.field->type == claim.field->type && owner.field->list == claim.field->list &&
                          (claim.field->list || owner.pattern->regex == claim.pattern->regex);
      if (!shares) continue;
    }
    std::fill(span.begin(), span.end(), &claim);
    kept.push_back(claim);
  }
  std::stable_sort(kept.begin(), kept.end(), [](auto& a, auto& b) { return a.start < b.start; });
  return kept;
}

}  // namespace

FieldMatcher::FieldMatcher(const Pack& pack)
    : pack_(pack), labels_(pack), captions_(pack.field_labels()), set_(roomy_options(), RE2::UNANCHORED) {
  for (const auto& field : pack.fields) {
    for (const auto& pattern : field.patterns) {
      set_.Add(pattern.regex->pattern(), nullptr);
      uses_.push_back({&field, &pattern});
    }
  }
  if (!set_.Compile()) throw Error("the patterns of the pack {} are too large to compile", pack.name);
}

void FieldMatcher::match_line(const Document& page, const Line& line, std::string& unclaimed,
                              std::vector<Match>& matches) const {
  const auto folded = to_simplified(line.text);
  std::vector<int> present;
  if (folded.empty()) return;
  set_.Match(folded, &present);
  std::sort(present.begin(), present.end());
  std::vector<Claim> claims;
  for (const int index : present) {
    const auto [field, pattern] = uses_[static_cast<std::size_t>(index)];
    const int group = std::min(pattern->regex->NumberOfCapturingGroups(), 1);
    re2::StringPiece found[2];
    for (std::size_t at = 0;
         at < folded.size() && pattern->regex->Match(folded, at, folded.size(), RE2::UNANCHORED, found, group + 1);) {
      const auto& value = found[group].empty() ? found[0] : found[group];
      const auto start = static_cast<std::size_t>(value.data() - folded.data());
      if (!value.empty() && !(pattern->unless && RE2::PartialMatch(value, *pattern->unless))) {
        claims.push_back({start, start + value.size(), field, pattern});
      }
      at = std::max(start + value.size(), at + 1);
    }
  }
  const std::string_view text = line.text;
  std::size_t previous_end = 0;
  std::string_view before;
  for (const auto& [start, end, field, pattern] : settle_overlaps(std::move(claims), text.size())) {
    if (start >= previous_end) before = text.substr(previous_end, start - previous_end);
    previous_end = end;
    const NodeId node = line.node_at(start);
    auto caption = last_words(start == 0 ? unclaimed : before);
    const bool is_aside = field->type == FieldType::money
                              ? is_struck_out(page, node) || is_captioned_aside(before, text.substr(end))
                              : field->type == FieldType::code && lexicon("code_aside").occur_in(last_words(before, 1));
    const std::string own(text.substr(start, end - start));
    if (!is_aside) {
      matches.push_back({field, node, own, pattern->value.empty() ? own : pattern->value, std::move(caption)});
      if (field->type == FieldType::money) matches.back().suffix = join(words(text.substr(end, 16)), " ");
    }
  }
  unclaimed = previous_end == 0 ? line.text : "";
}

std::vector<Match> FieldMatcher::find(const Document& page) const {
  std::vector<Match> matches;
  Line line;
  std::vector<NodeId> block_ends;
  std::string unclaimed;
  const auto end_line = [&] { match_line(page, std::exchange(line, {}), unclaimed, matches); };
  for (NodeId node = 0; node < page.size();) {
    for (; !block_ends.empty() && block_ends.back() <= node; block_ends.pop_back()) end_line();
    const Tag tag = page.tag(node);
    if (is_block(tag)) {
      end_line();
      block_ends.push_back(page.end(node));
    } else if (!page.is_hidden(node)) {
      line.add(node,
               tag == Tag::text  ? page.text(node)
               : tag == Tag::img ? page.attribute(node, "alt")
                                 : "",
               node > 0 && page.tag(page.parent(node)) == Tag::sup);
    }
    node = tag == Tag::select || tag == Tag::textarea ? page.end(node) : node + 1;
  }
  end_line();
  return matches;
}

std::span<const Match> matches_in(std::span<const Match> matches, Stretch stretch) {
  const auto from = [&](NodeId node) {
    return std::partition_point(matches.begin(), matches.end(), [&](const Match& match) { return match.node < node; });
  };
  return {from(stretch.first), from(stretch.end)};
}

}  // namespace trawl
