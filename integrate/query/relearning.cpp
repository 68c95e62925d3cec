#include "integrate/query/relearning.h"

#include <algorithm>

#include "classify/forms/veto.h"
#include "classify/interfaces/interfaces.h"
#include "core/text/words.h"
#include "extract/schema/changes.h"
#include "integrate/mediate/site_pack.h"
#include "integrate/query/terms.h"

namespace trawl {
namespace {

/// The pack's matches, and under them what the user and the other sources had settled for labels that remain.
std::vector<Mapping> mappings_for(const Pack& pack, const Schema& schema, const MappedSource& before) {
  auto mappings = AttributeMatcher(pack).match(schema);
  for (auto old : before.mappings) {
    const auto label = words(before.attribute_of(old).label);
    const auto same = std::ranges::find(schema.attributes, label, [](auto& own) { return words(own.label); });
    if (label.empty() || same == schema.attributes.end() || old.choice) continue;
    old.attribute = static_cast<std::size_t>(same - schema.attributes.begin());
    const auto is_rival = [&](const Mapping& own) { return own.attribute == old.attribute; };
    if (old.is_corrected) std::erase_if(mappings, is_rival);
    if (std::ranges::none_of(mappings, is_rival)) mappings.push_back(old);
  }
  return mappings;
}

}  // namespace

Task<bool> relearn_form(const Setup& setup, MappedSource& source) {
  if (source.source.needs_browser && setup.web.mode() == RenderMode::never) co_return false;
  auto page = co_await fetch_past_terms(setup.web, source.source.url, source.handling.access);
  const Reader reader{.judge = setup.judge};
  const auto read = co_await read_interfaces(setup.web, reader, std::move(page.response), Provenance::live);
  const auto merit = [&](const Interface& interface) {
    if (!veto(*interface.page, interface.form, interface.schema).empty()) return 0.0;
    double fields = 0;
    for (const auto& mapping :
         setup.matcher ? AttributeMatcher(setup.pack).match(interface.schema) : std::vector<Mapping>()) {
      fields += std::ranges::count(source.mappings, mapping.field, &Mapping::field) > 0;
    }
    return std::max(share_kept(source.source.schema, interface.schema),
                    fields / static_cast<double>(std::max<std::size_t>(source.mappings.size(), 1)));
  };
  const auto best = std::ranges::max_element(read.interfaces, {}, merit);
  constexpr double least_kept = 0.5;
  if (best == read.interfaces.end() || merit(*best) < least_kept || read.render_failure) co_return false;
  auto now = source_of(*best);
  if (changes_between(source.source, now).empty()) co_return false;
  if (setup.matcher) source.mappings = mappings_for(setup.pack, now.schema, source);
  source.source = std::move(now);
  if (!setup.matcher) map_by_labels(source);
  source.handling.guess = {};
  source.handling.is_scripted = false;
  co_return true;
}

}  // namespace trawl
