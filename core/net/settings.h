#pragma once

#include <climits>
#include <string>
#include <vector>

#include "core/async/loop.h"

namespace trawl {

struct FetchSettings {
  Duration delay = std::chrono::seconds(1);     ///< From the end of one request to a site to the start of the next.
  Duration timeout = std::chrono::seconds(30);  ///< For one request, with its whole answer.
  Duration connect_timeout = std::chrono::seconds(8);
  Duration longest_wait = std::chrono::minutes(2);  ///< A site that asks for more is left alone.
  Duration first_backoff = std::chrono::milliseconds(500);
  std::size_t max_bytes = std::size_t{16} << 20;  ///< Of a body, decompressed.
  long max_requests = LONG_MAX;
  std::size_t workers = 256;  ///< Requests at once, to all sites together.
  bool allow_private = false;
  std::vector<std::string> only_hosts;
  std::string proxy;    ///< If empty, that of the environment.
  std::string ca_file;  ///< If empty, the system's authorities.
  std::string contact;  ///< Where a site's owner can reach the user.
};

/// The name by which robots.txt addresses us.
inline constexpr std::string_view product_token = "trawl";

std::string user_agent(const FetchSettings& settings);

}  // namespace trawl
