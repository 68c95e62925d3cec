#include "extract/records/election.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/hash.h"

namespace trawl {
namespace {

class Separator {
 public:
  Separator(const Document& page, const Pack& pack, std::span<const Match> matches)
      : page_(page), matches_(matches), keys_(nodes_of(pack.key.front())) {
    for (const auto& name : pack.needs) needs_.push_back(nodes_of(name));
  }

  std::vector<Stretch> candidates() {
    if (is_whole(subtree(0))) descend(0);
    return std::move(found_);
  }

 private:
  std::vector<NodeId> nodes_of(const std::string& field) const {
    std::vector<NodeId> nodes;
    for (const auto& match : matches_) {
      if (match.field->name == field) nodes.push_back(match.node);
    }
    return nodes;
  }

  static std::ptrdiff_t count_in(const std::vector<NodeId>& nodes, Stretch stretch) {
    return std::lower_bound(nodes.begin(), nodes.end(), stretch.end) -
           std::lower_bound(nodes.begin(), nodes.end(), stretch.first);
  }

  Stretch subtree(NodeId node) const { return {node, page_.end(node)}; }
  bool has_key(Stretch stretch) const { return count_in(keys_, stretch) > 0; }
  bool has_needs(Stretch stretch) const {
    return std::all_of(needs_.begin(), needs_.end(), [&](auto& nodes) { return count_in(nodes, stretch) > 0; });
  }
  bool is_whole(Stretch stretch) const { return has_key(stretch) && has_needs(stretch); }

  std::size_t kinds_in(Stretch stretch) const {
    std::set<const Field*> fields;
    for (const auto& match : matches_in(matches_, stretch)) fields.insert(match.field);
    return fields.size();
  }

  /// `node` holds at least one whole record.
  void descend(NodeId node) {
    std::vector<NodeId> keyed;
    for (const NodeId child : page_.children(node)) {
      if (has_key(subtree(child))) keyed.push_back(child);
    }
    if (std::any_of(keyed.begin(), keyed.end(), [&](NodeId child) { return is_whole(subtree(child)); })) {
      for (const NodeId child : keyed) {
        if (is_whole(subtree(child))) {
          descend(child);
        } else if (page_.tag(child) != Tag::text) {
          found_.push_back(subtree(child));  // Sold out, perhaps. It counts only if its path wins.
        }
      }
    } else if (const auto runs = runs_of_siblings(node, keyed); runs.size() > 1) {
      found_.insert(found_.end(), runs.begin(), runs.end());
    } else {
      found_.push_back(subtree(widened(node)));
    }
  }

  /// Records that no element wraps, such as two rows each. Keys with nothing needed between them are one record,
  /// as are the legs of a connection.
  std::vector<Stretch> runs_of_siblings(NodeId parent, const std::vector<NodeId>& keyed) const {
    std::vector<Stretch> runs;
    if (keyed.empty()) return runs;
    const bool keys_come_last = has_needs({parent, keyed.front()}) && !has_needs({keyed.back(), page_.end(parent)});
    NodeId start = keys_come_last ? parent + 1 : keyed.front();
    for (std::size_t index = 0; index < keyed.size(); ++index) {
      const bool is_last = index + 1 == keyed.size();
      const NodeId next = is_last ? page_.end(parent) : keyed[index + 1];
      if (!is_last && !has_needs({keyed[index], next})) continue;
      const NodeId end = keys_come_last ? page_.end(keyed[index]) : next;
      runs.push_back({std::exchange(start, end), end});
    }
    return runs;
  }

  /// Climbs from the least element with a key and a price to the one that holds the rest of the record.
  NodeId widened(NodeId node) const {
    const auto keys = count_in(keys_, subtree(node));
    NodeId richest = node;
    for (NodeId above = page_.parent(node); above != no_node; node = above, above = page_.parent(above)) {
      if (count_in(keys_, subtree(above)) > keys) return node;
      // A page's only record has no neighbour to show where it ends: it takes in a wrapper, but not the page.
      const bool is_wrapper = page_.end(above) - above <= 3 * (page_.end(richest) - richest) &&
                              page_.tag(above) != Tag::body && page_.tag(richest) != Tag::tr &&
                              page_.tag(richest) != Tag::li;
      if (is_wrapper && kinds_in(subtree(above)) > kinds_in(subtree(richest))) richest = above;
    }
    return richest;
  }

  const Document& page_;
  std::span<const Match> matches_;
  std::vector<NodeId> keys_;
  std::vector<std::vector<NodeId>> needs_;
  std::vector<Stretch> found_;
};

/// The tags above a record. Its own is left out, as a list may mix them.
std::uint64_t path_of(const Document& page, NodeId node) {
  std::uint64_t path = 0;
  while ((node = page.parent(node)) != no_node) path = stable_hash(page.name(node), path + 1);
  return path;
}

}  // namespace

std::vector<Stretch> elect_records(const Document& page, const Pack& pack, std::span<const Match> matches) {
  struct Ballot {
    std::vector<Stretch> records;
    std::size_t votes = 0;
  };
  const auto voting_fields =
      std::count_if(pack.fields.begin(), pack.fields.end(), [](auto& field) { return !field.patterns.empty(); });
  const auto least_votes = std::min(pack.needs.size() + 2, static_cast<std::size_t>(voting_fields));
  std::map<std::uint64_t, Ballot> ballots;
  for (const auto candidate : Separator(page, pack, matches).candidates()) {
    std::set<const Field*> voters;
    for (const auto& match : matches_in(matches, candidate)) voters.insert(match.field);
    if (voters.size() < 2 && least_votes > 1) continue;
    auto& ballot = ballots[path_of(page, candidate.first)];
    ballot.records.push_back(candidate);
    ballot.votes += voters.size();
  }
  Ballot winner;
  for (auto& [path, ballot] : ballots) {
    if (ballot.votes > winner.votes && ballot.votes >= least_votes * ballot.records.size()) winner = std::move(ballot);
  }
  return winner.records;
}

}  // namespace trawl
