#include "extract/records/repetition.h"

#include <algorithm>
#include <map>
#include <span>
#include <unordered_map>

#include "core/base/hash.h"
#include "core/text/ascii.h"
#include "extract/records/asides.h"

namespace trawl {
namespace {

constexpr int shape_depth = 5;
constexpr std::size_t most_cuts = 12;
constexpr double least_likeness = 0.45;

/// The tag paths below some siblings, sorted, each once.
using Shape = std::vector<std::uint64_t>;

struct Child {
  NodeId node;
  std::uint64_t symbol;  ///< Equal for children that could each open a record.
  Shape shape;
};

struct Part {
  Stretch stretch;
  Shape shape;
};

void sort_unique(Shape& shape) {
  std::sort(shape.begin(), shape.end());
  shape.erase(std::unique(shape.begin(), shape.end()), shape.end());
}

std::uint64_t mix(std::uint64_t above, std::uint64_t own) { return (above ^ own) * 0x9e3779b97f4a7c15 + (above >> 29); }

/// Its first class, without what numbers it.
std::string_view kind_of(const Document& page, NodeId node) {
  const auto classes = trim(page.attribute(node, "class"));
  return classes.substr(0, classes.find_first_of(" \n\t0123456789"));
}

class Miner {
 public:
  Miner(const Document& page, const TextMeasures& measures, std::size_t most)
      : page_(page), measures_(measures), most_(most), asides_(page), names_(page.size()) {
    for (const NodeId node : page.all()) {
      names_[node] =
          page.tag(node) == Tag::other ? stable_hash(page.name(node)) : static_cast<std::uint64_t>(page.tag(node)) + 1;
    }
  }

  std::vector<Region> mine() && {
    for (const NodeId parent : page_.all()) {
      if (page_.tag(parent) == Tag::text || asides_.hold(parent) || !may_place(text_under(parent))) continue;
      const auto children = children_of(parent);
      for (const auto& starts : openers(children)) offer(region_of(split_at(children, starts)));
    }
    mine_scattered();
    return std::move(best_);
  }

 private:
  double text_under(NodeId node) const { return measures_.text_in({node, page_.end(node)}); }
  /// No region scores more than its text.
  bool may_place(double text) const {
    return text > (best_.size() < most_ ? 0 : best_.back().score) &&
           text > (best_.empty() ? 0 : best_.front().score / 30);
  }
  bool is_blank(NodeId node) const {
    return page_.is_hidden(node) || (page_.tag(node) == Tag::text && text_under(node) == 0);
  }

  void offer(Region region) {
    const auto is_same = [&](const Region& other) {
      return std::equal(region.records.begin(), region.records.end(), other.records.begin(), other.records.end(),
                        [&](Stretch a, Stretch b) {
                          return (a.holds(b.first) || b.holds(a.first)) && measures_.text_in(a) == measures_.text_in(b);
                        });
    };
    if (region.score <= 0 || std::any_of(best_.begin(), best_.end(), is_same)) return;
    const auto place =
        std::find_if(best_.begin(), best_.end(), [&](auto& other) { return other.score < region.score; });
    best_.insert(place, std::move(region));
    best_.resize(std::min(best_.size(), most_));
  }

  void add_paths(NodeId node, std::uint64_t above, int depth, Shape& shape) const {
    if (is_blank(node)) return;
    const auto path = shape.emplace_back(mix(above + 1, names_[node]));
    if (depth == 0) return;
    for (const NodeId child : page_.children(node)) add_paths(child, path, depth - 1, shape);
  }

  Shape shape_of(NodeId node) const {
    Shape shape;
    add_paths(node, 0, shape_depth, shape);
    sort_unique(shape);
    return shape;
  }

  std::vector<Child> children_of(NodeId parent) const {
    std::vector<Child> children;
    for (const NodeId node : page_.children(parent)) {
      if (!is_blank(node)) children.push_back({node});
    }
    if (children.size() < 2) return {};
    for (auto& child : children) {
      child.shape = shape_of(child.node);
      Shape top;
      add_paths(child.node, 0, 2, top);
      top.resize(std::min<std::size_t>(top.size(), 4));
      for (const auto path : top) child.symbol = child.symbol * 31 + path;
    }
    return children;
  }

  std::uint64_t path_to_first_text(NodeId node) const {
    std::uint64_t path = 2;
    while (page_.tag(node) != Tag::text) {
      path = mix(path, names_[node++]);
      while (text_under(node) == 0) node = page_.end(node);
    }
    return mix(path, 3);
  }

  /// Ways to cut the children into records: before each of one tag, of one class, with one symbol, or with its first
  /// text in one place.
  std::vector<std::vector<std::size_t>> openers(const std::vector<Child>& children) const {
    std::map<std::uint64_t, std::vector<std::size_t>> places;
    for (std::size_t index = 0; index < children.size(); ++index) {
      const NodeId node = children[index].node;
      places[children[index].symbol].push_back(index);
      places[names_[node]].push_back(index);
      if (text_under(node) > 0) places[path_to_first_text(node)].push_back(index);
      if (const auto kind = kind_of(page_, node); !kind.empty()) places[stable_hash(kind, 1)].push_back(index);
    }
    std::vector<std::vector<std::size_t>> cuts;
    for (auto& [symbol, starts] : places) {
      if (starts.size() > 1) cuts.push_back(std::move(starts));
    }
    std::sort(cuts.begin(), cuts.end(),
              [](auto& a, auto& b) { return a.size() != b.size() ? a.size() > b.size() : a < b; });
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    cuts.resize(std::min(cuts.size(), most_cuts));
    return cuts;
  }

  std::vector<Part> split_at(const std::vector<Child>& children, const std::vector<std::size_t>& starts) const {
    std::vector<std::size_t> widths;
    for (std::size_t index = 1; index < starts.size(); ++index) widths.push_back(starts[index] - starts[index - 1]);
    std::nth_element(widths.begin(), widths.begin() + static_cast<long>(widths.size() / 2), widths.end());
    const auto usual_width = widths[widths.size() / 2];
    std::vector<Part> parts;
    for (std::size_t index = 0; index < starts.size(); ++index) {
      const auto end = index + 1 < starts.size() ? std::min(starts[index + 1], starts[index] + 2 * usual_width - 1)
                                                 : std::min(children.size(), starts[index] + usual_width);
      auto& part = parts.emplace_back(Part{{children[starts[index]].node, page_.end(children[end - 1].node)}});
      for (auto at = starts[index]; at < end; ++at) {
        part.shape.insert(part.shape.end(), children[at].shape.begin(), children[at].shape.end());
      }
      if (end > starts[index] + 1) sort_unique(part.shape);
    }
    return parts;
  }

  /// A row of headings over rows of data.
  bool is_header(Stretch stretch) const {
    if (page_.tag(stretch.first) != Tag::tr || stretch.end != page_.end(stretch.first)) return false;
    for (const NodeId cell : page_.children(stretch.first)) {
      if (page_.tag(cell) == Tag::td && text_under(cell) > 0) return false;
    }
    return true;
  }

  /// The same in plain cells: a table's first row, and the only one with no digit.
  bool opens_with_header(const std::vector<Part>& parts) const {
    const auto has_digit = [&](const Part& part) {
      for (NodeId node = part.stretch.first; node < part.stretch.end; ++node) {
        if (page_.tag(node) == Tag::text && std::ranges::any_of(page_.text(node), is_digit)) return true;
      }
      return false;
    };
    const NodeId row = parts.front().stretch.first;
    return parts.size() > 3 && page_.tag(row) == Tag::tr && page_.first_element(page_.parent(row)) == row &&
           page_.first_element(page_.parent(page_.parent(row))) == page_.parent(row) && !has_digit(parts.front()) &&
           std::all_of(parts.begin() + 1, parts.end(), has_digit);
  }

  bool is_advert(NodeId node) const {
    const auto classes = split(page_.attribute(node, "class"), " ");
    return std::any_of(classes.begin(), classes.end(),
                       [](auto name) { return name == "ad" || name == "ads" || name.starts_with("advert"); });
  }

  Region region_of(const std::vector<Part>& parts) const {
    Shape all;
    for (const auto& part : parts) all.insert(all.end(), part.shape.begin(), part.shape.end());
    std::sort(all.begin(), all.end());
    Shape usual;
    for (auto run = all.begin(); run != all.end();) {
      const auto end = std::find_if(run, all.end(), [&](auto path) { return path != *run; });
      if (end - run > 1 && 2 * (end - run) >= std::ssize(parts)) usual.push_back(*run);
      run = end;
    }
    Region region;
    std::vector<double> weights;
    for (const auto& [stretch, shape] : std::span(parts).subspan(opens_with_header(parts) ? 1 : 0)) {
      const double text = measures_.text_in(stretch);
      const auto shared = static_cast<double>(std::count_if(
          shape.begin(), shape.end(), [&](auto path) { return std::binary_search(usual.begin(), usual.end(), path); }));
      const double likeness = 2 * shared / static_cast<double>(usual.size() + shape.size());
      if (likeness < least_likeness || text == 0 || is_header(stretch) || is_advert(stretch.first) ||
          asides_.hold(stretch.first)) {
        region.left_out += text > 0;
        continue;
      }
      region.records.push_back(stretch);
      region.likeness += likeness;
      weights.push_back(text * likeness * likeness * (1 - 1 / (0.2 + std::max(1.0, measures_.pieces_in(stretch)))));
    }
    if (weights.size() < 2) return {};
    // The median keeps one huge sibling, such as the page's main column, from carrying a region.
    std::nth_element(weights.begin(), weights.begin() + static_cast<long>((weights.size() - 1) / 2), weights.end());
    const auto count = static_cast<double>(weights.size());
    region.likeness /= count;
    region.score = weights[(weights.size() - 1) / 2] * (count - 1.5);
    return region;
  }

  void mine_scattered() {
    struct Cousins {
      std::vector<NodeId> nodes;
      double text = 0;
    };
    std::vector<std::uint64_t> paths(page_.size());
    std::unordered_map<std::uint64_t, Cousins> by_path;
    for (NodeId node = 1; node < page_.size(); ++node) {
      paths[node] = mix(paths[page_.parent(node)], names_[node]);
      if (page_.tag(node) == Tag::text || measures_.pieces_in({node, page_.end(node)}) < 2) continue;
      auto& cousins = by_path[stable_hash(kind_of(page_, node), paths[node])];
      cousins.nodes.push_back(node);
      cousins.text += text_under(node);
    }
    std::vector<const Cousins*> scattered;
    for (const auto& [path, cousins] : by_path) {
      if (cousins.nodes.size() > 2 && page_.parent(cousins.nodes.front()) != page_.parent(cousins.nodes.back())) {
        scattered.push_back(&cousins);
      }
    }
    std::sort(scattered.begin(), scattered.end(), [](auto* a, auto* b) {
      return std::pair(b->text, a->nodes.front()) < std::pair(a->text, b->nodes.front());
    });
    for (const auto* cousins : scattered) {
      // With one to a parent they are parts of records, or their parents' likes.
      const auto& nodes = cousins->nodes;
      if (!may_place(cousins->text) || std::adjacent_find(nodes.begin(), nodes.end(), [&](NodeId a, NodeId b) {
                                         return page_.parent(a) == page_.parent(b);
                                       }) == nodes.end()) {
        continue;
      }
      std::vector<Part> parts;
      parts.reserve(nodes.size());
      for (const NodeId node : nodes) parts.push_back({{node, page_.end(node)}, shape_of(node)});
      auto region = region_of(parts);
      region.is_scattered = true;
      offer(std::move(region));
    }
  }

  const Document& page_;
  const TextMeasures& measures_;
  std::size_t most_;
  Asides asides_;
  std::vector<std::uint64_t> names_;
  std::vector<Region> best_;
};

}  // namespace

TextMeasures::TextMeasures(const Document& page) : sums_(page.size() + 1) {
  NodeId options_end = 0;
  NodeId link_end = 0;
  for (const NodeId node : page.all()) {
    if (page.tag(node) == Tag::select) options_end = page.end(node);
    if (page.tag(node) == Tag::a) link_end = std::max(link_end, page.end(node));
    const bool counts = page.tag(node) == Tag::text && !page.is_hidden(node) && node >= options_end;
    const auto length = static_cast<std::uint32_t>(counts ? trim(page.text(node)).size() : 0);
    const auto& before = sums_[node];
    sums_[node + 1] = {before.text + length, before.link_text + (node < link_end ? length : 0),
                       before.pieces + (length > 1)};
  }
}

std::vector<Region> mine_regions(const Document& page, const TextMeasures& measures, std::size_t most) {
  return Miner(page, measures, most).mine();
}

}  // namespace trawl
