#pragma once

#include "app/cli/command.h"
#include "core/store/source_rows.h"
#include "core/store/store.h"

/// The actions of `trawl sources` that need a source's fields, and so its pack.
namespace trawl {

void print_documents(const Arguments& arguments, Store& store, const std::vector<SourceRow>& rows);
Exit import_sources(const Arguments& arguments, const std::vector<std::string>& paths);
Exit test_stored_sources(const Arguments& arguments, Store& store, const std::vector<SourceRow>& rows);

}  // namespace trawl
