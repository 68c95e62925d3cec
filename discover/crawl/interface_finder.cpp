#include "discover/crawl/interface_finder.h"

#include "classify/forms/veto.h"
#include "core/html/submission.h"
#include "extract/schema/source.h"

namespace trawl {
namespace {

/// Asks about the form's own page and about what it would request, parameters and all. Nothing is submitted.
Task<Permission> permission_for(Fetcher& fetcher, const Document& page, const Form& form) {
  const auto* button = search_button(page, form);
  const auto request = submission_request(page, form, button && is_submit_button(button->type) ? button : nullptr);
  if (!request) co_return Permission::unknown;
  const auto failure = co_await fetcher.check(request->url);
  co_return !failure                ? Permission::allowed
  : failure->reason == Drop::robots ? Permission::forbidden
                                    : Permission::unknown;
}

bool only_searches(const Document& page, const Interface& interface) {
  return sign_of_commitment(page, interface.form, interface.schema).empty();
}

}  // namespace

Task<InterfacePage> InterfaceFinder::read(Response response, Provenance provenance, bool wants_one_box) const {
  const InterfaceFilter is_of_domain = [&](const Document& page, const Interface& interface) {
    return (wants_one_box || !interface.schema.is_one_box()) && only_searches(page, interface) &&
           domain_.score(page, interface.form, interface.schema) >= DomainModel::threshold;
  };
  co_return co_await read_interfaces(web_, judge_, std::move(response), provenance, false, is_of_domain);
}

Task<SourceRow> InterfaceFinder::source_of(const Document& page, const Interface& interface,
                                           Provenance provenance) const {
  auto row = co_await web_.workers().compute([&] {
    auto source = learn_source(page, interface.form, interface.schema);
    source.needs_browser = source.needs_browser || interface.is_script_built;
    const bool is_one_box = interface.schema.is_one_box();
    const double score = domain_.score(page, interface.form, interface.schema);
    return SourceRow{.domain = domain_.name(),
                     .site = site_of(source.url),
                     .signature = signature_of(source),
                     .url = source.url.text(),
                     .score = is_one_box && score < DomainModel::threshold ? 0 : score,
                     .document = to_yaml(source),
                     .status = is_one_box ? SourceStatus::candidate : SourceStatus::enabled,
                     .is_one_box = is_one_box,
                     .found_on = site_of(source.url)};
  });
  if (provenance == Provenance::live) row.robots = co_await permission_for(web_.fetcher(), page, interface.form);
  co_return row;
}

Task<std::vector<SourceRow>> InterfaceFinder::sources_in(const InterfacePage& read, Provenance provenance,
                                                         bool with_unclear) const {
  const Document& page = *read.page.document;
  std::vector<SourceRow> sources;
  for (const auto& interface : read.interfaces) {
    auto source = co_await source_of(page, interface, provenance);
    sources.push_back(std::move(source));
  }
  for (const auto& interface : read.unwanted) {
    if (!with_unclear || !sources.empty() || !interface.schema.is_one_box() || !only_searches(page, interface))
      continue;
    // Its action may be at a search service, which is not worth a request for robots.txt.
    auto source = co_await source_of(page, interface, Provenance::saved);
    sources.push_back(std::move(source));
  }
  co_return sources;
}

}  // namespace trawl
