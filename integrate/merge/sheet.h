#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace trawl {

/// The rows of several sources under common columns, with each value in the form in which it is compared.
struct Sheet {
  enum class Kind : std::uint8_t { text, number, date, code };

  enum class Use : std::uint8_t {
    title,     ///< What a row is called. Rows are paired by it.
    evidence,  ///< Agreement speaks for a pair, as far as the data show that it does.
    apart,     ///< Rows that differ here are different things.
    needed,    ///< The same, and rows that lack it are like no others.
    own,       ///< Each source has its own, as with a price or a URL.
  };

  struct Column {
    std::string name;
    Kind kind = Kind::text;
    Use use = Use::evidence;
    std::vector<std::string> values{""};  ///< Each once.
    std::vector<std::uint32_t> cells;     ///< For each row, its place in `values`; 0 if it has none.
    std::unordered_map<std::string, std::uint32_t> places;

    void add(std::string value) {
      if (value.empty()) return cells.push_back(0);
      const auto [place, is_new] = places.try_emplace(value, values.size());
      if (is_new) values.push_back(std::move(value));
      cells.push_back(place->second);
    }
    const std::string& at(std::size_t row) const { return values[cells[row]]; }
  };

  std::vector<std::uint32_t> sources;  ///< Each row's, counted from 0.
  Column key;                          ///< Rows with one key are one thing.
  bool is_key_exact = true;  ///< And rows with two are not, as with an ISBN; a name may be spelled in two ways.
  std::vector<Column> columns;

  std::uint32_t size() const { return static_cast<std::uint32_t>(sources.size()); }
};

/// The rows that are one thing, in order.
using Entity = std::vector<std::uint32_t>;

}  // namespace trawl
