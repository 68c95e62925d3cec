#include "discover/pages/seed_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/domain/lexicon.h"
#include "core/input/site_list.h"
#include "core/input/table_file.h"
#include "core/text/encoding.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

/// By the address that each row names.
std::map<std::string, std::string> categories_in(const std::string& path) {
  const auto table = read_table(path);
  const auto headed =
      std::ranges::find_if(table.columns, [](auto& name) { return lexicon("category_column").include(name); });
  const auto names_site = [](const std::string& cell) { return parse_site(cell).has_value(); };
  auto rows = table.rows;
  const bool has_header = std::ranges::none_of(table.columns, names_site);
  if (!has_header) rows.push_back(table.columns);
  std::map<std::string, std::string> categories;
  if (has_header ? headed == table.columns.end() : table.columns.size() != 2) return categories;
  for (const auto& row : rows) {
    const auto site = std::ranges::find_if(row, names_site);
    if (site == row.end()) continue;
    const auto& category =
        row[has_header ? static_cast<std::size_t>(headed - table.columns.begin()) : site == row.begin()];
    if (!names_site(category)) categories[parse_site(*site)->text()] = category;
  }
  return categories;
}

}  // namespace

std::vector<Seed> read_seed_file(const std::string& path) {
  const auto text = decode_text_file(read_file(path));
  SiteListReader reader;
  std::vector<Seed> seeds;
  bool is_table = false;
  for (const auto line : split(text, "\r\n")) {
    const auto urls = reader.read_line(line);
    if (!urls) {
      const auto before = std::string_view(text).substr(0, static_cast<std::size_t>(line.data() - text.data()));
      throw Error("{}:{}: \"{}\" names no site", path, 1 + std::ranges::count(before, '\n'), shorten(line, 60));
    }
    for (const auto& url : *urls) seeds.push_back({url});
    is_table |= urls->size() == 1 && line.find_first_of(",;\t|") != std::string_view::npos;
  }
  if (seeds.empty()) throw Error("{} names no site", path);
  auto categories = is_table ? categories_in(path) : std::map<std::string, std::string>();
  for (auto& seed : seeds) seed.category = categories[seed.url.text()];
  return seeds;
}

}  // namespace trawl
