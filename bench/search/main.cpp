// The time of `trawl search` on 100,000 simulated pages, and of `trawl catalog match` on five million URLs.
#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>

#include "bench/web/chance.h"
#include "core/async/loop.h"
#include "core/base/files.h"
#include "core/base/process.h"
#include "core/store/page_rows.h"
#include "core/store/store.h"
#include "core/topic/topic_file.h"
#include "integrate/search/search.h"

namespace trawl {
namespace {

double seconds_of(std::vector<std::string> words, const std::filesystem::path& folder) {
  const Descriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
  words.insert(words.begin(), "trawl");
  const auto start = Clock::now();
  const int status = Process({.program = own_program().replace_filename("trawl"),
                              .arguments = words,
                              .folder = folder,
                              .descriptors = {{nowhere.get(), 1}, {nowhere.get(), 2}}})
                         .wait();
  if (status != 0) throw std::runtime_error("it failed: " + join(words, " "));
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// The commonest first, as in any text; with the topic's words among the rarer.
std::vector<std::string> vocabulary_for(Chance& chance) {
  std::vector<std::string> words;
  for (const auto word : split("the of and a in to is for on with by as", " ")) words.emplace_back(word);
  while (words.size() < 50'000) {
    auto& word = words.emplace_back();
    for (int left = chance.between(2, 4); left > 0; --left) {
      word += chance.one_of("b|d|f|g|k|l|m|n|p|r|t|v") + chance.one_of("a|i|o|u");
    }
  }
  for (const auto& own : load_topic("aircraft").concepts) {
    for (const auto& word : own.words) words[chance.between(500, 20'000)] = word;
  }
  return words;
}

void time_search(const std::filesystem::path& folder) {
  constexpr int pages = 100'000, searches = 150;
  Chance chance(1);
  const auto vocabulary = vocabulary_for(chance);
  const auto text_of = [&](int length) {
    std::string text;
    for (; length > 0; --length) text += chance.by_zipf(vocabulary) + ' ';
    return text;
  };
  Loop().run(Store(folder / "trawl.db").transact([&](Database& database) {
    for (auto number = count_indexed(database, Indexed::pages); number < pages; ++number) {
      PageRow page{.url = fmt::format("http://site{}.example/{}", number % 1000, number),
                   .title = text_of(6),
                   .text = text_of(chance.between(100, 700))};
      save_page(database, page, {indexed_form(page.title), "", indexed_form(page.text)}, {}, {});
    }
    while (compact_words(database)) {
    }
  }));
  chance = Chance(2);
  Store store(folder / "trawl.db");
  const std::vector topics{load_topic("aircraft")};
  const auto report = [&](const char* kind, int count, const std::function<std::string()>& next) {
    std::vector<double> inside, whole;
    for (; count > 0; --count) {
      const TextSearch search{next()};
      const auto start = Clock::now();
      Loop().run(store.transact([&](Database& database) { search_store(database, search, topics); }));
      inside.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
      whole.push_back(1000 * seconds_of({"search", search.typed}, folder));
    }
    for (auto* times : {&inside, &whole}) {
      std::ranges::sort(*times);
      fmt::print("search for {}, {}: median {:.0f} ms, 95th percentile {:.0f} ms\n", kind,
                 times == &inside ? "in a running program" : "as a command", (*times)[times->size() / 2],
                 (*times)[times->size() * 95 / 100]);
    }
  };
  report("one to three words, as common as in the pages", searches, [&] { return text_of(chance.between(1, 3)); });
  report("a concept", searches / 3, [&] { return chance.pick(topics.front().concepts).words.front(); });
  report("\"aircraft\", with all its narrower concepts", 5, [] { return "aircraft"; });
}

void time_catalog(const std::filesystem::path& folder) {
  constexpr int rules = 100'000, urls = 5'000'000;
  Chance chance(2);
  const auto directory = [&](int levels) {
    auto path = fmt::format("site{}.example/", chance.between(0, 1999));
    for (; levels > 0; --levels) path += chance.one_of("news|sport|shop|2026|world|blog|video|tech") + '/';
    return path;
  };
  std::string table = "prefix,topic\n";
  for (int number = 0; number < rules; ++number) {
    table += directory(chance.between(0, 3)) + ',' + chance.one_of("sport|finance|games") + '\n';
  }
  write_file(folder / "rules.csv", table);
  std::string list;
  for (int number = 0; number < urls; ++number) {
    list += fmt::format("https://www.{}story-{}.html?from=feed\n", directory(chance.between(1, 4)), number);
  }
  write_file(folder / "urls.txt", list);
  fmt::print("catalog match, {} rules: {:.1f} million URLs a second\n", rules,
             urls / seconds_of({"catalog", "match", "urls.txt", "--rules", "rules.csv"}, folder) / 1e6);
}

}  // namespace
}  // namespace trawl

/// A folder may be named, to keep the inputs in for another run.
int main(int count, char** words) try {
  const trawl::TemporaryFolder scratch;
  const std::filesystem::path folder = count > 1 ? words[1] : scratch.path();
  trawl::time_search(folder);
  trawl::time_catalog(folder);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
