#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace trawl {

/// English and Chinese, with `|` between them.
using Bilingual = std::string_view;

/// What the simulated sites of one domain offer. All of it is made up, but for titles and makes.
struct Catalogue {
  struct Column {
    std::string_view field;  ///< As the domain's pack names it. No site shows this.
    Bilingual caption;
    std::string_view other_caption;  ///< In English, on a second site.
    enum class Control : std::uint8_t { none, box, select, date } control = Control::none;
  };
  std::string_view domain;
  Bilingual subject;
  std::vector<Column> columns;  ///< The title first, and any price last. Dates are asked for, and not shown.
  std::vector<std::vector<Bilingual>> rows;  ///< A value for each column.
};

/// The seven shipped domains beside airfares, and recipes, for which there is no pack.
std::span<const Catalogue> catalogues();

}  // namespace trawl
