#include "extract/records/region_choice.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/base/embedded.h"
#include "core/learn/linear_model.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr std::size_t most_candidates = 20;
constexpr std::size_t records_sampled = 12;

/// What classes and ids say, in the spelling of markup.
constexpr std::array<std::string_view, 12> main_marks{"result", "product", "item", "listing", "search", "hit",
                                                      "main",   "content", "card", "entry",   "post",   "record"};
constexpr std::array<std::string_view, 18> aside_marks{
    "nav",     "menu",    "foot",  "filter",   "facet", "refine", "side",     "categor", "recommend",
    "related", "sponsor", "promo", "carousel", "slide", "banner", "dropdown", "pagina",  "cookie"};

/// Shares of a sample of the records.
struct Traits {
  double linked = 0, pictured = 0, headed = 0, priced = 0, numbered = 0, with_digits = 0, with_controls = 0,
         lead_is_link = 0, text_is_new = 0, links = 0;
};

class Describer {
 public:
  Describer(const Document& page, const TextMeasures& measures, const std::vector<Region>& regions)
      : page_(page), measures_(measures), regions_(regions) {
    for (const auto& region : regions) most_text_ = std::max(most_text_, text_of(region));
  }

  FeatureVector describe(const Region& region) {
    add_size(region);
    add_traits(traits_of(region));
    add_place(region);
    add_nesting(region);

    next_place_ = 0;
    return std::exchange(features_, {});
  }

 private:
  void add(double value) { features_.push_back({next_place_++, static_cast<float>(value)}); }

  /// As ramps between the steps, so that a weight can differ along the range.
  void add_ramps(double value, std::initializer_list<double> steps) {
    for (const auto* step = steps.begin(); step + 1 != steps.end(); ++step) {
      add(std::clamp((value - step[0]) / (step[1] - step[0]), 0.0, 1.0));
    }
  }

  double text_of(const Region& region) const {
    double text = 0;
    for (const auto record : region.records) text += measures_.text_in(record);
    return text;
  }

  void add_size(const Region& region) {
    const auto count = static_cast<double>(region.records.size());
    const double text = text_of(region);
    double link_text = 0;
    double pieces = 0;
    double spread = 0;
    double least = text;
    for (const auto record : region.records) {
      link_text += measures_.link_text_in(record);
      pieces += measures_.pieces_in(record);
      spread += std::abs(measures_.text_in(record) - text / count) / text;
      least = std::min(least, measures_.text_in(record));
    }
    add_ramps(region.score / regions_.front().score, {0, 0.1, 0.3, 0.6, 0.9, 1});
    add_ramps(text / most_text_, {0, 0.2, 0.5, 0.8, 1});
    add_ramps(text / measures_.text_in({0, page_.size()}), {0, 0.1, 0.3, 0.7});
    add_ramps(count, {2, 3, 5, 10, 30, 100});
    add(region.records.size() % 5 == 0 || region.records.size() % 12 == 0 ? 1 : 0);
    add_ramps(text / count, {10, 30, 80, 250, 800, 2500});
    add_ramps(pieces / count, {1, 2, 4, 10, 30, 80});
    add_ramps(link_text / text, {0, 0.1, 0.6, 0.9, 1});
    add_ramps(spread, {0.05, 0.2, 0.4, 0.8});
    add_ramps(least * count / text, {0, 0.15, 0.5});
    add_ramps(region.likeness, {0.6, 0.8, 0.93, 1});
    add_ramps(static_cast<double>(region.left_out) / count, {0, 0.2, 1});
    add_ramps(text / measures_.text_in({region.records.front().first, region.records.back().end}), {0.3, 0.7, 0.95, 1});
    add(region.is_scattered ? 1 : 0);
    add(region.records.front().end == page_.end(region.records.front().first) ? 1 : 0);
  }

  Traits traits_of(const Region& region) const {
    const std::size_t step = 1 + region.records.size() / records_sampled;
    std::vector<Traits> sample;
    std::set<std::string_view> texts;
    for (std::size_t index = 0; index < region.records.size(); index += step) {
      const auto record = region.records[index];
      auto& own = sample.emplace_back();
      std::set<std::string_view> targets;
      NodeId link_end = 0;
      bool is_first = true;
      for (NodeId node = record.first; node < record.end; ++node) {
        const Tag tag = page_.tag(node);
        if (tag == Tag::a && targets.insert(page_.attribute(node, "href")).second) own.linked = 1;
        if (tag == Tag::a) link_end = page_.end(node);
        own.pictured = std::max<double>(own.pictured, tag == Tag::img);
        own.headed += is_heading(tag);
        own.with_controls =
            std::max<double>(own.with_controls, tag == Tag::input || tag == Tag::select || tag == Tag::label);
        if (measures_.text_in({node, node + 1}) == 0) continue;
        const auto text = trim(page_.text(node));
        own.priced = std::max<double>(
            own.priced, contains(text, "$") || contains(text, "£") || contains(text, "€") || contains(text, "¥"));
        own.with_digits = std::max<double>(own.with_digits, std::any_of(text.begin(), text.end(), is_digit));
        if (is_first && text.size() < 6 && is_digit(text.front())) own.numbered = 1;
        if (text.size() > 5 && std::exchange(is_first, false)) own.lead_is_link = node < link_end;
        if (texts.insert(text).second) own.text_is_new += static_cast<double>(text.size()) / measures_.text_in(record);
      }
      own.links = static_cast<double>(targets.size());
    }
    Traits mean;
    for (const auto trait :
         {&Traits::linked, &Traits::pictured, &Traits::headed, &Traits::priced, &Traits::numbered, &Traits::with_digits,
          &Traits::with_controls, &Traits::lead_is_link, &Traits::text_is_new, &Traits::links}) {
      for (const auto& own : sample) mean.*trait += own.*trait / static_cast<double>(sample.size());
    }
    return mean;
  }

  void add_traits(const Traits& traits) {
    for (const double share :
         {traits.linked, traits.pictured, traits.priced, traits.with_digits, traits.lead_is_link}) {
      add_ramps(share, {0, 0.7, 1});
    }
    add(traits.numbered);
    add(traits.with_controls);
    add_ramps(traits.headed, {0, 1, 4});
    add_ramps(traits.text_is_new, {0.2, 0.6, 1});
    add_ramps(traits.links, {1, 2, 5, 12, 30});
  }

  void add_place(const Region& region) {
    const NodeId first = region.records.front().first;
    const auto marks_of = [&](NodeId node) {
      return to_lower(page_.attribute(node, "class")) + ' ' + to_lower(page_.attribute(node, "id"));
    };
    const auto says = [](const std::string& marks, const auto& words) {
      return std::any_of(words.begin(), words.end(), [&](auto word) { return contains(marks, word); });
    };
    add(says(marks_of(first), main_marks) ? 1 : 0);
    add(says(marks_of(first), aside_marks) ? 1 : 0);
    std::array<double, 4> above{};
    double nearness = 1;
    for (NodeId node = page_.parent(first); node != no_node && page_.tag(node) != Tag::body;
         node = page_.parent(node), nearness *= 0.8) {
      const auto marks = marks_of(node);
      const Tag tag = page_.tag(node);
      const bool signs[] = {contains(marks, "result"), says(marks, main_marks) || tag == Tag::main,
                            says(marks, aside_marks),
                            tag == Tag::nav || tag == Tag::footer || tag == Tag::header || tag == Tag::aside};
      for (std::size_t sign = 0; sign < above.size(); ++sign) {
        above[sign] = std::max(above[sign], signs[sign] ? nearness : 0);
      }
    }
    for (const double sign : above) add(sign);
    const double all = measures_.text_in({0, page_.size()});
    add_ramps(measures_.text_in({0, first}) / all, {0, 0.05, 0.5, 0.9});
    add_ramps(measures_.text_in({region.records.back().end, page_.size()}) / all, {0, 0.05, 0.5, 0.9});
  }

  /// Rows of a grid each hold several of another region's records, and a record's parts lie several to each of its own.
  void add_nesting(const Region& region) {
    double holds_many = 0;
    double lies_within = 0;
    double has_fuller_twin = 0;
    const double text = text_of(region);
    for (const auto& other : regions_) {
      const auto overlap = std::min(region.records.back().end, other.records.back().end) >
                           std::max(region.records.front().first, other.records.front().first);
      if (&other == &region || !overlap) continue;
      const double counts = static_cast<double>(other.records.size()) / static_cast<double>(region.records.size());
      const double texts = text_of(other) / text;
      const double quality = std::min(1.0, other.score / region.score);
      if (counts > 1.4 && texts > 0.7) holds_many = std::max(holds_many, quality);
      if (counts < 0.7 && texts > 0.9) lies_within = std::max(lies_within, quality);
      if (counts >= 0.7 && counts <= 1.4 && texts > 1.03) has_fuller_twin = std::max(has_fuller_twin, quality);
    }
    for (const double sign : {holds_many, lies_within, has_fuller_twin}) add_ramps(sign, {0, 0.5, 1});
  }

  const Document& page_;
  const TextMeasures& measures_;
  const std::vector<Region>& regions_;
  double most_text_ = 0;
  FeatureVector features_;
  std::uint32_t next_place_ = 0;
};

}  // namespace

std::vector<RegionCandidate> region_candidates(const Document& page) {
  const TextMeasures measures(page);
  const auto regions = mine_regions(page, measures, most_candidates);
  Describer describer(page, measures, regions);
  std::vector<RegionCandidate> candidates;
  candidates.reserve(regions.size());
  for (const auto& region : regions) candidates.push_back({region, describer.describe(region)});
  return candidates;
}

std::vector<Region> ranked_regions(const Document& page) {
  static const LinearModel model(embedded_file("domains/models/regions.model"));
  std::vector<Region> regions;
  for (auto& [region, features] : region_candidates(page)) {
    regions.emplace_back(std::move(region)).score = model.margins(features).front();
  }
  std::stable_sort(regions.begin(), regions.end(), [](auto& a, auto& b) { return a.score > b.score; });
  for (auto region = regions.rbegin(); region != regions.rend(); ++region) {
    region->score = std::exp(region->score - regions.front().score);
  }
  return regions;
}

std::vector<Stretch> main_region(const Document& page) {
  auto regions = ranked_regions(page);
  return regions.empty() ? std::vector<Stretch>() : std::move(regions.front().records);
}

}  // namespace trawl
