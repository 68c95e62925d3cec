#pragma once

#include "core/domain/pack.h"
#include "core/store/observation_rows.h"
#include "integrate/merge/sheet.h"

namespace trawl {

/// Equal for records of one thing: those that agree on the pack's key, and on what it keeps apart. "" for one that
/// lacks part of the key. Listed values are compared by their usual names, and `asked` stands in for those that are not
/// shown: so a flight "from Beijing" is the one from PEK with the same number.
std::string key_of(const Pack& pack, const Fields& fields, const Fields& asked = {});

/// What a field does for merging by likeness.
Sheet::Use use_in(const Pack& pack, const std::string& field);

/// Gives each observation its `record`, and marks the values that are `overruled`. Money and `url` are taken from the
/// cheapest offer in `currency`.
void merge_observations(const Pack& pack, std::vector<Observation>& observations, const std::string& currency);

}  // namespace trawl
