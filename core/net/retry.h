#pragma once

#include <ctime>
#include <optional>

#include "core/async/loop.h"
#include "core/net/http.h"

namespace trawl {

/// Whether to send `request` again, after `attempts` tries of which the last gave `response`. A POST is
/// repeated only if the server cannot have acted on it.
bool worth_retrying(const Request& request, const Response& response, int attempts);

/// Doubles with each attempt, and adds up to a quarter at random so that workers fall out of step.
Duration backoff(Duration first, int attempts);

/// The wait that a `Retry-After` header asks for, in seconds or as a date.
std::optional<Duration> retry_after(const Response& response, std::time_t now);

}  // namespace trawl
