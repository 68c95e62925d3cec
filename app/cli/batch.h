#pragma once

#include <filesystem>

#include "app/cli/command.h"
#include "app/cli/table.h"
#include "classify/interfaces/interfaces.h"

/// What the commands that take pages in and give lines out have in common.
namespace trawl {

inline const std::string inputs_help =
    "An INPUT is a URL, an HTML or WARC file, a folder of them, or - for any of those files or a list of inputs on\n"
    "standard input. Reading a saved page sends no request.";

/// One input's share of the output: lines of text, or rows of the table.
struct PageOutput {
  std::string lines;
  std::vector<Row> rows;
  std::function<void()> in_order;  ///< If set, called when this input's turn to be printed comes.
};

/// Throws an `Error` for a page that cannot be read.
using PageTask = std::function<Task<PageOutput>(Web&, const std::string& input, Response, Provenance)>;

/// Runs `task` on the command's inputs, many at once, and prints in input order. An input that fails is one line on
/// standard error, and costs no other.
Exit run_batch(const Arguments& arguments, const Row& headings, const PageTask& task, Purpose purpose = Purpose::page);

/// The first goes to `path`, and the others beside it with their numbers.
void write_picture(std::filesystem::path path, long number, std::string_view png);

/// Called from worker threads.
using InterfaceWriter = std::function<void(const std::string& input, const InterfacePage&, PageOutput&)>;

/// A batch over the interfaces of each page and of its frames.
Exit run_interface_batch(const Arguments& arguments, Reader reader, const Row& headings, const InterfaceWriter& write);

Option all_forms_option();

/// As `with_web_options`, and `--out`.
std::vector<Option> with_batch_options(std::vector<Option> own);

/// `--out` implies `--json`.
bool writes_json(const Arguments& arguments);

}  // namespace trawl
