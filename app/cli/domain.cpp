#include "app/cli/batch.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/domain_new.h"
#include "app/cli/stored_sources.h"
#include "app/lines/json_line.h"
#include "classify/sources/keywords.h"
#include "core/domain/pack_file.h"
#include "core/domain/pattern_induction.h"
#include "core/html/page_text.h"
#include "core/text/terminal.h"
#include "core/text/words.h"

namespace trawl {
namespace {

using Words = std::vector<std::string>;

Exit list(const Arguments& arguments) {
  std::vector<Row> rows;
  for (const auto& name : shipped_packs()) {
    const auto pack = load_pack(name, PackDepth::without_patterns);
    if (arguments.flag("json")) print(line({{"type", "domain"}, {"name", name}, {"fields", pack.field_names()}}));
    rows.push_back({name, join(pack.field_names(), " ")});
  }
  if (!arguments.flag("json")) print_table({"domain", "fields"}, std::move(rows));
  return Exit::done;
}

Exit check(const Words& names) {
  long passed = 0;
  for (const auto& name : names) {
    try {
      const auto pack = load_pack(name, PackDepth::with_examples_run);
      long patterns = 0;
      long examples = 0;
      for (const auto& field : pack.fields) {
        for (const auto& pattern : field.patterns) {
          if (pattern.examples == 0) {
            tell(fmt::format("warning: {}: this pattern of {} has no examples", pattern.place, field.name));
          }
          ++patterns;
          examples += static_cast<long>(pattern.examples);
        }
      }
      print(fmt::format("{}: {}, {}, {} read right\n", pack.name, counted(std::ssize(pack.fields), "field"),
                        counted(patterns, "pattern"), counted(examples, "example")));
      ++passed;
    } catch (const Error& error) {
      tell_error(error.what());
    }
  }
  return exit_for(passed, std::ssize(names) - passed);
}

std::string labels_of(const Schema& schema) {
  std::string text;
  for (const auto& attribute : schema.attributes) text += attribute.label + " | ";
  return text;
}

Exit keywords(Arguments arguments) {
  const auto pack = load_pack(arguments.operands.at(1), PackDepth::without_patterns);
  arguments.set("domain", {arguments.operands[1]}, "--domain");
  arguments.operands.erase(arguments.operands.begin(), arguments.operands.begin() + 2);
  Words texts;
  Exit exit = Exit::done;
  if (arguments.operands.empty()) {
    Loop loop;
    const auto schema = required_schema(loop, *open_store(arguments, false), pack, arguments);
    for (const auto& source : schema.sources()) texts.push_back(labels_of(source.source.schema));
  } else {
    exit = run_interface_batch(arguments, {.judge = open_judge(arguments)}, {},
                               [&](const std::string&, const InterfacePage& read, PageOutput& output) {
                                 auto text = headline_of(*read.page->document) + " | ";
                                 for (const auto& interface : read.interfaces) text += labels_of(interface.schema);
                                 output.in_order = [&texts, text] { texts.push_back(text); };
                               });
  }
  constexpr std::size_t most_shown = 30;
  const Phrases known(pack.keywords);
  const auto labels = pack.field_labels();
  auto mined = mine_keywords(texts, open_classifier(arguments));
  mined.resize(std::min(mined.size(), most_shown));
  std::vector<Row> rows;
  for (const auto& [word, sites, weight] : mined) {
    const std::string held = known.include(word) ? "keyword" : labels.include(word) ? "label" : "";
    if (arguments.flag("json")) {
      print(line({{"type", "keyword"},
                  {"word", word},
                  {"sites", sites},
                  {"weight", rounded(weight)},
                  {"in_pack", or_null(held)}}));
    }
    rows.push_back({word, std::to_string(sites), fmt::format("{:.2f}", weight), held});
  }
  if (!arguments.flag("json")) print_table({"word", "sites", "weight", "in the pack as"}, std::move(rows));
  if (mined.empty()) tell("No telling word is on two of the sites.");
  return exit;
}

Exit run(const Arguments& arguments) {
  const auto action = arguments.operands.empty() ? "list" : arguments.operands.front();
  const Words rest(arguments.operands.begin() + !arguments.operands.empty(), arguments.operands.end());
  if (action == "list" && rest.empty()) return list(arguments);
  if (action == "new") return draft_domain(arguments);
  if (action == "check") return check(rest.empty() ? shipped_packs() : rest);
  if (action == "keywords" && !rest.empty()) return keywords(arguments);
  if (action == "show" && rest.size() == 1) {
    print(find_pack(rest.front()).bytes);
    return Exit::done;
  }
  if (action == "pattern" && !rest.empty()) {
    const auto pattern = induce_pattern(rest);
    if (pattern.empty()) {
      throw Error(
          "these values have too little in common for a pattern: it needs a number, and beside it a code's capitals or "
          "something fixed");
    }
    print(pattern + '\n');
    return Exit::done;
  }
  throw UsageError(
      "the call is: trawl domain list | show D | check [D...] | new NAME --example URL... | keywords D [INPUT...] | "
      "pattern VALUE...");
}

}  // namespace

Command domain_command() {
  return {"domain",
          "List, draft and check the packs that describe domains",
          "[ACTION]",
          "  list                        the shipped packs and their fields\n"
          "  show D                      print a pack's file\n"
          "  check [D...]                find faults in packs, and run their patterns' examples\n"
          "  new NAME --example URL...   draft NAME.yaml from sites, and add them to the store\n"
          "  keywords D [INPUT...]       mine keywords from pages, or from the store's sources\n"
          "  pattern VALUE...            induce a pattern from a few values",
          with_web_options({{"example", "URL", "a page of a site with the domain's search", "", true},
                            db_option(),
                            judge_option(),
                            classifier_option()}),
          {"new recipes --example https://example.com/search https://example.org/", "check recipes",
           "pattern 'UA 123' 'BA 2490'"},
          run};
}

}  // namespace trawl
