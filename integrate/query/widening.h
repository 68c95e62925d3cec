#pragma once

#include "integrate/query/translator.h"

namespace trawl {

/// Undoes what a form would narrow unasked: "Nonstop only", "Status: open", last week's dates. It also asks for the
/// longest pages. Controls that are set already are left.
void widen(const Pack& pack, const MappedSource& source, Translator& translator);

/// Days before and after those of any register.
inline constexpr Date earliest_date{1900, 1, 1};
Date latest_date(const Date& now);

/// The option of a select that stands for all the others; or null.
const Control::Option* any_option(const Control& control);

}  // namespace trawl
