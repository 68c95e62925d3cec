#include "integrate/query/json_columns.h"

#include <algorithm>

#include "core/text/ascii.h"
#include "core/url/percent.h"
#include "integrate/query/replay.h"

namespace trawl {
namespace {

/// Each object's members, as they are and as a page may show them; and what the pack reads in it, after a `=`.
std::vector<Slots> rows_of(const ResultPage& plain, const Response& response, const FieldMatcher* matcher) {
  const auto typed = matcher ? read_json_reply(response.body, response.url, matcher)->records : std::vector<Record>();
  std::vector<Slots> rows;
  for (const auto& record : plain.records) {
    auto& row = rows.emplace_back();
    for (const auto& [name, value] : record.fields) {
      row[name] = value.text;
      if (const auto number = to_number<double>(cut(value.text, ' ').first)) {
        row[name + ":.2f"] = fmt::format("{:.2f}", *number);
        row[name + "/100"] = fmt::format("{:.2f}", *number / 100);
      }
    }
    const auto same = std::ranges::find(typed, record.text, &Record::text);
    for (const auto& [name, value] : same == typed.end() ? Fields() : same->fields) row['=' + name] = value.text;
  }
  return rows;
}

std::optional<Value> value_by(const std::string& pattern, const Slots& row, const std::string& name,
                              const FieldMatcher* matcher) {
  const bool is_link = pattern.starts_with("http");
  const auto text =
      fill_slots(pattern, row, [&](const std::string& own) { return is_link ? percent_encode(own, " \"<>#?") : own; });
  const Field* field = matcher ? matcher->pack().field(name) : nullptr;
  if (!text) return std::nullopt;
  if (const auto number = to_number<double>(*text);
      number && field && (field->type == FieldType::money || field->type == FieldType::number)) {
    return number_value(*number, *text);
  }
  return field && !pattern.starts_with("{{=") ? read_value(*field, *text) : text_value(*text, *text);
}

/// Those that give `shown` from `row`, the likeliest first.
std::vector<std::string> patterns_for(const std::string& name, const Value& shown, const Slots& row) {
  std::vector<std::string> patterns{"{{=" + name + "}}", "{{" + name + "}}"};
  for (const auto& entry : row) patterns.push_back("{{" + entry.first + "}}");
  std::vector<std::pair<std::string, std::string>> longest(row.begin(), row.end());
  std::ranges::stable_sort(longest, std::greater(), [](auto& entry) { return entry.second.size(); });
  for (const auto& [member, text] : longest) {
    const auto at = shown.text.rfind(text);
    if (text.empty() || at == std::string::npos || contains(shown.text, "{{")) continue;
    patterns.push_back(shown.text.substr(0, at) + "{{" + member + "}}" + shown.text.substr(at + text.size()));
  }
  if (name == currency_field) patterns.push_back(shown.text);
  return patterns;
}

}  // namespace

std::optional<JsonColumns> learn_columns(const Response& response, const std::vector<Record>& drawn,
                                         const FieldMatcher* matcher) {
  constexpr std::size_t sample_size = 30;
  const auto plain = read_json_reply(response.body, response.url, nullptr);
  if (!plain || plain->records.size() < drawn.size()) return std::nullopt;
  const auto rows = rows_of(*plain, response, matcher);
  std::vector<std::pair<const Record*, const Slots*>> pairs;
  for (const auto& record : std::span(drawn).first(std::min(drawn.size(), sample_size))) {
    const auto shared = [&](const Slots& row) {
      std::size_t length = 0;
      for (const auto& entry : row) {
        length += contains(record.text + text_of(record.fields, "url"), entry.second) ? entry.second.size() : 0;
      }
      return length;
    };
    // A page that does not sort them draws them in their order.
    const Slots& in_order = rows[pairs.size()];
    const Slots& best = *std::ranges::max_element(rows, {}, shared);
    pairs.emplace_back(&record, shared(in_order) == shared(best) ? &in_order : &best);
  }
  JsonColumns columns;
  for (const auto& [record, row] : pairs) {
    for (const auto& [name, shown] : record->fields) {
      if (columns.contains(name)) continue;
      const auto patterns = patterns_for(name, shown, *row);
      const auto found = std::ranges::find_if(patterns, [&](const std::string& pattern) {
        return std::ranges::all_of(pairs, [&](auto& pair) {
          const auto value = value_by(pattern, *pair.second, name, matcher);
          return !pair.first->fields.contains(name) || (value && value->text == text_of(pair.first->fields, name));
        });
      });
      if (found != patterns.end()) columns[name] = *found;
      if (found == patterns.end() && name != "image") return std::nullopt;
    }
  }
  return columns;
}

std::optional<Reply> read_by_columns(const Response& response, const JsonColumns& columns,
                                     const FieldMatcher* matcher) {
  auto plain = read_json_reply(response.body, response.url, nullptr);
  if (!plain) return std::nullopt;
  const auto rows = rows_of(*plain, response, matcher);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    auto& fields = plain->records[index].fields;
    fields.clear();
    for (const auto& [name, pattern] : columns) {
      if (auto value = value_by(pattern, rows[index], name, matcher)) fields[name] = std::move(*value);
    }
  }
  // Members that have been renamed leave the records hollow.
  const auto is_hollow = [&](const Record& record) { return 3 * record.fields.size() < 2 * columns.size(); };
  const auto is_lost = [&](auto& column) {
    return rows.size() > 2 &&
           std::ranges::none_of(plain->records, [&](auto& record) { return record.fields.contains(column.first); });
  };
  if (!rows.empty() && (std::ranges::all_of(plain->records, is_hollow) || std::ranges::any_of(columns, is_lost))) {
    return std::nullopt;
  }
  plain->columns.clear();
  return reply_of(std::move(*plain), response.body);
}

}  // namespace trawl
