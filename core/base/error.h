#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace trawl {

/// Something that the user can mend. The message names the cause, and `main` prints it once.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// A wrong call: an option, a setting or a condition that cannot be meant.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace trawl
