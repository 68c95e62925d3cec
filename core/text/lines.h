#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace trawl {

/// Calls `read` with each line of a text file that is not blank. What it throws becomes an `Error` with the file and
/// line.
void for_each_line(const std::filesystem::path& path, const std::function<void(std::string_view)>& read);

}  // namespace trawl
