#include "core/url/wording.h"

#include <re2/re2.h>

#include <algorithm>

#include "core/text/ascii.h"
#include "core/text/words.h"
#include "core/url/percent.h"

namespace trawl {

std::string without_tokens(std::string_view address) {
  static const RE2 run(R"([0-9A-Za-z]{12,})");
  static const RE2 mixed(R"(\d[A-Za-z]+\d|\d{12})");
  std::string rest;
  re2::StringPiece left(address);
  for (re2::StringPiece match; run.Match(left, 0, left.size(), RE2::UNANCHORED, &match, 1);) {
    const auto start = static_cast<std::size_t>(match.data() - left.data());
    rest.append(left.data(), start + (RE2::PartialMatch(match, mixed) ? 0 : match.size()));
    left.remove_prefix(start + match.size());
  }
  return rest.append(left.data(), left.size());
}

std::string wording_of(const Url& url) {
  return split_identifier(percent_decode(without_tokens(url.target() + ' ' + url.fragment.value_or(""))));
}

}  // namespace trawl
