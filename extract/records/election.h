#pragma once

#include "extract/records/matches.h"

namespace trawl {

/// Finds a page's records from where the pack's patterns match.
///
/// *Separation*: the key field stands in every record, so the branches that lead to its matches are the candidates.
/// *Election*: each field matched in a candidate votes for the candidate's DOM path, and the path with most votes is
/// the data region, if its candidates show on average more than the key and what the pack needs.
std::vector<Stretch> elect_records(const Document& page, const Pack& pack, std::span<const Match> matches);

}  // namespace trawl
