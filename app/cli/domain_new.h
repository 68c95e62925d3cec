#pragma once

#include "app/cli/command.h"

namespace trawl {

/// `trawl domain new NAME --example URL...`
Exit draft_domain(const Arguments& arguments);

}  // namespace trawl
