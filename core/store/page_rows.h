#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/store/word_index.h"

/// Crawled pages and their images. The first migration describes the members.
namespace trawl {

struct PageRow {
  RowId id = 0;
  std::string url, date, language, title, description, keywords, out_links, text;
  Timestamp crawled_at = 0;
  long in_links = 0;
  std::string topic;
};

struct ImageRow {
  RowId id = 0;
  std::string url, caption, category;
  RowId page = 0;
  long width = 0, height = 0;  ///< 0 until it has a thumbnail.
};

enum class Novelty : std::uint8_t { added, changed, unchanged };

/// Gives `page` its id. Images that it no longer shows are removed.
Novelty save_page(Database& database, PageRow& page, const IndexedText& words, const std::vector<std::int64_t>& bands,
                  const std::vector<ImageRow>& images);

/// A few that have any of `bands`, with another URL.
std::vector<RowId> pages_in_bands(Database& database, const std::vector<std::int64_t>& bands, const std::string& url);

/// Whether there was one.
bool remove_page(Database& database, const std::string& url);

std::optional<PageRow> find_page(Database& database, RowId id);

/// Up to `count`, in order, after the one with id `after`.
std::vector<RowId> pages_after(Database& database, RowId after, int count);

/// In order.
std::vector<RowId> pages_of_subject(Database& database, const std::string& subject);
std::vector<RowId> images_of_subject(Database& database, const std::string& subject);

long in_links_of(Database& database, RowId page);
std::string keywords_of(Database& database, RowId page);

/// Counts each page's in-links and each keyword's pages anew.
void recount_pages(Database& database);

std::optional<ImageRow> find_image(Database& database, RowId id);

/// Up to `count` that have not been fetched, those of the subject's best pages first.
std::vector<ImageRow> waiting_images(Database& database, const std::string& subject, long count);

/// With no `jpeg`, it has failed.
void save_thumbnail(Database& database, const ImageRow& image, std::string_view jpeg);

/// A JPEG; or "".
std::string thumbnail_of(Database& database, RowId image);

/// It stays out of searches and lists, whatever later crawls find.
void remove_image(Database& database, RowId image);

}  // namespace trawl
