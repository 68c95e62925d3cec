#include "core/net/settings.h"

#include <fmt/core.h>

#include "core/base/embedded.h"
#include "core/url/percent.h"

namespace trawl {

std::string user_agent(const FetchSettings& settings) {
  const auto contact = settings.contact.empty() ? "" : "; +" + percent_encode(settings.contact, "()");
  return fmt::format("{}/{} (search-form crawler{})", product_token, version(), contact);
}

}  // namespace trawl
