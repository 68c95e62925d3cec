#include "integrate/catalog/catalog.h"

#include <algorithm>
#include <cmath>

#include "classify/topics/samples.h"
#include "core/async/task_group.h"
#include "core/base/error.h"
#include "core/input/table_file.h"
#include "core/store/catalog_rows.h"
#include "core/store/page_rows.h"
#include "core/text/ascii.h"
#include "integrate/catalog/rule_base.h"

namespace trawl {
namespace {

void count_page(const PageRow& page, DirectoryCounts& directories) {
  constexpr int deepest = 12;
  std::string address;
  if (page.topic.empty() || !write_address(page.url, address)) return;
  int level = 0;
  for (auto slash = address.find('/'); slash != std::string::npos && level++ <= deepest;
       slash = address.find('/', slash + 1)) {
    ++directories[address.substr(0, slash + 1)][page.topic];
  }
}

}  // namespace

long CatalogRule::level() const { return std::ranges::count(prefix, '/') - 1; }

Task<long> build_catalog(Store& store, Workers& workers, const TopicModel& model) {
  constexpr int batch = 200;
  DirectoryCounts directories;
  RowId last = 0;
  long classified = 0;
  const auto work = [&]() -> Task<> {
    while (true) {
      std::vector<PageRow> pages;
      co_await store.transact([&](Database& database) {
        for (const RowId id : pages_after(database, last, batch)) pages.push_back(*find_page(database, last = id));
      });
      if (pages.empty()) co_return;
      co_await workers.compute([&] {
        for (auto& page : pages) {
          page.topic = model.classify(text_features(topic_text(page.title, page.description, page.text))).topic;
        }
      });
      co_await store.transact([&](Database& database) {
        for (const auto& page : pages) {
          set_page_topic(database, page.id, page.topic);
          count_page(page, directories);
          classified += !page.topic.empty();
        }
      });
    }
  };
  co_await TaskGroup::run([&](TaskGroup& group) -> Task<> {
    for (unsigned worker = 0; worker <= workers.count(); ++worker) group.spawn(work());
    co_return;
  });
  co_await store.transact([&](Database& database) { replace_directories(database, directories); });
  co_return classified;
}

std::vector<CatalogRule> stored_rules(Database& database) {
  std::map<std::string, std::string> categories;
  for (const auto& [host, category] : site_categories(database)) {
    std::string address;
    if (write_address(host, address)) categories[address] = category;
  }
  std::vector<CatalogRule> rules;
  for (const auto& [prefix, topics] : stored_directories(database)) {
    auto& rule = rules.emplace_back(CatalogRule{prefix});
    for (const auto& entry : topics) rule.pages += entry.second;
    for (const auto& [topic, pages] : topics) {
      rule.shares.push_back(
          {topic, std::round(1000.0 * static_cast<double>(pages) / static_cast<double>(rule.pages)) / 10});
    }
    std::ranges::stable_sort(rule.shares, std::greater(), &CatalogRule::Share::percent);
    // A subdomain is of its site's category, unless it was given its own.
    for (auto host = std::string_view(prefix).substr(0, prefix.find('/') + 1); !host.empty() && rule.category.empty();
         host = cut(host, '.').second) {
      if (const auto found = categories.find(std::string(host)); found != categories.end()) {
        rule.category = found->second;
      }
    }
  }
  return rules;
}

std::vector<CatalogRule> read_rules(const std::string& path) {
  const auto table = read_table(path);
  const auto cell = [&](std::size_t row, std::string_view name) {
    const auto column = std::ranges::find_if(table.columns, [&](auto& own) { return equals_ignoring_case(own, name); });
    if (column == table.columns.end() && (name == "prefix" || name == "topic")) {
      throw Error("{} has no column \"{}\"; `trawl catalog export` writes a rule base", path, name);
    }
    const std::string_view text = column == table.columns.end()
                                      ? std::string_view()
                                      : table.rows[row][static_cast<std::size_t>(column - table.columns.begin())];
    return std::string(text.substr(text.starts_with('\'')));
  };
  std::map<std::string, CatalogRule> rules;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    std::string prefix;
    if (!write_address(cell(row, "prefix"), prefix) || cell(row, "topic").empty()) {
      throw Error("{}:{}: a rule needs a prefix and a topic", path, table.lines[row]);
    }
    if (!prefix.ends_with('/')) prefix += '/';
    const auto written = replace_all(replace_all(cell(row, "percent"), ",", "."), "%", "");
    const auto percent = written.empty() ? 100 : to_number<double>(trim(written));
    if (!percent) throw Error("{}:{}: \"{}\" is no percentage", path, table.lines[row], cell(row, "percent"));
    auto& rule =
        rules
            .try_emplace(
                prefix, CatalogRule{prefix, to_number<long>(cell(row, "pages")).value_or(0), {}, cell(row, "category")})
            .first->second;
    rule.shares.push_back({cell(row, "topic"), *percent});
    std::ranges::stable_sort(rule.shares, std::greater(), &CatalogRule::Share::percent);
  }
  std::vector<CatalogRule> all;
  all.reserve(rules.size());
  for (auto& entry : rules) all.push_back(std::move(entry.second));
  return all;
}

}  // namespace trawl
