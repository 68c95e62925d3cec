#pragma once

#include <filesystem>

#include "classify/sources/pack_fit.h"

namespace trawl {

struct LabelledInterface {
  std::uint64_t site = 0;  ///< Hashed.
  std::string domain;      ///< "" for none.
  bool is_chinese = false;
  FeatureVector counts;
  std::map<std::string, PackFit> fits;  ///< By pack, where it is possible.
  TermCounts terms;                     ///< Kept for a user's own alone, so that a later release can hash them anew.
  bool is_scored = false;               ///< It was read in this run, and counts in the figures.
};

/// Reads a folder with `pages/` and `gold.jsonl`, whose lines are `{page, site, domain, form}`. With no `domain` it is
/// of none, and with no `form` all of the page's forms are meant. Lines that label forms for the judge give their
/// one-box searches and what is no search, as of none. Throws with the file and line of a fault.
std::vector<LabelledInterface> read_labelled_interfaces(const std::filesystem::path& folder,
                                                        std::span<const PackLens> lenses);

}  // namespace trawl
