#include "app/lines/page_lines.h"
#include "app/server/answers.h"
#include "core/store/keyword_rows.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

Delivery search(Service& service, const Invocation& call) {
  TextSearch wanted{.typed = call.text("q"),
                    .kind = indexed_names.find(call.text("in")).value_or(Indexed::pages),
                    .offset = static_cast<std::size_t>(call.integer("offset", 0, 0, 1'000'000)),
                    .limit = static_cast<std::size_t>(call.integer("limit", 10, 1, 100)),
                    .is_plain = call.text("plain") == "true"};
  if (!call.text("domain").empty()) wanted.subject = call.text("domain");
  SearchResult result;
  service.read([&](Database& database) { result = search_store(database, wanted, *service.topics(database)); });
  if (wanted.offset == 0) service.write([&](Database& database) { note_search(database, wanted.typed); });
  Json items = Json::array();
  for (const auto& hit : result.hits) items.push_back(Json::parse(hit_line(hit, wanted.kind)));
  return page_answer(result.total, call.integer("offset"), std::move(items),
                     {{"all_words", result.has_all_words}, {"widened", result.wider}, {"related", result.related}});
}

Delivery top_keywords(Service& service, const Invocation& /*call*/) {
  Json items = Json::array();
  service.read([&](Database& database) {
    for (const auto& [keyword, searches] : most_searched(database, 10)) {
      items.push_back({{"keyword", keyword}, {"searches", searches}});
    }
  });
  return page_answer(std::ssize(items), 0, items);
}

Delivery thumbnail(Service& service, const Invocation& call) {
  std::string jpeg;
  service.read([&](Database& database) { jpeg = thumbnail_of(database, call.integer("id")); });
  if (jpeg.empty()) throw Refused(404, "there is no such thumbnail");
  return {jpeg};
}

Delivery counts(Service& service, const Invocation& /*call*/) {
  Json object;
  service.read([&](Database& database) {
    for (const auto& [name, count] : store_counts(database)) object[name] = count;
  });
  return answer(object);
}

Delivery save_set(Service& service, const Invocation& call) {
  if (words(call.text("name")).empty()) throw UsageError("name: it has no word");
  if (words(call.text("keywords")).empty()) throw UsageError("keywords: it has no word");
  service.write([&](Database& database) {
    save_keyword_set(database, collapse_space(call.text("name")), topic_of_keywords(call.text("keywords") + ',').name);
  });
  return answer(Json::object());
}

Delivery build(Service& service, const Invocation& /*call*/) {
  const auto child = service.start("catalog", {"build"});
  child->finish();
  return answer({{"message", child->message()}});
}

/// Deletes each of the values of `list`, all or none.
Operation deletion(const std::string& what, const std::string& path, const Parameter& list,
                   void (*remove)(Database&, const std::string&)) {
  return {"delete_" + replace_all(what, " ", "_"),
          "DELETE",
          path,
          Rank::editor,
          "Delete " + what,
          {list},
          [name = list.name, remove](Service& service, const Invocation& call) {
            service.write([&](Database& database) {
              for (const auto& value : call.texts(name)) remove(database, value);
            });
            return answer(Json::object());
          }};
}

}  // namespace

Operations page_operations() {
  using Form = Operation::Form;
  const Parameter ids{"id", Kind::integers, "Which", true};
  return {
      {"search",
       "GET",
       "/api/search",
       Rank::user,
       "Search the stored pages, images or records. Any text is a search, and its words are widened through the topics",
       {{"q", Kind::text, "Words, \"phrases\" and -unwanted words", true},
        {"in", Kind::text, "Pages if absent", false, {"pages", "images", "records"}},
        {"domain", Kind::text, "Only what was crawled or harvested for this"},
        {"plain", Kind::boolean, "Take the words as they are"},
        {"limit", Kind::integer, "At most this many, up to 100; 10 if absent"},
        {"offset", Kind::integer, "How many to skip"}},
       search,
       Form::page,
       true},
      {"top_keywords", "GET", "/api/search/top", Rank::user, "The ten most searched", {}, top_keywords, Form::page},
      {"get_thumbnail",
       "GET",
       "/api/images/{id}/thumbnail",
       Rank::user,
       "An image's thumbnail",
       {{"id", Kind::integer, "The image's", true}},
       thumbnail,
       Form::jpeg},
      {"get_counts", "GET", "/api/counts", Rank::editor, "How much the store holds", {}, counts},
      list_operation("list_pages", "/api/pages", Rank::editor, "The crawled pages", Listed::pages, "topic"),
      deletion("pages", "/api/pages", ids,
               [](Database& database, const std::string& id) {
                 remove_page(database, find_page(database, *to_number<RowId>(id)).value_or(PageRow()).url);
               }),
      list_operation("list_images", "/api/images", Rank::editor, "The images", Listed::images, "category"),
      list_operation("list_image_categories", "/api/image-categories", Rank::editor, "Their categories",
                     Listed::image_categories, ""),
      deletion("images", "/api/images", ids,
               [](Database& database, const std::string& id) { remove_image(database, *to_number<RowId>(id)); }),
      list_operation("list_keywords", "/api/keywords", Rank::editor, "The keywords of searches and of pages",
                     Listed::keywords, ""),
      deletion("keywords", "/api/keywords", {"keyword", Kind::texts, "Which", true}, remove_keyword),
      list_operation("list_keyword_sets", "/api/keyword-sets", Rank::editor, "The sets of keywords",
                     Listed::keyword_sets, ""),
      {"save_keyword_set",
       "POST",
       "/api/keyword-sets",
       Rank::editor,
       "Make or replace a set. A search for its name then finds its keywords too",
       {{"name", Kind::text, "The set's", true}, {"keywords", Kind::text, "Phrases between commas", true}},
       save_set},
      deletion("keyword sets", "/api/keyword-sets", {"name", Kind::texts, "Which", true},
               [](Database& database, const std::string& name) { save_keyword_set(database, name, ""); }),
      list_operation("list_catalog", "/api/catalog", Rank::editor, "The URL catalogue", Listed::directories, "topic"),
      {"build_catalog",
       "POST",
       "/api/catalog",
       Rank::administrator,
       "Classify the pages anew, with the model that `trawl train topics` made",
       {},
       build}};
}

}  // namespace trawl
