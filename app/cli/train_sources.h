#pragma once

#include "app/cli/command.h"

namespace trawl {

/// `trawl train sources FOLDER...`
Exit train_sources(const Arguments& arguments);

}  // namespace trawl
