#pragma once

#include <fmt/core.h>

#include "app/demo/local_server.h"
#include "app/demo/schedule.h"

namespace trawl {

struct PracticeSite {
  std::string name;  ///< Its host is `NAME.localhost`.
  std::string quirk;
  std::string interface_path;  ///< Of the page with its search; "" for a decoy.
  std::map<std::string, Handler> routes;
  std::string domain = "airfares";
  std::string origin;  ///< Set when it is served.

  std::string url(std::string_view path) const { return origin + std::string(path); }
};

std::vector<PracticeSite> english_sites();
std::vector<PracticeSite> chinese_sites();
std::vector<PracticeSite> decoy_sites();
/// Three for each of the other domains.
std::vector<PracticeSite> catalogue_sites();

/// `title` and `body` are markup.
std::string html_page(std::string_view title, std::string_view body, std::string_view language = "en");

Handler fixed(Served served);
Handler fixed_page(std::string_view title, std::string_view body, std::string_view language = "en");

/// `<option>`s for the numbers from `first` to `last`, and for the airports.
std::string number_options(int first, int last);
std::string airport_options(const std::function<std::string(const Airport&, std::size_t)>& option);

/// Reads a date that is written exactly in `format`. An invalid one otherwise.
Date date_written(std::string_view text, std::string_view format);

/// A fare's markup, for each of `fares`.
std::string each(std::span<const Fare> fares, const std::function<std::string(const Fare&)>& markup);

}  // namespace trawl
