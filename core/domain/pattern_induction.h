#pragma once

#include <span>
#include <string>

namespace trawl {

/// An RE2 pattern for values like `examples`: what they all share stays, and runs of digits or letters that differ
/// become classes. "" if they have too little in common to be told from other text.
std::string induce_pattern(std::span<const std::string> examples);

}  // namespace trawl
