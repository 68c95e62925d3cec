// Focused crawling on a simulated web: the harvest rate by ontology, by keywords, and breadth-first.
#include <fcntl.h>
#include <fmt/format.h>

#include "bench/web/topic_web.h"
#include "core/base/files.h"
#include "core/base/process.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr int pages = 20'000, fetches = 1000;

struct Figures {
  double harvest_rate, precision, recall;
};

Figures crawl_with(std::uint64_t seed, std::vector<std::string> words) {
  const TopicWeb web(seed, pages);
  const TemporaryFolder folder;
  const auto listing = folder.path() / "pages.txt";
  const Descriptor out(open(listing.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  const Descriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
  words.insert(words.begin(), {"trawl", "crawl", "--allow-private", "--only-hosts", "*.localhost", "--delay", "0",
                               "--max-pages", std::to_string(fetches)});
  for (const auto& url : web.seeds()) words.push_back(url);
  Process({.program = own_program().replace_filename("trawl"),
           .arguments = words,
           .folder = folder.path(),
           .descriptors = {{out.get(), 1}, {nowhere.get(), 2}}})
      .wait();
  const auto lines = read_file(listing);
  double kept = 0;
  double right = 0;
  for (const auto line : split(lines, "\n")) {
    ++kept;
    right += web.is_on_topic(std::string(split(line, " ").at(1)));
  }
  return {web.harvest_rate(), right / kept, right / static_cast<double>(web.requested_on_topic())};
}

}  // namespace
}  // namespace trawl

int main(int count, char** words) try {
  using namespace trawl;
  const std::uint64_t first = count > 1 ? to_number<std::uint64_t>(words[1]).value_or(1) : 1;
  const std::pair<const char*, const char*> orders[] = {{"--keywords", "aircraft, airplane, plane, jet, 飞机"},
                                                        {"--keywords", "aircraft, airplane, aeroplane, 飞机"},
                                                        {"--domain", "aircraft"}};
  for (auto seed = first; seed < first + 5; ++seed) {
    fmt::print("web {}: harvest rate {:.2f}  breadth-first\n", seed, TopicWeb(seed, pages).breadth_first_rate(fetches));
    for (const auto& [option, value] : orders) {
      const auto [rate, precision, recall] = crawl_with(seed, {option, value});
      fmt::print("web {}: harvest rate {:.2f}, precision {:.2f}, recall {:.2f}  {} '{}'\n", seed, rate, precision,
                 recall, option, value);
    }
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
