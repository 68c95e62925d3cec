#pragma once

#include "app/server/service.h"

namespace trawl {

/// Answers one message of the Model Context Protocol, with a line; or with "" if it needs none.
/// https://modelcontextprotocol.io/specification
std::string answer_mcp(Service& service, std::string_view message);

}  // namespace trawl
