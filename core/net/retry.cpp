#include "core/net/retry.h"

#include <curl/curl.h>

#include <algorithm>
#include <random>

#include "core/text/ascii.h"

namespace trawl {

bool worth_retrying(const Request& request, const Response& response, int attempts) {
  constexpr int most_attempts = 3;
  if (attempts >= most_attempts) return false;
  const bool is_safe = request.method == "GET" || request.method == "HEAD";
  if (response.failure) {
    switch (response.failure->reason) {
      case Drop::unreachable: return attempts == 1;
      case Drop::timeout: return is_safe && attempts == 1;
      case Drop::connection: return is_safe;
      default: return false;
    }
  }
  const int status = response.status;
  return status == 429 || status == 503 ||
         (is_safe && (status == 408 || status == 500 || status == 502 || status == 504));
}

Duration backoff(Duration first, int attempts) {
  thread_local std::minstd_rand random(std::random_device{}());
  const auto pause = first * (1 << (attempts - 1));
  return pause + Duration(std::uniform_int_distribution<long>(0, pause.count() / 4)(random));
}

std::optional<Duration> retry_after(const Response& response, std::time_t now) {
  const std::string value(header(response.headers, "Retry-After"));
  if (value.empty() || response.ok()) return std::nullopt;
  auto seconds = to_number<double>(value);
  if (!std::all_of(value.begin(), value.end(), is_digit)) {
    const auto date = curl_getdate(value.c_str(), nullptr);
    if (date < 0) return std::nullopt;
    // Against the server's own clock, where it gives one.
    const auto sent = curl_getdate(std::string(header(response.headers, "Date")).c_str(), nullptr);
    seconds = static_cast<double>(date - (sent < 0 ? now : sent));
  }
  constexpr double week = 7 * 86400;
  return std::chrono::seconds(static_cast<long>(std::clamp(seconds.value_or(week), 0.0, week)));
}

}  // namespace trawl
