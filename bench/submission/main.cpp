// Compares the requests that trawl builds for saved pages' forms with the browser's, and prints those that differ.
// usage: trawl-bench-submission FOLDER, where FOLDER has pages/ and gold.jsonl with lines {page, url}

#include <cstdio>
#include <nlohmann/json.hpp>

#include "bench/browser_check/submissions.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/text/lines.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

void print_difference(const std::string& page, const SubmissionPair& pair) {
  constexpr std::size_t context = 60;
  const auto place = static_cast<std::size_t>(
      std::mismatch(pair.ours.begin(), pair.ours.end(), pair.browsers.begin(), pair.browsers.end()).first -
      pair.ours.begin());
  const auto around = [&](const std::string& text) {
    return printable(text.substr(place - std::min(place, context), 3 * context));
  };
  fmt::print("{} form {}\n  ours:    {}\n  browser: {}\n", page, pair.form, around(pair.ours), around(pair.browsers));
}

void compare_folder(const std::filesystem::path& folder) {
  Loop loop;
  Web web({}, RenderMode::always, 1);
  long forms = 0;
  long equal = 0;
  long silent = 0;
  for_each_line(folder / "gold.jsonl", [&](std::string_view text) {
    const auto line = nlohmann::json::parse(text);
    const std::string page = line.at("page");
    const auto url = parse_url(line.at("url").get<std::string>()).value();
    for (const auto& pair : loop.run(compare_submissions(web, url, read_file(folder / "pages" / page)))) {
      ++forms;
      equal += pair.ours == pair.browsers;
      silent += pair.browsers == "nothing";
      if (pair.ours != pair.browsers) print_difference(page, pair);
    }
  });
  fmt::print("{} of {} forms are equal byte for byte; {} of all send nothing.\n", equal, forms, silent);
}

}  // namespace
}  // namespace trawl

int main(int count, char** words) {
  try {
    if (count != 2) throw trawl::Error("usage: trawl-bench-submission FOLDER");
    trawl::compare_folder(words[1]);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}
