// Runs `trawl discover` on generated webs, beside two baselines. docs/discovery.md has the method.
// usage: trawl-bench-discovery [SEEDS [FIRST_SEED [PLOT.svg]]]

#include <climits>
#include <cmath>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <set>

#include "bench/discovery/plot.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/process.h"
#include "core/domain/pack_file.h"
#include "core/text/ascii.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

using Json = nlohmann::json;

constexpr int sites = 1000;
constexpr long interfaces = sites / 10;
constexpr std::size_t goal = interfaces * 9 / 10;

std::vector<Json> run_trawl(const TemporaryFolder& folder, const std::string& words) {
  const auto program = own_program().replace_filename("trawl");
  const auto command = fmt::format(
      "cd {} && {} {} --domain airfares --json --allow-private --only-hosts '*.localhost' --delay 0 >out 2>err",
      shell_quote(folder.path().string()), shell_quote(program.string()), words);
  // NOLINTNEXTLINE(bugprone-command-processor)
  if (std::system(command.c_str()) != 0) throw Error("trawl failed: {}", read_file(folder.path() / "err"));
  const auto output = read_file(folder.path() / "out");
  std::vector<Json> lines;
  for (const auto line : split(output, "\n")) lines.push_back(Json::parse(line));
  return lines;
}

struct Run {
  Curve queries, pages;
  long reported = 0;
  Traffic traffic;
  Json coverage;

  bool interval_holds() const {
    return coverage["least"].is_number() && coverage["least"] <= interfaces && coverage["most"] >= interfaces;
  }
  std::string interval() const {
    return fmt::format("{}: {}-{}", coverage["sites"].dump(), coverage["least"].dump(), coverage["most"].dump());
  }
};

/// A second report of one site's interface counts as a wrong one.
Run discover(GeneratedWeb& web, long max_queries) {
  const TemporaryFolder folder;
  const auto lines = run_trawl(folder, fmt::format("discover --engine searxng={} --max-queries {} --max-pages 100000",
                                                   web.engine_url(), max_queries));
  Run run{
      .reported = std::ssize(lines), .traffic = web.take_traffic(), .coverage = run_trawl(folder, "coverage").at(0)};
  std::set<std::string> found;
  for (const auto& line : lines) {
    const auto url = *parse_url(line["url"].get<std::string>());
    if (!GeneratedWeb::page_at(*web.site(url.host), url.path)->has_interface || !found.insert(url.host).second) {
      continue;
    }
    run.queries.push_back(run.traffic.queries_to_site.at(url.host));
    run.pages.push_back(run.traffic.pages_to_interface.at(url.host));
  }
  std::sort(run.queries.begin(), run.queries.end());
  std::sort(run.pages.begin(), run.pages.end());
  if (run.traffic.changing_requests > 0) {
    throw Error("{} requests would have changed something", run.traffic.changing_requests);
  }
  return run;
}

double ratio(long a, long b) { return a == LONG_MAX ? INFINITY : static_cast<double>(a) / static_cast<double>(b); }

void summarise(const char* name, std::vector<double> values) {
  std::sort(values.begin(), values.end());
  const double median = (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
  fmt::print("{:<42} median {:.3f}, from {:.3f} to {:.3f}\n", name, median, values.front(), values.back());
}

void benchmark(int seeds, int first_seed, const std::string& plot_path) {
  const auto pack = load_pack("airfares");
  std::map<std::string, std::vector<double>> figures;
  int whole_holds = 0;
  int partial_holds = 0;
  fmt::print("Simulated: {} sites, {} with an interface. Queries and pages are those to {} of them.\n", sites,
             interfaces, goal);
  fmt::print(
      "seed  precision  recall  queries  random  pages  breadth-first  all queries  all pages  coverage      after 20 "
      "queries\n");
  for (int seed = first_seed; seed < first_seed + seeds; ++seed) {
    GeneratedWeb web(pack, sites, seed);
    const auto whole = discover(web, 1000);
    const auto partial = discover(web, 20);
    const Panel queries{"engine queries", "words in random order", whole.queries, random_words(web, pack, goal)};
    const Panel pages{"pages", "breadth-first", whole.pages, breadth_first(web, whole.traffic.hits, goal)};
    const auto right = std::ssize(whole.pages);
    figures["precision"].push_back(ratio(right, whole.reported));
    figures["recall"].push_back(ratio(right, interfaces));
    figures["queries, as a share of random order's"].push_back(
        ratio(cost_of(queries.ours, goal), cost_of(queries.baseline, goal)));
    figures["pages, as a share of breadth-first's"].push_back(
        ratio(cost_of(pages.ours, goal), cost_of(pages.baseline, goal)));
    whole_holds += whole.interval_holds();
    partial_holds += partial.interval_holds();
    const auto shown = [](const Curve& curve) {
      return curve.size() < goal ? "never" : std::to_string(cost_of(curve, goal));
    };
    fmt::print("{:4}  {:9.3f}  {:6.3f}  {:>7}  {:>6}  {:>5}  {:>13}  {:11}  {:9}  {:12}  {}\n", seed,
               figures["precision"].back(), figures["recall"].back(), shown(queries.ours), shown(queries.baseline),
               shown(pages.ours), shown(pages.baseline), whole.traffic.effort.queries, whole.traffic.effort.pages,
               whole.interval(), partial.interval());
    std::fflush(stdout);
    if (seed == first_seed && !plot_path.empty()) write_file(plot_path, plot({queries, pages}, interfaces));
  }
  for (const auto& [name, values] : figures) summarise(name.c_str(), values);
  fmt::print("The coverage interval holds the truth for {} of {} seeds, and after 20 queries for {}.\n", whole_holds,
             seeds, partial_holds);
}

}  // namespace
}  // namespace trawl

int main(int count, char** words) {
  try {
    const auto number = [&](int place, int fallback) {
      const auto value = place < count ? trawl::to_number<int>(words[place]) : fallback;
      if (value < 1) throw trawl::Error("usage: trawl-bench-discovery [SEEDS [FIRST_SEED [PLOT.svg]]]");
      return *value;
    };
    trawl::benchmark(number(1, 10), number(2, 1), count > 3 ? words[3] : "");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}
