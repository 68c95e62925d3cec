#include "extract/records/repetition.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "core/base/hash.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr int shape_depth = 5;
constexpr std::size_t most_openers = 6;
constexpr double least_likeness = 0.45;

/// The tag paths below some siblings, sorted, each once.
using Shape = std::vector<std::uint64_t>;

struct Child {
  NodeId node;
  std::uint64_t symbol;  ///< Equal for children that could each open a record.
  Shape shape;
};

void sort_unique(Shape& shape) {
  std::sort(shape.begin(), shape.end());
  shape.erase(std::unique(shape.begin(), shape.end()), shape.end());
}

class Miner {
 public:
  explicit Miner(const Document& page) : page_(page), text_before_(page.size() + 1), pieces_before_(page.size() + 1) {
    NodeId options_end = 0;
    for (const NodeId node : page.all()) {
      if (page.tag(node) == Tag::select) options_end = page.end(node);
      const bool counts = page.tag(node) == Tag::text && !page.is_hidden(node) && node >= options_end;
      const auto length = counts ? trim(page.text(node)).size() : 0;
      text_before_[node + 1] = text_before_[node] + static_cast<double>(length);
      pieces_before_[node + 1] = pieces_before_[node] + (length > 1);
    }
  }

  std::vector<Region> best_regions(std::size_t most) const {
    std::vector<Region> best;
    for (const NodeId parent : page_.all()) {
      // No region scores more than its text, times the most that its other factors give.
      if (page_.tag(parent) == Tag::text ||
          text_in({parent, page_.end(parent)}) <= (best.size() < most ? 0 : best.back().score))
        continue;
      const auto children = children_of(parent);
      for (const auto& starts : openers(children)) {
        auto region = split_at(children, starts);
        if (region.score <= 0) continue;
        const auto place =
            std::find_if(best.begin(), best.end(), [&](auto& other) { return other.score < region.score; });
        best.insert(place, std::move(region));
        best.resize(std::min(best.size(), most));
      }
    }
    return best;
  }

 private:
  double text_in(Stretch stretch) const { return text_before_[stretch.end] - text_before_[stretch.first]; }
  double pieces_in(Stretch stretch) const { return pieces_before_[stretch.end] - pieces_before_[stretch.first]; }
  bool is_blank(NodeId node) const {
    return page_.is_hidden(node) || (page_.tag(node) == Tag::text && text_in({node, node + 1}) == 0);
  }

  void add_paths(NodeId node, std::uint64_t above, int depth, Shape& shape) const {
    if (is_blank(node)) return;
    const auto path = shape.emplace_back(stable_hash(page_.name(node), above + 1));
    if (depth == 0) return;
    for (const NodeId child : page_.children(node)) add_paths(child, path, depth - 1, shape);
  }

  std::vector<Child> children_of(NodeId parent) const {
    std::vector<Child> children;
    for (const NodeId node : page_.children(parent)) {
      if (!is_blank(node)) children.push_back({node});
    }
    if (children.size() < 2) return {};
    for (auto& child : children) {
      add_paths(child.node, 0, shape_depth, child.shape);
      sort_unique(child.shape);
      Shape top;
      add_paths(child.node, 0, 2, top);
      top.resize(std::min<std::size_t>(top.size(), 4));
      for (const auto path : top) child.symbol = child.symbol * 31 + path;
    }
    return children;
  }

  /// Ways to cut the children into records: before each of one tag, or before each with one symbol.
  std::vector<std::vector<std::size_t>> openers(const std::vector<Child>& children) const {
    std::map<std::uint64_t, std::vector<std::size_t>> places;
    for (std::size_t index = 0; index < children.size(); ++index) {
      places[children[index].symbol].push_back(index);
      places[stable_hash(page_.name(children[index].node))].push_back(index);
    }
    std::vector<std::vector<std::size_t>> cuts;
    for (auto& [symbol, starts] : places) {
      if (starts.size() > 1) cuts.push_back(std::move(starts));
    }
    std::sort(cuts.begin(), cuts.end(),
              [](auto& a, auto& b) { return a.size() != b.size() ? a.size() > b.size() : a < b; });
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    cuts.resize(std::min(cuts.size(), 2 * most_openers));
    return cuts;
  }

  Region split_at(const std::vector<Child>& children, const std::vector<std::size_t>& starts) const {
    std::vector<std::size_t> widths;
    for (std::size_t index = 1; index < starts.size(); ++index) widths.push_back(starts[index] - starts[index - 1]);
    std::nth_element(widths.begin(), widths.begin() + static_cast<long>(widths.size() / 2), widths.end());
    const auto usual_width = widths[widths.size() / 2];

    std::vector<std::pair<Stretch, Shape>> parts;
    std::unordered_map<std::uint64_t, std::size_t> frequency;
    for (std::size_t index = 0; index < starts.size(); ++index) {
      const auto end = index + 1 < starts.size() ? std::min(starts[index + 1], starts[index] + 2 * usual_width - 1)
                                                 : std::min(children.size(), starts[index] + usual_width);
      Shape shape;
      for (auto at = starts[index]; at < end; ++at) {
        shape.insert(shape.end(), children[at].shape.begin(), children[at].shape.end());
      }
      sort_unique(shape);
      for (const auto path : shape) ++frequency[path];
      parts.emplace_back(Stretch{children[starts[index]].node, page_.end(children[end - 1].node)}, std::move(shape));
    }
    const auto is_usual = [&](std::uint64_t path) {
      return frequency[path] > 1 && frequency[path] * 2 >= parts.size();
    };
    const auto usual =
        std::count_if(frequency.begin(), frequency.end(), [&](auto& entry) { return is_usual(entry.first); });

    Region region;
    std::vector<double> weights;
    for (const auto& [stretch, shape] : parts) {
      const auto shared = static_cast<double>(std::count_if(shape.begin(), shape.end(), is_usual));
      const double likeness = 2 * shared / (static_cast<double>(usual) + static_cast<double>(shape.size()));
      if (likeness < least_likeness || text_in(stretch) == 0) continue;
      region.records.push_back(stretch);
      weights.push_back(text_in(stretch) * likeness * likeness * (1 - 1 / (0.2 + std::max(1.0, pieces_in(stretch)))));
    }
    if (weights.size() < 2) return {};
    // The median keeps one huge sibling, such as the page's main column, from carrying a region.
    std::nth_element(weights.begin(), weights.begin() + static_cast<long>((weights.size() - 1) / 2), weights.end());
    const auto count = static_cast<double>(weights.size());
    region.score = weights[(weights.size() - 1) / 2] * count * (1 - 1.5 / count);
    return region;
  }

  const Document& page_;
  std::vector<double> text_before_;
  std::vector<std::uint32_t> pieces_before_;
};

}  // namespace

std::vector<Region> mine_regions(const Document& page, std::size_t most) { return Miner(page).best_regions(most); }

}  // namespace trawl
