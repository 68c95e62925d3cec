#pragma once

#include "integrate/query/translator.h"

namespace trawl {

/// Undoes what a form would narrow unasked: "Nonstop only", "Status: open", last week's dates. It also asks for the
/// longest pages. Controls that are set already are left.
void widen(const Pack& pack, const MappedSource& source, Translator& translator);

/// Whether it is a select or radio buttons with no option for "any", and so always narrows a search.
bool is_forced_choice(const Attribute& attribute);

/// The forced choices of a field of the pack's that `query` leaves open.
std::vector<const Attribute*> forced_choices(const Pack& pack, const MappedSource& source, const Query& query);

/// Whether a date is part of what a record is, as of a flight.
bool is_of_trips(const Pack& pack);

/// Days before and after those of any register.
inline constexpr Date earliest_date{1900, 1, 1};
Date latest_date(const Date& now);

/// The option of a select that stands for all the others; or null.
const Control::Option* any_option(const Control& control);

}  // namespace trawl
