#pragma once

#include "core/domain/pack.h"
#include "core/store/observation_rows.h"

namespace trawl {

/// The currency and the period in which amounts are compared.
struct Pricing {
  std::string currency;
  std::map<std::string, double> rates;  ///< What one of each other currency is worth in it, as the user says.

  std::string period;  ///< An amount that names none is taken to be for this one.

  /// Nothing if the field is absent, or in a currency with no rate.
  std::optional<double> amount(const Fields& fields, const Field& field) const;
};

/// "" if none has the field.
std::string commonest_value(const std::vector<Observation>& observations, const std::string& field);

/// Amounts that cannot be compared come after those that can, by currency; and the unpriced last.
bool is_cheaper(const Pack& pack, const Pricing& pricing, const Fields& a, const Fields& b);

struct MergedRecord {
  Fields fields;
  std::vector<Observation> offers;             ///< Cheapest first.
  std::map<std::string, std::size_t> origins;  ///< For each field, the offer that it is from.
};

/// Of the offers of one record. Money and `url` come from the cheapest, and the rest from one that is not overruled.
MergedRecord merged_record(const Pack& pack, std::vector<Observation> offers, const Pricing& pricing);

/// The fields of the conditions that none of its offers confirms.
std::vector<std::string> unverified_in(const MergedRecord& record);

/// One for each `record` among them, in that order.
std::vector<MergedRecord> merged_records(const Pack& pack, std::vector<Observation> observations,
                                         const Pricing& pricing);

struct SortKey {
  std::string field;
  bool is_descending = false;
};

/// By the pack's order if there are no `keys`. Records that lack a field come last. A plain pack's columns are sorted
/// as dates or numbers if they are such.
void sort_records(const Pack& pack, const Pricing& pricing, std::vector<SortKey> keys,
                  std::vector<MergedRecord>& records);

}  // namespace trawl
