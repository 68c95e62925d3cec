#include "core/input/site_list.h"

#include <re2/re2.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "core/url/host.h"

namespace trawl {
namespace {

constexpr std::string_view separators = "\t;|,";

/// A separator between double quotes is text.
std::vector<std::string> cells_of(std::string_view line, char separator) {
  std::vector<std::string> cells(1);
  bool is_quoted = false;
  for (const char c : line) {
    if (c == '"') {
      is_quoted = !is_quoted;
    } else if (c == separator && !is_quoted) {
      cells.emplace_back();
    } else {
      cells.back() += c;
    }
  }
  return cells;
}

/// Where there are whole URLs, a bare host beside them is only a name, such as "Example.com".
std::vector<Url> sites_among(std::string_view text) {
  static const RE2 address(R"re((?i)(https?://[^\s\p{Z}"<>|`，；、。（）「」【】]+))re");
  // A comma or semicolon ends a URL unless a parameter or a path goes on after it.
  static const RE2 tail(R"re((?i)(?:[,;]https?://.*|[,;][^/=&.]*|[).'*]+)$)re");
  std::vector<Url> sites;
  re2::StringPiece rest(text);
  for (re2::StringPiece match; RE2::PartialMatch(rest, address, &match);) {
    std::string url(match);
    RE2::Replace(&url, tail, "");
    rest.remove_prefix(match.data() - rest.data() + url.size());
    if (auto site = parse_url(url)) sites.push_back(std::move(*site));
  }
  if (!sites.empty()) return sites;
  auto spaced = normalize_width(text);
  static const RE2 gap(R"re([\t\p{Z},;|"'`<>()\[\]*、。「」【】]|\p{Han}:|\.(?:\s|$))re");
  RE2::GlobalReplace(&spaced, gap, " ");
  for (const auto word : split(spaced, " ")) {
    if (auto site = parse_site(word)) sites.push_back(std::move(*site));
  }
  return sites;
}

}  // namespace

std::optional<Url> parse_site(std::string_view text) {
  text = trim(text);
  if (contains(text, "://")) return parse_url(text);
  static const RE2 dotted_quad(R"(\d+\.\d+\.\d+\.\d+\b.*|\[.*)");
  const auto url = contains(text, "@") ? std::nullopt : parse_url("http://" + std::string(text));
  if (!url || text.starts_with('/')) return std::nullopt;
  return (is_ip_address(url->host) ? RE2::FullMatch(text, dotted_quad) : has_known_suffix(url->host)) ? url
                                                                                                      : std::nullopt;
}

void SiteListReader::read_header(std::string_view line) {
  for (const char separator : separators) {
    const auto cells = cells_of(line, separator);
    if (cells.size() < 2) continue;
    for (const auto* naming : {"url_column", "site_column"}) {
      const auto named =
          std::find_if(cells.begin(), cells.end(), [&](auto& cell) { return lexicon(naming).include(cell); });
      if (named == cells.end()) continue;
      separator_ = separator;
      column_ = named - cells.begin();
      return;
    }
  }
}

std::optional<std::vector<Url>> SiteListReader::read_line(std::string_view line) {
  if (words(line).empty() || trim(line).starts_with('#') || trim(line).starts_with("// ")) return std::vector<Url>();
  static const RE2 like_address(R"((?i)https?\W|www\.|[a-z]\.[a-z]{2,}[:/])");
  std::vector<Url> sites;
  const auto add = [&](std::string_view text) {
    if (auto site = parse_site(text)) sites.push_back(std::move(*site));
  };
  if (line.starts_with('{')) {
    const auto object = nlohmann::json::parse(line, nullptr, false);
    for (const auto& [key, value] : object.items()) {
      if (equals_ignoring_case(key, "url") && value.is_string()) add(value.get<std::string>());
    }
    has_begun_ = true;
  } else if (const auto cells = cells_of(line, separator_); column_ && *column_ < cells.size()) {
    add(cells[*column_]);
  }
  if (sites.empty() && !line.starts_with('{')) sites = sites_among(line.substr(0, line.find(" #")));
  if (sites.empty() && !has_begun_ && !RE2::PartialMatch(line, like_address)) {
    read_header(line);
    return sites;
  }
  has_begun_ = true;
  return sites.empty() ? std::nullopt : std::optional(std::move(sites));
}

}  // namespace trawl
