#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/async/loop.h"

namespace trawl {

/// What a robots.txt asks of one crawler, by https://www.rfc-editor.org/rfc/rfc9309.
struct RobotsRules {
  struct Rule {
    std::string pattern;
    bool allows;
  };
  std::vector<Rule> rules;
  Duration crawl_delay{};
  std::vector<std::string> sitemaps;
};

/// The least that section 2.5 lets a crawler read.
inline constexpr std::size_t robots_bytes = std::size_t{512} << 10;

/// How the message for a forbidden request begins.
inline constexpr std::string_view robots_refusal = "robots.txt forbids ";

/// Section 2.2.1: all groups that name `agent`, or else those for `*`.
RobotsRules parse_robots(std::string_view text, std::string_view agent);

/// Section 2.2.2: the longest matching rule decides, and `allow` wins a tie. `target` is a path with its query.
bool robots_allow(const RobotsRules& robots, std::string_view target);

}  // namespace trawl
