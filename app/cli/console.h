#pragma once

#include <exception>
#include <string_view>

/// Results go to standard output, and all else to standard error. For the main thread only.
namespace trawl {

/// Whoever read our output has stopped, as `head` does. There is nothing to say about it.
struct OutputClosed : std::exception {};

/// Writes results as they are. Throws if they cannot be written.
void print(std::string_view text);

/// One line each. Whatever a page put into `message` cannot command the terminal.
void tell(std::string_view message);
void tell_error(std::string_view message);

/// Shows `status` in the place of the last one, if standard error is a terminal. Any other output removes it.
void show_progress(std::string_view status);

/// The columns of the terminal behind `descriptor`; 0 if there is none.
std::size_t terminal_width(int descriptor);

}  // namespace trawl
