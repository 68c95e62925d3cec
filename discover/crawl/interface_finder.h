#pragma once

#include "classify/interfaces/interfaces.h"
#include "classify/sources/domain_model.h"
#include "core/store/source_rows.h"

namespace trawl {

/// What a crawl knows of a site before it reads a page of it.
struct SiteContext {
  /// The best one-box search that it has shown. That is on its every page, and is wanted only once.
  enum class OneBox : std::uint8_t { none, unclear, clear } one_box = OneBox::none;
  double topic = 0;
};

/// Finds one domain's interfaces on a page, and makes them sources.
class InterfaceFinder {
 public:
  InterfaceFinder(Web& web, Judge judge, Classifier classifier, const Pack& pack)
      : web_(web), judge_(std::move(judge)), domain_(pack, std::move(classifier)) {}

  /// The page's `interfaces` are the domain's.
  Task<InterfacePage> read(Response response, Provenance provenance, SiteContext site = {}) const;

  /// For a page with an address. A one-box search is a candidate, until `settle_one_box_sources`; one that leaves the
  /// domain unclear has no score, and is given only `with_unclear`.
  Task<std::vector<SourceRow>> sources_in(const InterfacePage& read, Provenance provenance, bool with_unclear,
                                          double site_topic = 0) const;

  Task<SourceRow> source_of(const Interface& interface, Provenance provenance, double site_topic = 0) const;

  const DomainModel& domain() const { return domain_; }
  const Judge& judge() const { return judge_; }

 private:
  Web& web_;
  Judge judge_;
  DomainModel domain_;
};

}  // namespace trawl
