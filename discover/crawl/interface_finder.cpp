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

bool only_searches(const Interface& interface) {
  return sign_of_commitment(*interface.page, interface.form, interface.schema).empty();
}

}  // namespace

Task<InterfacePage> InterfaceFinder::read(Response response, Provenance provenance, SiteContext site) const {
  const auto is_of_domain = [&](const Interface& interface) {
    return (site.one_box != SiteContext::OneBox::clear || !interface.schema.is_one_box()) && only_searches(interface) &&
           domain_.score(*interface.page, interface.form, interface.schema, site.topic) >= DomainModel::threshold;
  };
  const Reader reader{.judge = judge_, .wants = is_of_domain};
  co_return co_await read_interfaces(web_, reader, std::move(response), provenance);
}

Task<SourceRow> InterfaceFinder::source_of(const Interface& interface, Provenance provenance, double site_topic) const {
  const Document& page = *interface.page;
  auto row = co_await web_.workers().compute([&] {
    const auto source = trawl::source_of(interface);
    const bool is_one_box = interface.schema.is_one_box();
    const double score = domain_.score(page, interface.form, interface.schema, site_topic);
    return SourceRow{.domain = domain_.name(),
                     .site = site_of(source.url),
                     .signature = signature_of(source),
                     .url = source.url.text(),
                     .score = is_one_box && score < DomainModel::threshold ? 0 : score,
                     .document = to_yaml(source),
                     .status = is_one_box ? SourceStatus::candidate : SourceStatus::enabled,
                     .is_one_box = is_one_box,
                     .found_on = site_of(source.url),
                     .outline = outline_of(source)};
  });
  if (provenance == Provenance::live) row.robots = co_await permission_for(web_.fetcher(), page, interface.form);
  co_return row;
}

Task<std::vector<SourceRow>> InterfaceFinder::sources_in(const InterfacePage& read, Provenance provenance,
                                                         bool with_unclear, double site_topic) const {
  std::vector<SourceRow> sources;
  for (const auto& interface : read.interfaces) {
    auto source = co_await source_of(interface, provenance, site_topic);
    sources.push_back(std::move(source));
  }
  for (const auto& interface : read.unwanted) {
    if (!with_unclear || !sources.empty() || !interface.schema.is_one_box() || !only_searches(interface)) continue;
    // Its action may be at a search service, which is not worth a request for robots.txt.
    auto source = co_await source_of(interface, Provenance::saved);
    sources.push_back(std::move(source));
  }
  co_return sources;
}

}  // namespace trawl
