#include "integrate/catalog/rule_base.h"

#include <algorithm>
#include <bit>

#include "core/base/hash.h"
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
  // nginx logs an escape as `\xE4`, and some clients write it in lower case.
  if (address.find('\\') != std::string::npos) address = replace_all(address, "\\x", "%");
  for (auto at = address.find('%'); at < address.size(); at = address.find('%', at + 1)) {
    address.replace(at, 3, to_upper(address.substr(at, 3)));
  }
  return !host.empty();
}

RuleBase::RuleBase(std::vector<CatalogRule> rules)
    : rules_(std::move(rules)), slots_(std::bit_ceil(2 * rules_.size() + 1)) {
  for (const auto& rule : rules_) {
    const auto digest = stable_hash(std::string_view(rule.prefix).substr(0, rule.prefix.size() - 1));
    auto place = place_of(digest);
    while (slots_[place].rule) place = (place + 1) % slots_.size();
    slots_[place] = {digest, &rule};
  }
}

std::vector<std::size_t> RuleBase::match(std::span<const std::string_view> urls) const {
  std::vector<std::pair<std::size_t, std::uint64_t>> prefixes;
  prefixes.reserve(8 * urls.size());
  std::string address;
  for (std::size_t index = 0; index < urls.size(); ++index) {
    if (!write_address(urls[index], address)) continue;
    auto digest = stable_hash("");
    for (std::size_t start = 0, end = 0; end < address.size(); start = end) {
      end = std::min(address.find('/', start + 1), address.size());
      prefixes.emplace_back(index, digest = stable_hash(std::string_view(address).substr(start, end - start), digest));
      __builtin_prefetch(&slots_[place_of(digest)]);
    }
  }
  std::vector places(urls.size(), rules_.size());
  for (const auto& [index, digest] : prefixes) {
    for (auto place = place_of(digest); slots_[place].rule; place = (place + 1) & (slots_.size() - 1)) {
      if (slots_[place].digest == digest) places[index] = static_cast<std::size_t>(slots_[place].rule - rules_.data());
    }
  }
  return places;
}

}  // namespace trawl
