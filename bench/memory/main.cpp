// Runs `trawl extract` on generated pages, and prints the peak memory of all its processes together.

#include <fmt/core.h>

#include <chrono>
#include <cstdio>
#include <fstream>
#include <future>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/process.h"
#include "core/text/ascii.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

/// Proportional set size, in which processes share the cost of the pages that they share.
long kilobytes_below(const std::filesystem::path& process) {
  long total = 0;
  std::error_code has_ended;
  for (std::filesystem::directory_iterator thread(process / "task", has_ended), end; thread != end;
       thread.increment(has_ended)) {
    std::ifstream children(thread->path() / "children");
    for (std::string child; children >> child;) {
      std::ifstream rollup("/proc/" + child + "/smaps_rollup");
      std::string word;
      while (rollup >> word && word != "Pss:") {
      }
      long own = 0;
      rollup >> own;
      total += own + kilobytes_below("/proc/" + child);
    }
  }
  return total;
}

std::string page_of(int number, bool with_trouble) {
  auto html = fmt::format("<!doctype html><title>Page {0}</title><form>Title <input name=t{0}><br>Year <select name=y>",
                          number);
  for (int year = 1900; year < 2027; ++year) html += fmt::format("<option>{}", year);
  html += "</select><button>Search</button></form>";
  for (int row = 0; row < 400; ++row) {
    html += fmt::format(
        "<div class=item><a href=/book/{0}-{1}>Book {1}</a><p>A line or two about it, as lists have.</p></div>", number,
        row);
  }
  if (!with_trouble || number % 50 != 25) return html;
  constexpr const char* troubles[] = {
      "for (;;);", "for (const all = [];;) all.push(new Array(1e6).fill(Math.random()))", "for (;;) alert(1)",
      "for (const all = [];;) all.push(new Uint8Array(1e7).fill(1))"};
  return html + "<script>" + troubles[number / 50 % std::size(troubles)] + "</script>";
}

void measure(int pages, std::string_view render) {
  const TemporaryFolder folder;
  for (int number = 0; number < pages; ++number) {
    write_file(folder.path() / fmt::format("{:05}.html", number), page_of(number, render == "always"));
  }
  const auto command =
      fmt::format("cd {} && {} extract . --render {} --json >out 2>err", shell_quote(folder.path().string()),
                  shell_quote(own_program().replace_filename("trawl").string()), render);
  const auto start = std::chrono::steady_clock::now();
  auto run = std::async(std::launch::async,
                        [&] { return std::system(command.c_str()); });  // NOLINT(bugprone-command-processor)
  long peak = 0;
  while (run.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
    peak = std::max(peak, kilobytes_below("/proc/self"));
  }
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  const auto lines = [&](const char* name) { return split(read_file(folder.path() / name), "\n").size(); };
  fmt::print("{} pages, --render {}: {} read, {} failed, {:.1f} s, peak {} MB\n", pages, render, lines("out"),
             lines("err"), time.count(), peak / 1024);
  std::fflush(stdout);
}

}  // namespace
}  // namespace trawl

int main() {
  try {
    trawl::measure(1000, "never");
    trawl::measure(10'000, "never");
    trawl::measure(1000, "always");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}
