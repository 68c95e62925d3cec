#pragma once

#include "extract/records/pieces.h"
#include "extract/records/record.h"

namespace trawl {

/// The pieces that are one thing in all of a page's records.
struct Column {
  struct Cell {
    std::size_t record;
    Piece piece;
  };
  std::vector<Cell> cells;  ///< In order of record, at most one for each.
  std::string caption;      ///< Its own, or else its heading in a table.
  std::string property;     ///< By schema.org or RDFa markup.
  std::string marks;        ///< The words of the nearest classes, innermost first, with `|` between elements.
  double place = 0;         ///< How many pieces stand before it in a record, on average.

  /// The share of its cells that differ from all before them.
  double variety() const;
  /// Each record has the same "Compare prices" or "Print".
  bool is_command() const;
};

/// Aligns by caption, and else by path. In order of place. `labels` is as for `pieces_of`.
std::vector<Column> align_columns(const Document& page, const std::vector<Stretch>& records,
                                  const Phrases* labels = nullptr);

/// The column that a record's title is likeliest to be in, each with its score; 0 for one that cannot be.
std::vector<double> title_scores(const Document& page, const std::vector<Column>& columns, std::size_t records);

/// What the page calls a column, as a field's name; "" if it does not say.
std::string own_name_of(const Column& column);

}  // namespace trawl
