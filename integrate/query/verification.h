#pragma once

#include "extract/records/record.h"
#include "integrate/query/translation.h"

namespace trawl {

/// A record's fields, with what follows from the query filled in.
struct Finding {
  Fields fields;
  std::vector<std::string> unverified;  ///< The fields of conditions that nothing confirms.
};

/// A source's records, held against the query.
struct Verification {
  struct Doubt {
    const Record* record;
    Finding finding;
    bool was_sent = true;  ///< The site had each unverified value, if only in its keyword box.
  };
  std::vector<Finding> kept;
  std::vector<Doubt> doubts;  ///< They fail no condition, but do not show a field that the form did not take exactly.
  std::size_t contrary = 0;   ///< They contradict a condition that the form took.
  bool is_confirmed = false;  ///< They show a value that was sent, and that a site would not show by chance.
};

inline Ending cannot_tell(const std::string& field) {
  return {Outcome::unsupported, "neither its form nor its records can tell the " + field};
}

/// Conditions on money are left for later, as they hold in one currency only. `formats` are for a plain pack's records.
Verification verify(const Pack& pack, const std::vector<Record>& records, const Query& query, const Query& sent,
                    const Formats& formats = {});

/// A value as `field` has it, though it may be a plain pack's text. Nothing if it is none of that type.
std::optional<Value> typed_value(const Field& field, const Value& shown, const Formats& formats);

/// Whether `text` names a listed value of `sent`, as a page does that says what it searched for.
bool echoes_query(std::string_view text, const Query& sent);

bool shows_date(std::string_view text, std::string_view iso_date);

}  // namespace trawl
