#pragma once

#include "discover/crawl/interface_finder.h"
#include "discover/crawl/link_reader.h"
#include "discover/words/query_words.h"

namespace trawl {

/// What one page of a crawl yields.
struct PageFindings {
  Lead lead;  ///< Its own, closed.
  std::vector<SourceRow> sources;
  std::vector<Lead> leads;
  std::vector<Url> listed_sites;
  std::string problem;  ///< Why the page could not be read; or "".
  std::string warning;  ///< Why it was read in part; or "".
};

class PageExaminer {
 public:
  PageExaminer(Web& web, const Judge& judge, const Classifier& classifier, const Pack& pack)
      : web_(web), finder_(web, judge, classifier, pack), links_(pack), candidates_(pack) {}

  /// Fetches a lead, and finds the domain's interfaces and the links to go on with.
  Task<PageFindings> examine(const Lead& lead, SiteContext site) const;

  /// Sends no request, and gives no leads. On a page with no address, a source has only `name` for its URL and a score.
  Task<PageFindings> examine_saved(const std::string& name, Response response) const;

  const LinkReader& links() const { return links_; }

 private:
  Task<> examine_sitemap(PageFindings& findings) const;
  void read_subject(const Document& page, Lead& lead) const;

  Web& web_;
  InterfaceFinder finder_;
  LinkReader links_;
  CandidateFinder candidates_;
};

}  // namespace trawl
