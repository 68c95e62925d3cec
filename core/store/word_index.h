#pragma once

#include <string>
#include <vector>

#include "core/base/names.h"
#include "core/store/database.h"

/// The one full-text index.
namespace trawl {

enum class Indexed : std::uint8_t { pages, images, records };
inline constexpr auto indexed_names = names_of<Indexed>("pages", "images", "records");

/// Each is `terms` with spaces between them.
struct IndexedText {
  std::string title, headings, body;
};

std::string indexed_form(std::string_view text);

/// In the place of any earlier text. It goes when its row does.
void index_words(Database& database, Indexed kind, RowId id, const IndexedText& text, bool is_new);
void forget_words(Database& database, Indexed kind, RowId id);

/// "" if it has none.
std::string indexed_body(Database& database, Indexed kind, RowId id);

struct Posting {
  RowId id;
  float count;   ///< With more for a title or a heading.
  float length;  ///< Of the whole text, in terms.
};

/// The texts that have `phrase`, which is in its indexed form, in order of id.
std::vector<Posting> postings_of(Database& database, Indexed kind, const std::string& phrase);

/// Those that have all the terms of `text`, in order.
std::vector<RowId> texts_with_all(Database& database, Indexed kind, std::string_view text);

/// Does a short piece of the work of making the index one segment, which is searched twice as fast. False once it is.
bool compact_words(Database& database);

/// No fewer than there are.
long count_indexed(Database& database, Indexed kind);

}  // namespace trawl
