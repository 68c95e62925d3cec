#pragma once

#include "core/store/observation_rows.h"

/// A domain's merged records. Observations that have gone are in none.
namespace trawl {

/// The observations that a job has seen or found gone, and those that are or may be of one record with them.
RowIds observations_near(Database& database, std::string_view domain, RowId job);
RowIds observations_in(Database& database, std::string_view domain);
RowIds observations_of_record(Database& database, RowId record);

/// These three give ids of records, in order.
RowIds records_in(Database& database, std::string_view domain);
/// With an observation that has all the words of any of `texts`.
RowIds records_saying(Database& database, std::string_view domain, const std::vector<std::string>& texts);
RowIds records_between(Database& database, std::string_view domain, const std::string& field, double least,
                       double most);

std::vector<std::string> fields_in(Database& database, std::string_view domain);

/// "" if nothing is priced.
std::string commonest_currency(Database& database, std::string_view domain);

/// Makes the views `NAME_records`, `NAME_offers` and `NAME_prices`, which docs/store.md describes.
void make_views(Database& database, const std::string& name, std::string_view domain,
                const std::vector<std::string>& fields);

}  // namespace trawl
