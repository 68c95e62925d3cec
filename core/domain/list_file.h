#pragma once

#include "core/domain/value_list.h"
#include "core/domain/yaml.h"

namespace trawl {

/// Throws with the file and line of `place` if `pattern` is none, or matches empty text.
std::shared_ptr<const RE2> compile_pattern(const std::string& pattern, const Yaml& place);

std::shared_ptr<const ValueList> read_list(const Yaml& node);

/// One of domains/shared/lists, or null. Safe from any thread.
std::shared_ptr<const ValueList> shared_list(const std::string& name);
std::vector<std::string> shared_list_names();

}  // namespace trawl
