#include "app/cli/record_columns.h"

namespace trawl {

Row cells_of(const Pack& pack, const Fields& fields) {
  Row row;
  for (const auto& name : pack.columns) {
    const bool is_money = pack.field(name)->type == FieldType::money && fields.contains(name);
    row.push_back(is_money ? fmt::format("{:.2f} {:3}", *fields.at(name).number, text_of(fields, currency_field))
                           : text_of(fields, name));
  }
  return row;
}

}  // namespace trawl
