#include "app/cli/inputs.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

void add_folder(const std::filesystem::path& folder, std::vector<Input>& inputs) {
  std::vector<std::string> pages;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const auto extension = to_lower(entry.path().extension().string());
    if (entry.is_regular_file() && (extension.ends_with("html") || extension == ".htm")) pages.push_back(entry.path());
  }
  if (pages.empty()) throw UsageError("the folder {} holds no .html file", folder.string());
  std::sort(pages.begin(), pages.end());
  for (auto& page : pages) inputs.push_back({std::move(page)});
}

void add_named(const std::string& name, std::vector<Input>& inputs) {
  std::error_code unreadable;
  if (std::filesystem::is_directory(name, unreadable)) {
    add_folder(name, inputs);
  } else {
    inputs.push_back({name, parse_url(name)});
  }
}

void add_standard_input(std::vector<Input>& inputs) {
  auto content = read_file("/dev/stdin");
  const auto text = decode_text_file(content);
  if (trim(text).empty()) throw Error("standard input is empty");
  if (contains(text, "<") || contains(text, {"\0", 1})) {
    inputs.push_back({"-", std::nullopt, std::move(content)});
    return;
  }
  for (const auto line : split(text, "\r\n")) {
    auto name = trim(line);
    if (name.size() > 1 && name.front() == '"' && name.back() == '"') name = name.substr(1, name.size() - 2);
    if (!name.empty() && !name.starts_with('#')) add_named(std::string(name), inputs);
  }
}

}  // namespace

std::vector<Input> expand_inputs(const std::vector<std::string>& operands) {
  if (operands.empty()) throw UsageError("give at least one input: a URL, a file, a folder or -");
  std::vector<Input> inputs;
  for (const auto& operand : operands) {
    if (operand == "-") {
      add_standard_input(inputs);
    } else {
      add_named(operand, inputs);
    }
  }
  return inputs;
}

Response read_saved_page(const Input& input, std::size_t max_bytes) {
  if (!input.content && contains(input.name, "://")) throw Error("{} is no valid http or https URL", input.name);
  Response page{.status = 200, .body = input.content ? *input.content : read_file(input.name, max_bytes)};
  const auto head = decode_text_file(std::string_view(page.body).substr(0, 512));
  const auto refusal = [&](std::string_view why) { return Error("cannot read {}: {}", input.name, why); };
  if (page.body.size() > max_bytes) throw refusal(fmt::format("it is larger than the limit of {} MB", max_bytes >> 20));
  if (head.starts_with("WARC/") || contains(input.name, ".warc")) throw refusal("this release reads no WARC files");
  if (contains(head, "MIME-Version:")) throw refusal("it is an MHTML archive; save the page as HTML");
  if (contains(head, {"\0", 1}) || head.starts_with("%PDF") || !contains(page.body, "<")) {
    throw refusal(page.body.empty() ? "it is empty" : "it is no HTML page");
  }
  return page;
}

}  // namespace trawl
