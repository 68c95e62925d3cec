#pragma once

#include <memory>

#include "core/async/loop.h"
#include "core/text/ascii.h"
#include "core/topic/topic.h"
#include "discover/engines/engine.h"

namespace trawl {

struct Seed {
  Url url;
  std::string category;
};

struct CrawlPlan {
  std::optional<Topic> topic;  ///< With none, the seeds' sites are crawled whole.
  std::vector<Seed> seeds;
  std::vector<Engine> engines;
  long max_queries = 0, max_pages = 0, max_images = 0;
  int max_depth = INT32_MAX;
  int tunnel = 2;  ///< How many pages of no use in a row a path may have.
  double threshold = 0.5;
  std::vector<std::shared_ptr<const RE2>> include, exclude;
  bool takes_html = true, takes_wap = true, takes_text = false;
  Duration fresh_for{};  ///< A URL that was visited within this time is not asked again.
  std::string warc;      ///< A file to add the responses to; or "".

  std::string subject() const { return topic ? topic->name : ""; }
};

}  // namespace trawl
