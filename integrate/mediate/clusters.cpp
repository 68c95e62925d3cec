#include "integrate/mediate/clusters.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/text/ascii.h"
#include "core/text/words.h"
#include "integrate/mediate/likeness.h"

namespace trawl {
namespace {

constexpr double least_likeness = 0.5;
/// A pack has had its say on the attributes that it does not know.
constexpr double least_likeness_to_field = 0.7;
constexpr std::size_t most_clusters_per_token = 40;

struct Item {
  std::size_t source, attribute;
  std::string wording;
  Profile profile;
};

/// Attributes with the same words in their labels are taken for the same, even within a form.
using Group = std::vector<const Item*>;

struct Cluster {
  std::string name;
  bool is_field = false;
  Profile profile;
  std::set<std::size_t> sources;
};

std::string wording_of(const Attribute& attribute) {
  const auto& control = attribute.main();
  const bool has_prompt = !control.options.empty() && real_options(control).size() < control.options.size();
  for (const auto& wording :
       {attribute.label, control.hint, wording_of_name(control.key), has_prompt ? control.options.front().text : ""}) {
    if (!field_name_of(wording).empty()) return wording;
  }
  return "";
}

class Clusterer {
 public:
  Clusterer(const Pack* pack, std::vector<MappedSource>& sources) : pack_(pack), sources_(sources) {}

  void run() {
    std::map<std::string, Group> fields;
    std::map<std::string, Group> by_label;
    read_items();
    for (const auto& item : items_) {
      auto& mappings = sources_[item.source].mappings;
      const auto& attribute = sources_[item.source].source.schema.attributes[item.attribute];
      const auto mapping =
          std::find_if(mappings.begin(), mappings.end(), [&](auto& own) { return own.attribute == item.attribute; });
      if (mapping != mappings.end()) {
        if (!mapping->field.empty() && !mapping->choice) fields[mapping->field].push_back(&item);
      } else if (attribute.use != Use::condition) {
        fields[mappings
                   .emplace_back(Mapping{item.attribute, attribute.use == Use::sort ? "sort_order" : "page_size", 1})
                   .field]
            .push_back(&item);
      } else {
        const auto key = item.wording.empty() ? fmt::format("{} {}", item.source, item.attribute)
                                              : join(telling_terms(item.wording), "");
        by_label[key + (attribute.type == ValueType::date ? "#" : "")].push_back(&item);
      }
    }
    for (const auto& [name, group] : fields) {
      names_.insert(name);
      if (!clusters_.emplace_back(Cluster{name, pack_ && pack_->field(name)}).is_field) {
        by_name_[name] = clusters_.size() - 1;
      }
      enlarge(clusters_.size() - 1, group);
    }
    std::vector<const Group*> groups;
    groups.reserve(by_label.size());
    for (const auto& entry : by_label) groups.push_back(&entry.second);
    // The commonest wordings found the clusters, and short ones before long.
    const auto rank = [](const Group* group) { return std::pair(-std::ssize(*group), group->front()->wording.size()); };
    std::stable_sort(groups.begin(), groups.end(), [&](auto* a, auto* b) { return rank(a) < rank(b); });
    for (const auto* group : groups) place(*group);
  }

 private:
  void read_items() {
    Profile::Rarity rarity;
    for (std::size_t source = 0; source < sources_.size(); ++source) {
      const auto& attributes = sources_[source].source.schema.attributes;
      for (std::size_t index = 0; index < attributes.size(); ++index) {
        const auto wording = wording_of(attributes[index]);
        items_.push_back({source, index, wording, Profile(attributes[index], wording)});
        for (const auto token : items_.back().profile.tokens()) ++rarity[token];
      }
    }
    for (auto& entry : rarity) entry.second = std::log(3 + static_cast<double>(items_.size()) / (2 + entry.second));
    for (auto& item : items_) item.profile.weigh(rarity);
  }

  void enlarge(std::size_t index, const Group& group) {
    for (const Item* item : group) {
      clusters_[index].profile.add(item->profile);
      clusters_[index].sources.insert(item->source);
      for (const auto token : item->profile.tokens()) {
        if (auto& holders = by_token_[token]; holders.size() < most_clusters_per_token) holders.insert(index);
      }
    }
  }

  static std::string commonest_name(const Group& group) {
    std::map<std::string, int> counts;
    for (const Item* item : group) ++counts[field_name_of(item->wording)];
    const auto name = std::max_element(counts.begin(), counts.end(), [](auto& a, auto& b) {
                        return std::pair(a.second, b.first.size()) < std::pair(b.second, a.first.size());
                      })->first;
    return name.empty() ? "unlabelled" : name;
  }

  std::string name_for(const Group& group) {
    const auto base = commonest_name(group);
    auto name = base;
    int& number = numbers_.try_emplace(base, 1).first->second;
    while ((pack_ && pack_->field(name)) || !names_.insert(name).second) name = fmt::format("{}_{}", base, ++number);
    return name;
  }

  void place(const Group& group) {
    Profile profile;
    for (const Item* item : group) profile.add(item->profile);
    std::set<std::size_t> near;
    for (const auto token : profile.tokens()) near.insert(by_token_[token].begin(), by_token_[token].end());
    std::size_t best = clusters_.size();
    double confidence = 0;
    for (const std::size_t index : near) {
      const auto& cluster = clusters_[index];
      // Two attributes of one form are seldom the same thing.
      const auto together =
          std::count_if(group.begin(), group.end(), [&](auto* item) { return cluster.sources.contains(item->source); });
      const double apart = 1 - 0.6 * std::sqrt(static_cast<double>(together) / static_cast<double>(group.size()));
      const double likeness = apart * profile.likeness(cluster.profile);
      if (likeness < (cluster.is_field ? least_likeness_to_field : least_likeness) || likeness <= confidence) continue;
      best = index;
      confidence = likeness;
    }
    // The user has added a member to the cluster that this group would have founded.
    if (const auto named = by_name_.find(commonest_name(group)); named != by_name_.end()) {
      std::tie(best, confidence) = std::pair(named->second, 1);
    }
    if (best == clusters_.size()) {
      clusters_.push_back({name_for(group)});
      confidence = 1;
    }
    enlarge(best, group);
    for (const Item* item : group) {
      auto& source = sources_[item->source];
      const auto part = part_of(source.source.schema.attributes[item->attribute]);
      source.mappings.push_back(
          {item->attribute, clusters_[best].name, 0.8 * confidence, part >= Part::given_name ? Part::whole : part});
    }
  }

  const Pack* pack_;
  std::vector<MappedSource>& sources_;
  std::vector<Item> items_;
  std::vector<Cluster> clusters_;
  std::unordered_map<std::uint64_t, std::set<std::size_t>> by_token_;
  std::set<std::string> names_{"sort_order", "page_size", "none", "auto", "url", "image", "currency"};
  std::map<std::string, int> numbers_;
  std::map<std::string, std::size_t> by_name_;  // The clusters that corrections began.
};

}  // namespace

void cluster_attributes(const Pack* pack, std::vector<MappedSource>& sources) { Clusterer(pack, sources).run(); }

}  // namespace trawl
