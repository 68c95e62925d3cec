#include "integrate/run/query_file.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/domain/formats.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "integrate/merge/column_match.h"

namespace trawl {
namespace {

/// A cell as a spreadsheet may have left it, as a condition's value.
std::string value_of(std::string cell, const Field* field, const Formats& formats) {
  static const RE2 kept_as_text(R"re(^(?:="(.*)"|'(\d.*))$)re");
  static const RE2 midnight(R"([ T]0?0:00(?::00)?Z?$)");
  static const RE2 amount(R"(\p{Sc}? ?[\d.,' ]+ ?\p{Sc}?)");
  RE2::Replace(&cell, kept_as_text, R"(\1\2)");
  if (!field) return cell;
  if (field->notation == Notation::isbn && cell.ends_with(".0")) cell.resize(cell.size() - 2);
  if (field->notation == Notation::isbn && cell.size() >= 7 && cell.size() < 10) cell.insert(0, 10 - cell.size(), '0');
  if (field->type == FieldType::date) RE2::Replace(&cell, midnight, "");
  cell = formats.settle(field->type, std::move(cell));
  const auto value =
      field->notation != Notation::isbn && RE2::FullMatch(cell, amount) ? read_value(*field, cell) : std::nullopt;
  return value && value->number && !formats.leaves_open(field->type, cell) ? value->text : cell;
}

/// The `<=` or `>=` that `text` has, taken out of it; or "".
std::string take_sign(std::string& text, const RE2& place) {
  std::string sign;
  if (!RE2::PartialMatch(text, place, &sign)) return "";
  RE2::Replace(&text, place, "");
  return sign == "≤" ? "<=" : sign == "≥" ? ">=" : sign;
}

}  // namespace

QueryFile read_queries(const std::string& path, const Pack& pack, const std::vector<std::string>& other_names) {
  static const RE2 at_end(R"( ?(<=|>=|≤|≥)$)");
  static const RE2 at_start(R"(^(<=|>=|≤|≥) ?)");
  static const RE2 lowest(R"((?i)^min(?:imum)?[ _.]+|[ _](?:min|from)$)");
  static const RE2 highest(R"((?i)^max(?:imum)?[ _.]+|[ _](?:max|to)$)");
  const auto table = read_table(path, [&](const std::string& cell) {
    const Field* key = pack.is_plain() ? nullptr : pack.field(pack.key.front());
    return key && key->type == FieldType::code && std::ranges::any_of(cell, is_digit) &&
                   read_value(*key, value_of(cell, key, {}))
               ? key->name
               : "";
  });
  auto known = pack.field_names();
  known.insert(known.end(), other_names.begin(), other_names.end());
  const LabelReader labels(pack);
  QueryFile file;
  for (const auto line : table.lines) file.rows.push_back({line});
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    auto heading = table.columns[column];
    auto sign = take_sign(heading, at_end);
    auto name = field_name_of(heading);
    if (std::ranges::count(known, name) == 0) {
      if (sign.empty()) {
        sign = RE2::Replace(&heading, lowest, "") ? ">=" : RE2::Replace(&heading, highest, "") ? "<=" : "";
      }
      const Field* labelled = field_headed(pack, labels, heading);
      const auto hint = suggestion(name, known);
      if (!labelled && !hint.empty()) throw Error("{}: no field is called \"{}\"{}", path, table.columns[column], hint);
      if (!labelled) file.ignored.push_back(table.columns[column]);
      if (!labelled) continue;
      name = labelled->name;
    }
    const Field* field =
        pack.field(pack.aliases.contains(name) ? cut(replace_all(pack.aliases.at(name), "<", ">"), '>').first : name);
    Formats formats;
    for (const auto& row : table.rows) formats.learn(field ? field->type : FieldType::text, row[column]);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      auto cell = table.rows[row][column];
      const auto own = take_sign(cell, at_start);
      if (!cell.empty()) {
        file.rows[row].conditions.push_back(name +
                                            (!own.empty()   ? own
                                             : sign.empty() ? "="
                                                            : sign) +
                                            value_of(cell, field, formats));
      }
    }
  }
  if (file.ignored.size() == table.columns.size()) {
    throw Error("{}: its first row names no field, but \"{}\"; the fields are {}", path, join(table.columns, "\", \""),
                join(pack.field_names(), ", "));
  }
  if (file.rows.empty()) throw Error("{} has no row under its header", path);
  return file;
}

}  // namespace trawl
