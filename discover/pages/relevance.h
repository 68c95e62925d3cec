#pragma once

#include "core/text/phrases.h"
#include "core/topic/topic.h"
#include "extract/article/article.h"

namespace trawl {

/// What a link promises by itself, from 0 to 1, and how much of its page's relevance passes on to it.
struct LinkPromise {
  float own = 0, share = 1;
};

struct Relevance {
  double score = 0;                   ///< From 0 to 1.
  std::vector<std::string> concepts;  ///< What it is about, as the page says it; the main one first.
  std::vector<LinkPromise> links;     ///< For each of the article's anchors.
};

/// Scores pages and links by a topic's concepts. Safe from any thread.
class RelevanceModel {
 public:
  explicit RelevanceModel(const Topic& topic);

  Relevance score(const Article& article) const;

  /// The usual word of the kind of thing that `text` names; or "".
  std::string category_of(std::string_view text) const;

 private:
  struct Label {
    std::string text, category;
    std::size_t concept_place;
    double weight;
    bool is_ambiguous;
  };
  struct Reading;

  double promise_of(std::size_t label, double support) const;
  double best_promise(std::string_view text, double support) const;
  void weigh(Reading& reading, Relevance& relevance) const;
  void score_links(const Article& article, const Reading& reading, Relevance& relevance) const;

  std::vector<Label> labels_;
  Phrases phrases_;  // An id past `labels_` is another sense.
};

}  // namespace trawl
