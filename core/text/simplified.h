#pragma once

#include <span>

namespace trawl {

struct Simplification {
  char32_t traditional;
  char simple[8];  ///< In UTF-8.
};

/// In order of `traditional`. The build writes it from ICU's data.
std::span<const Simplification> simplifications();

}  // namespace trawl
