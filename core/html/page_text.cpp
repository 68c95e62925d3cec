#include "core/html/page_text.h"

#include <re2/re2.h>

#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

/// How far down a title or main heading is looked for, as that is done for each form.
constexpr NodeId top_of_page = 5000;

std::string gather_text(const Document& page, NodeId first, NodeId end, bool with_hidden) {
  std::string text;
  std::vector<NodeId> block_ends;
  for (NodeId node = first; node < end;) {
    for (; !block_ends.empty() && block_ends.back() <= node; block_ends.pop_back()) text += ' ';
    const Tag tag = page.tag(node);
    if (tag == Tag::text) {
      if (with_hidden || !page.is_hidden(node)) text += page.text(node);
    } else if (is_block(tag)) {
      text += ' ';
      block_ends.push_back(page.end(node));
    }
    const bool holds_no_prose =
        tag == Tag::select || tag == Tag::textarea || tag == Tag::script || tag == Tag::style || tag == Tag::datalist;
    node = holds_no_prose ? page.end(node) : node + 1;
  }
  return collapse_space(text);
}

std::optional<Refresh> read_refresh(const Document& page, NodeId meta) {
  static const RE2 content(R"re((?i)\s*(\d{1,6})[\d.]*\s*(?:[;,]\s*(?:url\s*=\s*)?['"]?([^'"]*)['"]?\s*)?)re");
  int seconds = 0;
  std::string target;
  if (page.tag(meta) != Tag::meta || !equals_ignoring_case(page.attribute(meta, "http-equiv"), "refresh") ||
      !RE2::FullMatch(page.attribute(meta, "content"), content, &seconds, &target)) {
    return std::nullopt;
  }
  const auto url = target.empty() ? page.url() : page.resolve(target);
  return url ? std::optional(Refresh{*url, std::chrono::seconds(seconds)}) : std::nullopt;
}

/// Where a click leads by `location.href = "…"` or the like.
std::optional<std::string_view> scripted_target(const Document& page, NodeId node) {
  static const RE2 going(
      R"re((?:\blocation(?:\.href)?\s*=|\blocation\.(?:assign|replace)\(|\bwindow\.open\()\s*['"]([^'"]+)['"]\s*(?:[;,)]|$))re");
  for (const auto script : {page.attribute(node, "onclick"), page.attribute(node, "href")}) {
    re2::StringPiece target;
    if (script.find_first_of("'\"") != std::string_view::npos && RE2::PartialMatch(script, going, &target)) {
      return std::string_view(target.data(), target.size());
    }
  }
  return std::nullopt;
}

}  // namespace

std::string visible_text(const Document& page, NodeId first, NodeId end) {
  return gather_text(page, first, end, false);
}
std::string visible_text(const Document& page, NodeId node) { return gather_text(page, node, page.end(node), false); }
std::string written_text(const Document& page, NodeId first, NodeId end) { return gather_text(page, first, end, true); }
std::string written_text(const Document& page, NodeId node) { return gather_text(page, node, page.end(node), true); }

std::string caption_of(const Document& page, NodeId node) {
  auto caption = written_text(page, node);
  for (NodeId inner = node; caption.empty() && inner < page.end(node); ++inner) {
    for (const auto* name : {"aria-label", "alt", "title"}) {
      if (caption.empty()) caption = collapse_space(page.attribute(inner, name));
    }
  }
  return caption;
}

std::string title_of(const Document& page) {
  for (NodeId node = 0; node < std::min(page.size(), top_of_page); ++node) {
    if (page.tag(node) == Tag::title && page.closest(node, Tag::svg) == no_node) return written_text(page, node);
    if (page.tag(node) == Tag::other && page.name(node) == "card") return collapse_space(page.attribute(node, "title"));
  }
  return "";
}

std::string headline_of(const Document& page) {
  auto headline = title_of(page);
  for (NodeId node = 0; node < std::min(page.size(), top_of_page); ++node) {
    if (page.tag(node) == Tag::h1) {
      headline += " | " + caption_of(page, node);
      node = page.end(node) - 1;
    } else if (page.tag(node) == Tag::meta) {
      const auto name = to_lower(page.attribute(node, "name"));
      if (name == "description" || name == "keywords") headline.append(" | ").append(page.attribute(node, "content"));
    }
  }
  return headline;
}

std::string language_of(const Document& page) { return to_lower(trim(page.attribute(0, "lang"))); }

std::optional<Refresh> refresh_of(const Document& page) {
  for (const NodeId node : page.all()) {
    if (auto refresh = read_refresh(page, node)) return refresh;
  }
  return std::nullopt;
}

std::vector<Link> links_of(const Document& page) {
  std::vector<Link> links;
  for (const NodeId node : page.all()) {
    const Tag tag = page.tag(node);
    const bool is_anchor = tag == Tag::a || tag == Tag::area;
    std::optional<std::string_view> target;
    if (is_anchor) target = page.find_attribute(node, "href");
    if (tag == Tag::frame || tag == Tag::iframe) {
      target = page.find_attribute(node, page.has_attribute(node, "data-src") ? "data-src" : "src");
    }
    const bool is_frame = target && !is_anchor;
    if (const auto scripted = scripted_target(page, node)) target = scripted;
    if (const auto refresh = read_refresh(page, node)) links.push_back({node, refresh->url, "", true});
    // A link in WML, unless it sends a form's variables.
    if (tag == Tag::other && page.name(node) == "go" && !equals_ignoring_case(page.attribute(node, "method"), "post")) {
      auto url = page.resolve(page.attribute(node, "href"));
      if (url && !contains(page.attribute(node, "href"), "$")) {
        links.push_back({page.parent(node), std::move(*url), caption_of(page, page.parent(node)).substr(0, 1000)});
      }
    }
    if (!target) continue;
    if (auto url = page.resolve(*target)) {
      links.push_back({node, std::move(*url), is_frame ? "" : caption_of(page, node).substr(0, 1000), is_frame});
    }
  }
  return links;
}

}  // namespace trawl
