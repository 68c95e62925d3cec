#pragma once

#include "classify/topics/topic_model.h"
#include "core/async/workers.h"
#include "core/store/store.h"

/// The URL catalogue: the topics of each directory of each crawled site.
namespace trawl {

struct CatalogRule {
  struct Share {
    std::string topic;
    double percent = 0;
  };

  std::string prefix;  ///< A host without `www.`, and a path that ends in a slash.
  long pages = 0;
  std::vector<Share> shares;  ///< The largest first.
  std::string category;       ///< What a seed file called its site.

  /// 0 for a whole site.
  long level() const;
};

/// Classifies every stored page, and replaces the catalogue. Gives how many had a topic.
Task<long> build_catalog(Store& store, Workers& workers, const TopicModel& model);

/// In order of prefix.
std::vector<CatalogRule> stored_rules(Database& database);

/// Reads an export, or any table with the columns `prefix` and `topic`. Throws an `Error` with the file and line.
std::vector<CatalogRule> read_rules(const std::string& path);

}  // namespace trawl
