#include "integrate/search/search.h"

#include <unistd.h>

#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/table.h"
#include "app/lines/page_lines.h"
#include "app/lines/record_lines.h"
#include "core/store/keyword_rows.h"
#include "core/text/terminal.h"
#include "core/topic/topic_file.h"

namespace trawl {
namespace {

Exit show_top(const Arguments& arguments, Loop& loop, Store& store) {
  std::vector<Row> rows;
  for (const auto& [keyword, searches] :
       loop.run(store.transact([](Database& database) { return most_searched(database, 10); }))) {
    arguments.flag("json") ? print(keyword_line(keyword, searches))
                           : rows.push_back({keyword, std::to_string(searches)});
  }
  if (rows.empty() && !arguments.flag("json")) tell("Nothing has been searched for yet.");
  print_table({"keyword", "searches"}, std::move(rows));
  return Exit::done;
}

void print_hit(const SearchHit& hit, Indexed kind, std::size_t number) {
  const bool is_terminal = terminal_width(STDOUT_FILENO) > 0;
  std::string snippet;
  for (std::size_t part = 0; part < hit.snippet.size(); ++part) {
    const auto text = printable(hit.snippet[part]);
    snippet += part % 2 == 0 ? text : is_terminal ? "\x1B[1m" + text + "\x1B[0m" : '*' + text + '*';
  }
  const auto place = fmt::format("{}  {}", printable(hit.url), iso_time(hit.seen_at).substr(0, 10));
  print(kind == Indexed::images
            ? fmt::format("{:2}. {}\n    {}\n    on {}\n\n", number, snippet, place, printable(hit.page_url))
            : fmt::format("{:2}. {}\n    {}\n    {}\n\n", number, printable(hit.title), place, snippet));
}

std::string first_few(std::vector<std::string> words) {
  constexpr std::size_t few = 8;
  const auto more = words.size() > few ? fmt::format(" and {} more", words.size() - few) : "";
  words.resize(std::min(words.size(), few));
  return join(words, ", ") + more;
}

void print_result(const SearchResult& result, const TextSearch& search) {
  const auto kind = indexed_names[search.kind];
  print(fmt::format("{}{}\n\n", counted(result.total, kind.substr(0, kind.size() - 1)),
                    result.has_all_words ? "" : ", none with all the words"));
  for (std::size_t place = 0; place < result.hits.size(); ++place) {
    print_hit(result.hits[place], search.kind, search.offset + place + 1);
  }
  if (!result.wider.empty()) tell(fmt::format("Also found as {}; --plain leaves those out.", first_few(result.wider)));
  if (!result.related.empty() && search.kind == Indexed::pages) tell("Related: " + join(result.related, ", "));
}

Exit run(const Arguments& arguments) {
  if (arguments.operands.empty() && !arguments.flag("top")) throw UsageError("give the words to search for, or --top");
  Loop loop;
  const auto store = open_store(arguments, false);
  if (arguments.flag("top")) return show_top(arguments, loop, *store);
  TextSearch search{.typed = join(arguments.operands, " "),
                    .limit = static_cast<std::size_t>(arguments.integer("limit", 1, 1'000'000)),
                    .is_plain = arguments.flag("plain")};
  search.offset = search.limit * static_cast<std::size_t>(arguments.integer("page", 1, 1'000'000) - 1);
  std::vector kinds{Indexed::pages, Indexed::records, Indexed::images};
  if (!arguments.text("in").empty()) kinds = {arguments.one_of("in", indexed_names)};
  auto topics = search.is_plain ? std::vector<Topic>() : loop.run(store->transact(known_topics));
  if (!arguments.repeat({"domain"}).empty()) {
    search.subject = topics.emplace_back(load_topic(arguments.text("domain"))).name;
  }
  long total = 0;
  for (const auto kind : kinds) {
    search.kind = kind;
    const auto result =
        loop.run(store->transact([&](Database& database) { return search_store(database, search, topics); }));
    // Unless a kind is named, one that lacks a word is not worth showing beside one that has them all.
    if (result.total == 0 || (total > 0 && !result.has_all_words)) continue;
    total += result.total;
    if (!arguments.flag("json")) print_result(result, search);
    for (const auto& hit : arguments.flag("json") ? result.hits : std::span<const SearchHit>()) {
      print(hit_line(hit, kind));
    }
    if (arguments.flag("json") && arguments.flag("related")) print(search_line(result, kind));
  }
  if (search.offset == 0) loop.run(store->transact([&](Database& database) { note_search(database, search.typed); }));
  if (total == 0) tell("Nothing in the store has those words. `trawl crawl` and `trawl harvest` fill it.");
  return Exit::done;
}

}  // namespace

Command search_command() {
  return {"search",
          "Search the stored pages, images and records",
          "WORDS...",
          "Words are widened through the topics' ontologies. A \"phrase\" is taken as it is, and -word is left out.",
          {db_option(),
           {"in", "pages|images|records", "only one kind"},
           {"domain", "NAME|PATH", "only what was crawled or harvested for this"},
           {"plain", "", "take the words as they are"},
           {"limit", "N", "hits of each kind", "10"},
           {"page", "N", "which of those", "1"},
           {"related", "", "with --json, also a line with the count and the related keywords"},
           {"top", "", "list the ten most searched instead"},
           json_option()},
          {"aircraft", "--in images 直升机", "'\"jet engine\" noise -military' --plain"},
          run};
}

}  // namespace trawl
