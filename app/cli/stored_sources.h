#pragma once

#include "app/cli/arguments.h"
#include "core/async/loop.h"
#include "core/store/store.h"
#include "integrate/mediate/mediated_schema.h"

namespace trawl {

/// If the domain has no sources, throws an `Error` that says how to find some.
inline MediatedSchema required_schema(Loop& loop, Store& store, const Pack& pack, const Arguments& arguments) {
  std::optional<MediatedSchema> schema;
  loop.run(store.transact([&](Database& database) { schema.emplace(stored_schema(database, pack)); }));
  if (schema->sources().empty()) {
    throw Error("the store {} has no {} sources; find some with: {} discover{}", arguments.text("db"), pack.name,
                arguments.program, arguments.repeat({"domain", "db"}));
  }
  return std::move(*schema);
}

}  // namespace trawl
