#include "core/store/word_index.h"

#include <algorithm>
#include <cmath>

#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

// A rowid is a kind, an id, and in its last byte the logarithm of the text's length: so ranking reads no other table.
constexpr int id_shift = 8, kind_shift = 56, last_step = 255;
constexpr float steps_per_doubling = 8;

RowId first_row(Indexed kind, RowId id = 0) { return (static_cast<RowId>(kind) << kind_shift) + (id << id_shift); }
RowId last_row(Indexed kind) { return first_row(kind) + (RowId{1} << kind_shift) - 1; }
RowId id_in(RowId row, Indexed kind) { return (row - first_row(kind)) >> id_shift; }

}  // namespace

std::string indexed_form(std::string_view text) { return join(terms(without_accents(text)), " "); }

void forget_words(Database& database, Indexed kind, RowId id) {
  database.execute("DELETE FROM words WHERE rowid BETWEEN $1 AND $2", first_row(kind, id),
                   first_row(kind, id) + last_step);
}

void index_words(Database& database, Indexed kind, RowId id, const IndexedText& text, bool is_new) {
  if (!is_new) forget_words(database, kind, id);
  const auto length = 1 + std::ranges::count(text.title, ' ') + std::ranges::count(text.body, ' ');
  database.execute("INSERT INTO words (rowid, title, headings, body) VALUES ($1, $2, $3, $4)",
                   first_row(kind, id) + std::lround(steps_per_doubling * std::log2(length)), text.title, text.headings,
                   text.body);
}

std::string indexed_body(Database& database, Indexed kind, RowId id) {
  auto row = database.query("SELECT body FROM words WHERE rowid BETWEEN $1 AND $2", first_row(kind, id),
                            first_row(kind, id) + last_step);
  return row.next() ? row.text(0) : "";
}

std::vector<Posting> postings_of(Database& database, Indexed kind, const std::string& phrase) {
  static const auto lengths = [] {
    std::array<float, last_step + 1> own{};
    for (int step = 0; step <= last_step; ++step) own[step] = std::exp2(static_cast<float>(step) / steps_per_doubling);
    return own;
  }();
  std::vector<Posting> postings;
  auto rows =
      database.query("SELECT rowid, weighted_count(words) FROM words WHERE words MATCH $1 AND rowid BETWEEN $2 AND $3",
                     '"' + phrase + '"', first_row(kind), last_row(kind));
  while (rows.next()) {
    const RowId row = rows.integer(0);
    postings.push_back({id_in(row, kind), static_cast<float>(rows.integer(1)), lengths[row & last_step]});
  }
  return postings;
}

std::vector<RowId> texts_with_all(Database& database, Indexed kind, std::string_view text) {
  std::vector<RowId> ids;
  auto rows =
      database.query("SELECT rowid FROM words WHERE words MATCH $1 AND rowid BETWEEN $2 AND $3",
                     '"' + replace_all(indexed_form(text), " ", "\" AND \"") + '"', first_row(kind), last_row(kind));
  while (rows.next()) ids.push_back(id_in(rows.integer(0), kind));
  return ids;
}

bool compact_words(Database& database) {
  const auto before = database.execute("SELECT total_changes()");
  database.execute("INSERT INTO words (words, rank) VALUES ('merge', -500)");
  return *database.execute("SELECT total_changes()") - *before >= 2;
}

long count_indexed(Database& database, Indexed kind) {
  return *database.execute(kind == Indexed::pages    ? "SELECT count(*) FROM page_standings"
                           : kind == Indexed::images ? "SELECT coalesce(max(id), 0) FROM images"
                                                     : "SELECT coalesce(max(id), 0) FROM observations");
}

}  // namespace trawl
