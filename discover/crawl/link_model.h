#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace trawl {

/// A lead's clues are words between spaces: these marks, its caption's terms, and its URL's terms after a slash.
namespace clue {
// How a site is entered.
inline constexpr std::string_view named = "#named", listed = "#listed", known = "#known", hit = "#hit", home = "#home";
// What a link is.
inline constexpr std::string_view frame = "#frame", sitemap = "#sitemap", guess = "#guess", mapped = "#mapped",
                                  orphan = "#orphan", dated = "#dated", query = "#query", wordy = "#wordy",
                                  foreign = "#foreign";
// What it says, and whether the link to its own page was a likely one.
inline constexpr std::string_view search = "#search", advanced = "#advanced", keyword = "#keyword", hint = "#hint",
                                  side = "#side", unlike = "#unlike", onward = "#onward", directory = "#directory",
                                  language = "#language";
}  // namespace clue

bool has_clue(std::string_view clues, std::string_view mark);
void add_clue(std::string& clues, std::string_view mark, bool holds = true);

/// A lead's clues and depth, hashed.
using LinkFeatures = std::vector<std::uint64_t>;
LinkFeatures link_features(std::string_view clues, int depth);

struct LinkLesson {
  const LinkFeatures* features;
  bool is_on_path;  ///< To an interface.
  double weight;
};

/// The chance that a link is on the path to its site's interface: a logistic regression that starts from what the
/// marks usually mean, and learns from each site that yields one (after Barbosa and Freire's ACHE).
class LinkModel {
 public:
  LinkModel();

  double chance(const LinkFeatures& features) const;

  /// The lessons are one site's.
  void learn(std::span<const LinkLesson> lessons);

 private:
  std::unordered_map<std::uint64_t, double> weights_;
};

}  // namespace trawl
