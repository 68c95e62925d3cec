#pragma once

#include "app/demo/practice_site.h"

namespace trawl {

/// A small simulated Deep Web on loopback: sites of each domain, decoys, and a search engine over their home pages.
/// The pipeline knows nothing of it.
class PracticeWeb {
 public:
  explicit PracticeWeb(int port = 0);

  const std::vector<PracticeSite>& sites() const { return sites_; }
  const LocalServer& server() const { return *server_; }

  /// The base URL of the engine, which answers as SearXNG does.
  std::string engine_url() const { return server_->origin(); }

 private:
  Served answer(const Call& call) const;
  Served search(const Call& call) const;
  Served directory() const;

  std::vector<PracticeSite> sites_;
  std::vector<std::vector<std::string>> words_of_sites_;
  std::optional<LocalServer> server_;
};

}  // namespace trawl
