#include "core/url/lasting.h"

#include <re2/re2.h>

#include "core/text/ascii.h"

namespace trawl {
namespace {

bool is_passing(std::string_view name) {
  static const RE2 passing(
      R"((?i).*sess(?:ion)?_?(?:id)?|[sq]id|(?:search|request|query|track\w*)_?id|q|query|search|keywords?|terms?|hl|highlight|)"
      R"(page|offset|start|rank|pos(?:ition)?|ref|from|back|return\w*|sort|order|\w*token|csrf\w*|ts?|_|utm_\w+)");
  return RE2::FullMatch(name, passing);
}

template <class Keeps>
std::string with_parameters(std::string_view link, Keeps keeps) {
  const auto [located, fragment] = cut(link, '#');
  const auto [path, query] = cut(located, '?');
  std::string address(cut(path, ';').first);
  for (const auto parameter : split(query, "&")) {
    const auto name = cut(parameter, '=').first;
    if (!is_passing(name) && keeps(name)) address.append("&").append(parameter);
  }
  return address.append("#").append(fragment);
}

}  // namespace

std::string lasting_address(std::string_view link) {
  return link.empty() ? "" : with_parameters(link, [](std::string_view) { return true; });
}

bool lead_apart(std::string_view first, std::string_view second) {
  static const RE2 id(R"((?i).*(?:id|no|num|number|key|sku|isbn|item|code)|pk|[inp])");
  const auto is_id = [](std::string_view name) { return RE2::FullMatch(name, id); };
  return first != second && !first.empty() && !second.empty() &&
         with_parameters(first, is_id) != with_parameters(second, is_id);
}

}  // namespace trawl
