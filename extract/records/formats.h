#pragma once

#include "core/domain/formats.h"
#include "extract/records/matches.h"

namespace trawl {

struct PageFormats {
  Formats shown;             ///< By the page's own values, or else as it was `known`.
  Formats used;              ///< With the order of day and month that is usual in its language.
  bool is_doubtful = false;  ///< Another page could change how some of its values are read.
};

/// Rewrites the values that can be read in two ways as they are meant. Dates that nothing settles stay unread.
PageFormats settle_formats(std::vector<Match>& matches, const Formats& known, std::string_view language);

}  // namespace trawl
