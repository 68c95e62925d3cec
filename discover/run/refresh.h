#pragma once

#include "core/store/store.h"
#include "discover/crawl/interface_finder.h"

namespace trawl {

enum class Change : std::uint8_t { same, changed, gone, failed };
inline constexpr auto change_names = names_of<Change>("same", "changed", "gone", "failed");

struct RefreshedSource {
  SourceRow source;
  Change change = Change::same;
  std::vector<std::string> details;
};

/// Reads each enabled source's page again, all sites at once, and stores its form as it now is. One that is gone or
/// cannot be read stays as it was. False if it was interrupted.
Task<bool> refresh_sources(Web& web, Store& store, const InterfaceFinder& finder,
                           std::function<void(const RefreshedSource&)> on_source);

}  // namespace trawl
