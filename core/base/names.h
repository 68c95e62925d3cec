#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace trawl {

/// The spellings of an enumeration whose values count from 0.
template <class Enum, std::size_t count>
struct Names {
  std::array<std::string_view, count> spellings;

  constexpr std::string_view operator[](Enum value) const { return spellings[static_cast<std::size_t>(value)]; }

  constexpr std::optional<Enum> find(std::string_view spelling) const {
    for (std::size_t index = 0; index < count; ++index) {
      if (spellings[index] == spelling) return static_cast<Enum>(index);
    }
    return std::nullopt;
  }
};

template <class Enum, class... Spellings>
constexpr Names<Enum, sizeof...(Spellings)> names_of(Spellings... spellings) {
  return {{spellings...}};
}

}  // namespace trawl
