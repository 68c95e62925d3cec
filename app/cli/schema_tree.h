#pragma once

#include "classify/interfaces/interfaces.h"

namespace trawl {

/// An interface for people to read: its attributes, with the controls of each that has several beneath it.
std::string schema_tree(const std::string& input, const Interface& interface);

/// Its number for `--form`, and what else tells it from the page's others.
std::string form_name(const Interface& interface);

}  // namespace trawl
