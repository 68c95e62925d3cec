#include <algorithm>
#include <set>

#include "app/demo/catalogues.h"
#include "app/demo/practice_site.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

using Control = Catalogue::Column::Control;

/// Each site has its own words and layout, and lacks one row of the catalogue.
enum class Style : std::uint8_t { table, cards, chinese };

class CatalogueSite {
 public:
  CatalogueSite(const Catalogue& catalogue, Style style) : catalogue_(catalogue), style_(style) {}

  Served home() const {
    std::string controls;
    for (std::size_t index = 0; index < catalogue_.columns.size(); ++index) {
      const Control kind = catalogue_.columns[index].control;
      if (kind == Control::none) continue;
      std::string options;
      for (const auto& value : values_of(index)) options += fmt::format("<option>{}</option>", value);
      const auto control =
          kind == Control::select
              ? fmt::format("<select name=\"f{}\"><option value=\"\">{}</option>{}</select>", index, say("Any|不限"),
                            options)
              : fmt::format("<input name=\"f{}\" type=\"{}\">", index, kind == Control::date ? "date" : "text");
      controls += style_ == Style::table ? fmt::format("<tr><td>{}:</td><td>{}</td></tr>\n", caption(index), control)
                                         : fmt::format("<p><label>{} {}</label></p>\n", caption(index), control);
    }
    if (style_ == Style::table) controls = "<table>" + controls + "</table>";
    return page(fmt::format("<form action=\"/find\">{}<button>{}</button></form>", controls, say("Search|搜索")));
  }

  Served find(const Call& call) const {
    std::string list;
    std::string dates;
    for (std::size_t index = 0; index < catalogue_.columns.size(); ++index) {
      const auto date = date_written(call[fmt::format("f{}", index)], iso_format);
      if (catalogue_.columns[index].control == Control::date && date.year > 0) {
        dates += fmt::format("{} {} ", caption(index), format_date(date));
      }
    }
    for (std::size_t row = 0; row < catalogue_.rows.size(); ++row) {
      if (row != static_cast<std::size_t>(style_) && fits(row, call)) list += record(row) + '\n';
    }
    if (list.empty()) return page(fmt::format("<p>{}</p>", say("No results.|没有找到。")));
    std::string headings;
    for (const std::size_t index : shown()) headings += "<th>" + caption(index) + "</th>";
    return page(fmt::format(
        "<p>{}</p>{}", dates,
        style_ == Style::table ? "<table><tr>" + headings + "</tr>\n" + list + "</table>" : "<ul>" + list + "</ul>"));
  }

 private:
  std::string say(Bilingual text) const {
    const auto [english, chinese] = cut(text, '|');
    return std::string(style_ == Style::chinese && !chinese.empty() ? chinese : english);
  }

  std::string caption(std::size_t column) const {
    return say(style_ == Style::cards ? catalogue_.columns[column].other_caption : catalogue_.columns[column].caption);
  }

  Served page(const std::string& body) const {
    const auto title = fmt::format(fmt::runtime(say("Find {}|{}查询")), say(catalogue_.subject));
    return {html_page(title, fmt::format("<h1>{}</h1>\n{}", title, body), say("en|zh-CN"))};
  }

  std::set<std::string> values_of(std::size_t column) const {
    std::set<std::string> values;
    for (const auto& row : catalogue_.rows) values.insert(say(row[column]));
    return values;
  }

  std::vector<std::size_t> shown() const {
    std::vector<std::size_t> columns;
    for (std::size_t index = 0; index < catalogue_.columns.size(); ++index) {
      if (catalogue_.columns[index].control != Control::date) columns.push_back(index);
    }
    return columns;
  }

  bool fits(std::size_t row, const Call& call) const {
    return std::ranges::all_of(shown(), [&](std::size_t index) {
      return contains(to_lower(say(catalogue_.rows[row][index])), to_lower(trim(call[fmt::format("f{}", index)])));
    });
  }

  std::string record(std::size_t row) const {
    const auto title = fmt::format("<a href=\"/item/{}\">{}</a>", row, say(catalogue_.rows[row].front()));
    std::string markup = style_ == Style::table ? "<tr><td>" + title + "</td>" : "<li><h3>" + title + "</h3>";
    for (const std::size_t index : shown()) {
      auto value = say(catalogue_.rows[row][index]);
      const auto field = catalogue_.columns[index].field;
      if (field == "price" || field == "salary") {
        value = fmt::format("US${}", to_number<int>(value).value_or(0) +
                                         static_cast<int>((row + static_cast<std::size_t>(style_)) % 3));
      }
      if (index == 0) continue;
      markup += style_ == Style::table
                    ? "<td>" + value + "</td>"
                    : fmt::format("<div><span>{}{}</span>{}</div>", caption(index), say(": |："), value);
    }
    return markup + (style_ == Style::table ? "</tr>" : "</li>");
  }

  const Catalogue& catalogue_;
  Style style_;
};

}  // namespace

std::vector<PracticeSite> catalogue_sites() {
  constexpr std::pair<std::string_view, std::string_view> styles[] = {
      {"table", "a table with headings"}, {"cards", "cards with captions"}, {"zh", "in Chinese"}};
  std::vector<PracticeSite> sites;
  for (const auto& catalogue : catalogues()) {
    for (std::size_t style = 0; style < std::size(styles); ++style) {
      const CatalogueSite site(catalogue, static_cast<Style>(style));
      sites.push_back(
          {.name = fmt::format("{}-{}", catalogue.domain, styles[style].first),
           .quirk = std::string(styles[style].second),
           .interface_path = "/",
           .routes = {{"/", fixed(site.home())}, {"/find", [site](const Call& call) { return site.find(call); }}},
           .domain = std::string(catalogue.domain)});
    }
  }
  return sites;
}

}  // namespace trawl
