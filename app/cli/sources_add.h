#pragma once

#include "app/cli/command.h"

namespace trawl {

/// `trawl sources add`.
Exit add_sources(const Arguments& arguments, const std::vector<std::string>& operands);

}  // namespace trawl
