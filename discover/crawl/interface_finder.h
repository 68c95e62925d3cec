#pragma once

#include "classify/interfaces/interfaces.h"
#include "classify/sources/domain_model.h"
#include "core/store/source_rows.h"

namespace trawl {

/// Finds one domain's interfaces on a page, and makes them sources.
class InterfaceFinder {
 public:
  InterfaceFinder(Web& web, Judge judge, const Pack& pack) : web_(web), judge_(std::move(judge)), domain_(pack) {}

  /// The page's `interfaces` are the domain's. A site's one-box search is on its every page, so it is wanted only once.
  Task<InterfacePage> read(Response response, Provenance provenance, bool wants_one_box = true) const;

  /// For a page with an address. A one-box search is a candidate, until `settle_one_box_sources`; one that leaves the
  /// domain unclear has no score, and is given only `with_unclear`.
  Task<std::vector<SourceRow>> sources_in(const InterfacePage& read, Provenance provenance, bool with_unclear) const;

  Task<SourceRow> source_of(const Document& page, const Interface& interface, Provenance provenance) const;

  const DomainModel& domain() const { return domain_; }
  const Judge& judge() const { return judge_; }

 private:
  Web& web_;
  Judge judge_;
  DomainModel domain_;
};

}  // namespace trawl
