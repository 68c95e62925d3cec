#include "core/net/robots.h"

#include <algorithm>

#include "core/text/ascii.h"
#include "core/url/percent.h"

namespace trawl {
namespace {

/// Spells a path so that equal octets compare equal: escapes in upper case, and none for unreserved characters.
std::string normalize(std::string_view path) {
  std::string normal;
  for (std::size_t at = 0; at < path.size(); ++at) {
    const auto octet = path[at] == '%' ? percent_decode(path.substr(at, 3)) : "";
    if (octet.size() == 1 && at + 2 < path.size()) {
      normal += is_alphanumeric(octet[0]) || contains("-._~", octet) ? octet : to_upper(path.substr(at, 3));
      at += 2;
    } else {
      normal += path[at];
    }
  }
  return percent_encode(normal, " \"'<>^`{}");
}

/// Section 2.2.3. Taking each piece at its first place is enough, and keeps the time linear.
bool matches(std::string_view pattern, std::string_view target) {
  const bool anchored = pattern.ends_with('$');
  if (anchored) pattern.remove_suffix(1);
  auto star = pattern.find('*');
  if (star == std::string_view::npos) return anchored ? target == pattern : target.starts_with(pattern);
  if (!target.starts_with(pattern.substr(0, star))) return false;
  target.remove_prefix(star);
  while (true) {
    pattern.remove_prefix(star + 1);
    star = pattern.find('*');
    if (star == std::string_view::npos) return anchored ? target.ends_with(pattern) : contains(target, pattern);
    const auto at = target.find(pattern.substr(0, star));
    if (at == std::string_view::npos) return false;
    target.remove_prefix(at + star);
  }
}

/// In a URL `*` and `$` are plain characters, which a rule spells with escapes.
std::string as_pattern(std::string_view value) {
  const bool anchored = value.ends_with('$');
  if (anchored) value.remove_suffix(1);
  return replace_all(normalize(value), "$", "%24") + (anchored ? "$" : "");
}

void add_line(RobotsRules& robots, std::string_view key, std::string_view value) {
  if (key != "crawl-delay") {
    if (!value.empty()) robots.rules.push_back({as_pattern(value), key == "allow"});
  } else if (const auto seconds = to_number<double>(value); seconds && *seconds > 0) {
    const Duration delay(static_cast<long>(std::min(*seconds, 86400.0) * 1000));
    robots.crawl_delay = std::max(robots.crawl_delay, delay);
  }
}

}  // namespace

RobotsRules parse_robots(std::string_view text, std::string_view agent) {
  text.remove_prefix(std::min(text.find_first_not_of("\xEF\xBB\xBF"), text.size()));
  RobotsRules own;
  RobotsRules general;
  bool named = false;
  bool in_own = false;
  bool in_general = false;
  bool in_rules = false;
  for (const auto line : split(text.substr(0, robots_bytes), "\r\n")) {
    const auto [raw_key, raw_value] = cut(cut(line, '#').first, ':');
    const auto key = to_lower(trim(raw_key));
    const auto value = trim(raw_value);
    if (key == "user-agent") {
      if (std::exchange(in_rules, false)) in_own = in_general = false;
      const auto end =
          std::find_if_not(value.begin(), value.end(), [](char c) { return is_letter(c) || c == '-' || c == '_'; });
      if (equals_ignoring_case({value.begin(), end}, agent)) named = in_own = true;
      if (value.starts_with('*')) in_general = true;
    } else if (key == "sitemap") {
      for (auto* group : {&own, &general}) group->sitemaps.emplace_back(value);
    } else if (key == "allow" || key == "disallow" || key == "crawl-delay") {
      // Section 2.2.4: a record from outside the standard does not end a group's list of agents.
      in_rules = in_rules || key != "crawl-delay";
      if (in_own) add_line(own, key, value);
      if (in_general) add_line(general, key, value);
    }
  }
  return named ? own : general;
}

bool robots_allow(const RobotsRules& robots, std::string_view target) {
  if (robots.rules.empty() || target == "/robots.txt") return true;
  const auto normal = percent_encode(normalize(target), "*$");
  std::pair<std::size_t, bool> best(0, true);
  for (const auto& [pattern, allows] : robots.rules) {
    if (matches(pattern, normal)) best = std::max(best, {pattern.size(), allows});
  }
  return best.second;
}

}  // namespace trawl
