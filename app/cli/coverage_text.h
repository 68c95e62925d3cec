#pragma once

#include <fmt/core.h>

#include "core/text/terminal.h"
#include "discover/coverage/coverage.h"

namespace trawl {

inline std::string describe(const Coverage& coverage) {
  const auto sites = counted(coverage.sites, "site");
  if (!coverage.all_sites) {
    return fmt::format("The store has {}; an estimate of all needs more engine queries whose hits overlap.", sites);
  }
  const auto [likely, least, most] = *coverage.all_sites;
  const auto percent = [&](long all) { return 100 * coverage.sites / all; };
  return fmt::format("Coverage: {} of about {} ({} to {}), so {}% ({}% to {}%) of those that the engines index.", sites,
                     likely, least, most, percent(likely), percent(most), percent(least));
}

}  // namespace trawl
