#include "integrate/catalog/rule_base.h"

#include <algorithm>

#include "core/text/ascii.h"
#include "core/url/url.h"

namespace trawl {

bool write_address(std::string_view url, std::string& address) {
  const auto scheme_end = url.substr(0, 8).find("://");
  auto rest = url.substr(scheme_end == std::string_view::npos ? 0 : scheme_end + 3);
  rest = rest.substr(0, static_cast<std::size_t>(
                            std::ranges::find_if(rest, [](char c) { return c == '?' || c == '#'; }) - rest.begin()));
  std::string spelled;
  auto slash = std::min(rest.find('/'), rest.size());
  if (!is_ascii(rest) || contains(rest, "/.") || contains(rest.substr(0, slash), "@")) {
    const auto parsed = parse_url("http://" + std::string(rest));
    if (!parsed) return false;
    rest = spelled = parsed->authority() + parsed->path;
    slash = rest.find('/');
  }
  auto host = rest.substr(0, slash);
  if (host.ends_with(":80") || host.ends_with(":443")) host = host.substr(0, host.rfind(':'));
  if (host.size() > 4 && equals_ignoring_case(host.substr(0, 4), "www.")) host.remove_prefix(4);
  address.assign(host);
  for (char& c : address) c = to_lower(c);
  address.append(slash == rest.size() ? "/" : rest.substr(slash));
  return !host.empty();
}

RuleBase::RuleBase(std::vector<CatalogRule> rules) : rules_(std::move(rules)) {
  for (const auto& rule : rules_) {
    const std::string_view prefix = rule.prefix;
    for (auto slash = prefix.find('/'); slash != std::string_view::npos; slash = prefix.find('/', slash + 1))
      directories_.try_emplace(prefix.substr(0, slash));
    directories_[prefix.substr(0, prefix.size() - 1)] = &rule;
  }
}

const CatalogRule* RuleBase::match(std::string_view address) const {
  const CatalogRule* longest = nullptr;
  for (std::size_t end = 0; end < address.size();) {
    end = std::min(address.find('/', end + 1), address.size());
    const auto found = directories_.find(address.substr(0, end));
    if (found == directories_.end()) break;
    if (found->second) longest = found->second;
  }
  return longest;
}

}  // namespace trawl
