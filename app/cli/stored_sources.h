#pragma once

#include "app/cli/arguments.h"
#include "core/async/loop.h"
#include "integrate/mediate/mediated_schema.h"

namespace trawl {

/// The domain's sources, mapped. If there are none, throws an `Error` that says how to find some.
inline std::vector<MappedSource> stored_sources(Loop& loop, Store& store, const Pack& pack,
                                                const Arguments& arguments) {
  auto sources = loop.run(integrate_sources(store, pack));
  if (sources.empty()) {
    throw Error("the store {} has no {} sources; find some with: {} discover{}", arguments.text("db"), pack.name,
                arguments.program, arguments.repeat({"domain", "db"}));
  }
  return sources;
}

}  // namespace trawl
