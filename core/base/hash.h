#pragma once

#include <cstdint>
#include <string_view>

namespace trawl {

/// FNV-1a. Models and stores keep these values, so it is the same on every machine and in every release.
constexpr std::uint64_t stable_hash(std::string_view bytes, std::uint64_t hash = 0xcbf29ce484222325) {
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

}  // namespace trawl
