#include "extract/article/article.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "core/text/ascii.h"
#include "core/text/terminal.h"
#include "core/text/words.h"

namespace trawl {
namespace {

using Zone = Article::Zone;

constexpr std::size_t longest_title = 300, longest_description = 1000, most_keywords = 20, most_images = 100;

/// A restaurant's menu is not.
bool is_mostly_links(const Document& page, NodeId box) {
  std::size_t linked = 0;
  std::size_t all = 0;
  for (NodeId node = box, link_end = 0; node < page.end(box); ++node) {
    if (page.tag(node) == Tag::a) link_end = page.end(node);
    const auto size = page.tag(node) == Tag::text ? trim(page.text(node)).size() : 0;
    all += size;
    linked += node < link_end ? size : 0;
  }
  return 3 * linked >= all;
}

bool is_menu(const Document& page, NodeId node) {
  static const RE2 menu(
      R"((?i)(?:^|[\s_-])(?:nav|navbar|navigation|menu|mainmenu|footer|sidebar|breadcrumbs?)(?:$|\s))");
  const Tag tag = page.tag(node);
  if (tag == Tag::nav || tag == Tag::footer) return true;
  if (tag == Tag::aside) return is_mostly_links(page, node);
  // A wrapper of the whole page may be called "has-sidebar".
  if ((tag != Tag::div && tag != Tag::ul) || 2 * (page.end(node) - node) > page.size()) return false;
  return std::ranges::any_of(std::array{"class", "id", "role"}, [&](const char* name) {
    const auto value = page.attribute(node, name);
    return !value.empty() && RE2::PartialMatch(value, menu) &&
           (contains(value, "footer") || is_mostly_links(page, node));
  });
}

std::string image_caption(const Document& page, NodeId image) {
  std::vector<std::string> parts;
  const auto add = [&](std::string_view text) {
    auto own = collapse_space(text);
    if (!own.empty() && std::ranges::none_of(parts, [&](auto& part) { return contains(part, own); })) {
      parts.push_back(std::move(own));
    }
  };
  // The text of a small box that holds no other picture, as a figure does.
  constexpr NodeId largest_box = 30;
  constexpr std::size_t longest_caption = 200;
  for (NodeId box = page.parent(image);
       box != no_node && page.end(box) - box <= largest_box && page.tag(box) != Tag::body; box = page.parent(box)) {
    int pictures = 0;
    for (const NodeId node : page.descendants(box)) pictures += page.tag(node) == Tag::img;
    const auto text = pictures == 1 ? visible_text(page, box) : "";
    if (text.size() <= longest_caption || page.tag(box) == Tag::figure) add(text);
    if (!text.empty() || pictures > 1) break;
  }
  add(page.attribute(image, "alt"));
  add(page.attribute(image, "title"));
  for (NodeId box = image; parts.empty() && box != 0 && page.end(box) - box <= largest_box; box = page.parent(box)) {
    const NodeId next = page.next_element(box);
    if (next == no_node) continue;
    if (page.end(next) - next <= largest_box && visible_text(page, next).size() <= longest_caption) {
      add(visible_text(page, next));
    }
    break;
  }
  return shorten(join(parts, " · "), longest_title);
}

class ArticleReader {
 public:
  explicit ArticleReader(const Document& page) : page_(page), links_(links_of(page)) {
    std::ranges::stable_sort(links_, {}, &Link::node);
  }

  Article read() && {
    article_.title = shorten(title_of(page_), longest_title);
    article_.language = language_of(page_);
    read_children(0, Zone::body);
    flush();
    // Frames and refreshes in what was skipped.
    for (auto& link : std::span(links_).subspan(next_link_)) {
      article_.anchors.push_back({std::move(link), article_.runs.size()});
    }
    article_.text = collapse_space(text_);
    if (article_.text.empty()) {
      article_.text = visible_text(page_, 0);
      for (auto& run : article_.runs) run.zone = Zone::link;
    }
    if (article_.headline.empty()) article_.headline = article_.title;
    if (article_.title.empty()) article_.title = article_.headline;
    return std::move(article_);
  }

 private:
  void flush() {
    if (trim(waiting_).empty()) return waiting_.clear();
    auto own = terms(without_accents(waiting_));
    waiting_.clear();
    auto& all = article_.terms;
    const auto first = static_cast<std::uint32_t>(all.size());
    std::ranges::move(own, std::back_inserter(all));
    if (!own.empty()) article_.runs.push_back({first, static_cast<std::uint32_t>(all.size()), block_, zone_});
  }

  void end_block() {
    flush();
    ++block_;
    text_ += ' ';
  }

  void read_children(NodeId parent, Zone zone) {
    for (const NodeId node : page_.children(parent)) {
      if (page_.tag(node) != Tag::text) {
        read_element(node, zone);
      } else if (!page_.is_hidden(node)) {
        if (zone != zone_) flush();
        zone_ = zone;
        waiting_ += page_.text(node);
        if (zone != Zone::menu) text_ += page_.text(node);
      }
    }
  }

  void read_element(NodeId node, Zone zone) {
    const Tag tag = page_.tag(node);
    if (zone != Zone::menu && is_menu(page_, node)) zone = Zone::menu;
    if (is_heading(tag) && zone != Zone::menu) zone = Zone::heading;
    const bool is_link = next_link_ < links_.size() && links_[next_link_].node <= node;
    if (is_link) flush();
    for (; next_link_ < links_.size() && links_[next_link_].node <= node; ++next_link_) {
      article_.anchors.push_back({std::move(links_[next_link_]), article_.runs.size(), zone == Zone::menu});
    }
    if (tag == Tag::meta) read_meta(node);
    if (tag == Tag::img && zone != Zone::menu) read_image(node);
    if (tag == Tag::h1 && article_.headline.empty()) {
      article_.headline = shorten(visible_text(page_, node), longest_title);
    }
    if (tag == Tag::other && zone != Zone::menu && page_.name(node) == "time") {
      read_date(page_.attribute(node, "datetime"));
    }
    if (tag == Tag::script || tag == Tag::style || tag == Tag::select || tag == Tag::textarea || tag == Tag::title ||
        tag == Tag::svg) {
      return;
    }
    const bool is_apart = is_block(tag) || (tag == Tag::other && page_.name(node) == "card");
    if (is_apart) end_block();
    read_children(node, is_link && zone == Zone::body ? Zone::link : zone);
    if (is_link) flush();
    if (is_apart) end_block();
  }

  void read_date(std::string_view text) {
    static const RE2 iso(R"(^(\d{4}-\d\d-\d\d))");
    if (article_.date.empty()) RE2::PartialMatch(text, iso, &article_.date);
  }

  void read_meta(NodeId node) {
    const auto name = to_lower(page_.attribute(node, page_.has_attribute(node, "name") ? "name" : "property"));
    const auto content = page_.attribute(node, "content");
    if (name == "description" || (name == "og:description" && article_.description.empty())) {
      article_.description = shorten(collapse_space(content), longest_description);
    }
    if (name == "robots" || name == "trawl") heed_robots_tag(content, article_);
    if (name == "article:published_time" || name == "date" || name == "dc.date" || name == "pubdate") {
      read_date(content);
    }
    if (name != "keywords") return;
    const auto list = replace_all(normalize_width(content), "、", ",");
    for (const auto part : split(list, ",;|")) {
      if (!words(part).empty() && article_.keywords.size() < most_keywords) {
        article_.keywords.push_back(shorten(collapse_space(part), 60));
      }
    }
  }

  void read_image(NodeId node) {
    constexpr int least_side = 48;
    const auto is_small = [&](const char* side) {
      return to_number<int>(page_.attribute(node, side)).value_or(least_side) < least_side;
    };
    if (is_small("width") || is_small("height") || article_.images.size() >= most_images) return;
    auto address = page_.attribute(node, page_.has_attribute(node, "data-src") ? "data-src" : "src");
    if (address.empty()) address = cut(trim(page_.attribute(node, "srcset")), ' ').first;
    auto url = address.empty() ? std::nullopt : page_.resolve(address);
    if (url && shown_.insert(url->text()).second) {
      article_.images.push_back({std::move(*url), image_caption(page_, node)});
    }
  }

  const Document& page_;
  std::vector<Link> links_;
  std::size_t next_link_ = 0;
  Article article_;
  std::string text_, waiting_;
  Zone zone_ = Zone::body;  // Of `waiting_`.
  std::uint32_t block_ = 0;
  std::set<std::string> shown_;
};

}  // namespace

void heed_robots_tag(std::string_view directives, Article& article) {
  const auto lower = to_lower(directives);
  const auto [agent, rest] = cut(lower, ':');
  if (!rest.empty() && trim(agent).ends_with("bot")) return;
  for (const auto directive : split(lower, ", ")) {
    article.may_index &= directive != "noindex" && directive != "none";
    article.may_follow &= directive != "nofollow" && directive != "none";
  }
}

Article read_article(const Document& page) { return ArticleReader(page).read(); }

}  // namespace trawl
