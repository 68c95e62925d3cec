#include "integrate/merge/comparable.h"

#include <algorithm>

#include "core/domain/formats.h"
#include "core/domain/pack.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

bool is_missing(std::string_view cell) {
  static const RE2 nothing(R"((?i)|-+|—|n/a|#n/a|null|nan|\\n)");
  return cell.size() <= 4 && RE2::FullMatch(cell, nothing);
}

bool looks_numeric(std::string_view cell) {
  static const RE2 number(
      R"((?:[A-Z]{3} ?|[A-Z]{0,2}\p{Sc} ?)?-?(?:0[.,]|[1-9]|0$)[\d.,' ]{0,13}(?: ?[A-Z]{3}| ?\p{Sc}|元|%)?)");
  return RE2::FullMatch(cell, number);
}

}  // namespace

std::string comparable_text(std::string_view text) {
  auto plain = without_accents(text);
  static const RE2 plus(R"((\w)\+( |$))");
  if (contains(plain, "+")) RE2::GlobalReplace(&plain, plus, R"(\1 plus\2)");
  std::string comparable;
  for (const auto chunk : split(plain, " ")) {
    const bool is_code = is_ascii(chunk) && std::ranges::any_of(chunk, is_digit) &&
                         (std::ranges::any_of(chunk, is_letter) || !contains(chunk, "."));
    const auto own = join(words(chunk), is_code ? "" : " ");
    comparable.append(comparable.empty() || own.empty() ? "" : " ").append(own);
  }
  return comparable;
}

ComparableColumn comparable_column(std::span<const std::string_view> cells) {
  constexpr std::size_t sample_size = 300;
  std::vector<std::string_view> sample;
  for (std::size_t index = 0; index < cells.size(); index += 1 + cells.size() / (10 * sample_size)) {
    if (!is_missing(cells[index]) && sample.size() < sample_size) sample.push_back(cells[index]);
  }
  Formats formats;
  const auto read = [&](const Field& field, std::string_view cell) -> std::string {
    constexpr std::size_t longest = 30;
    if (cell.size() > longest || (field.type == FieldType::number && !looks_numeric(cell))) return "";
    // A spreadsheet drops the zeros that an ISBN begins with.
    const auto zeros = field.notation == Notation::isbn && cell.size() >= 7 && cell.size() < 10 ? 10 - cell.size() : 0;
    const auto value = read_value(field, std::string(zeros, '0') + formats.settle(field.type, std::string(cell)));
    if (!value) return field.type == FieldType::date && is_numeric_date(cell) ? std::string(cell) : "";
    return value->number && cell.starts_with('-') ? '-' + value->text : value->text;
  };
  static const std::pair<Field, Sheet::Kind> kinds[] = {
      {{.type = FieldType::code, .notation = Notation::isbn}, Sheet::Kind::code},
      {{.type = FieldType::date}, Sheet::Kind::date},
      {{.type = FieldType::number}, Sheet::Kind::number},
      {{.type = FieldType::time}, Sheet::Kind::code}};
  const auto* found = std::ranges::find_if(kinds, [&](auto& kind) {
    return 10 * std::ranges::count_if(sample, [&](auto cell) { return !read(kind.first, cell).empty(); }) >
           7 * std::ssize(sample);
  });
  const bool is_typed = found != std::end(kinds);
  ComparableColumn column{is_typed ? found->second : Sheet::Kind::text, found == kinds};
  for (const auto cell : is_typed ? cells : std::span<const std::string_view>()) formats.learn(found->first.type, cell);
  column.cells.reserve(cells.size());
  for (const auto cell : cells) {
    auto typed = is_typed ? read(found->first, cell) : "";
    column.cells.push_back(is_missing(cell)                   ? ""
                           : typed.empty() && !column.is_isbn ? comparable_text(cell)
                                                              : std::move(typed));
  }
  static const RE2 year(R"((?:1[4-9]|20)\d\d)");
  if (column.kind == Sheet::Kind::number &&
      std::ranges::all_of(sample, [](auto cell) { return RE2::FullMatch(cell, year); })) {
    column.kind = Sheet::Kind::date;
  }
  return column;
}

}  // namespace trawl
