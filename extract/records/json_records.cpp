#include "extract/records/json_records.h"

#include <re2/re2.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/html/parser.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "core/url/percent.h"

namespace trawl {
namespace {

using Json = nlohmann::ordered_json;
using Cells = std::vector<std::pair<std::string, std::string>>;

constexpr int deepest = 200;
constexpr std::size_t most_columns = 60;

std::string plain_key(std::string_view key) { return join(words(split_identifier(key)), " "); }
bool is_one_of(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::find(keys.begin(), keys.end(), key) != keys.end();
}

/// Discarded if it is no JSON. Text may follow it, as in a script.
Json parse_leading(std::string_view text) {
  int depth = 0;
  bool is_quoted = false;
  std::size_t end = 0;
  for (; end < text.size() && (end == 0 || depth > 0); ++end) {
    const char c = text[end];
    end += is_quoted && c == '\\';
    is_quoted ^= c == '"';
    if (!is_quoted) depth += (c == '{' || c == '[') - (c == '}' || c == ']');
    if (depth > deepest) throw Error("its JSON is nested more than {} deep", deepest);
  }
  return Json::parse(text.substr(0, end), nullptr, false);
}

/// `author: {name}` is the author, `offers: [{price}]` the price, and a wrapper such as `node` no part of a name.
void flatten(const Json& value, const std::string& name, int depth, Cells& cells) {
  if (value.is_object() && depth < 4) {
    for (const auto& [key, member] : value.items()) {
      const auto own = plain_key(key);
      const bool is_wrapper = is_one_of(own, {"item", "node", "source", "attributes", "fields", "data", "offers"}) &&
                              member.is_structured();
      const bool is_value = !name.empty() && is_one_of(own, {"name", "value", "text", "amount", "code", "url"});
      if (key.starts_with('@') || key.starts_with("__") || own == "position") continue;
      flatten(member,
              is_wrapper || is_value                ? name
              : name.empty() || contains(own, name) ? own
                                                    : std::string(name).append(" ").append(own),
              depth + 1, cells);
    }
  } else if (value.is_array()) {
    for (std::size_t index = 0; index < std::min<std::size_t>(value.size(), 10); ++index) {
      flatten(value[index], name, depth + 1, cells);
    }
  } else if (!value.is_structured() && !value.is_null() && !name.empty()) {
    auto text = value.is_string() ? value.get<std::string>() : value.dump();
    // Three decimals would be read as thousands.
    if (value.is_number_float() && text.size() - text.find('.') == 4) text += '0';
    const auto same = std::find_if(cells.begin(), cells.end(), [&](auto& cell) { return cell.first == name; });
    if (same == cells.end()) {
      if (cells.size() < most_columns) cells.emplace_back(name, text);
    } else if (value.is_string() && !text.empty() && !is_digit(text.front()) && !contains(text, "/") &&
               !contains(same->second, text)) {
      same->second += ", " + text;
    }
  }
}

struct Best {
  std::vector<Cells> rows;
  double merit = 0;
};

/// `{columns: [...], rows: [[...]]}` as objects; null for anything else.
Json rows_by_columns(const Json& object) {
  Json items;
  const auto rows = object.find(object.contains("rows") ? "rows" : "data");
  const auto columns = object.find("columns");
  if (rows == object.end() || columns == object.end() || !rows->is_array() || !columns->is_array()) return items;
  for (const auto& row : *rows) {
    if (!row.is_array()) return {};
    auto& item = items.emplace_back(Json::object());
    for (std::size_t index = 0; index < std::min({row.size(), columns->size(), most_columns}); ++index) {
      if ((*columns)[index].is_string()) item[(*columns)[index].get<std::string>()] = row[index];
    }
  }
  return items;
}

/// An array of objects, or an object of them under their ids.
bool is_collection(const Json& value) {
  if (value.is_array()) return !value.empty() && value.front().is_object();
  const auto is_under_id = [](const auto& member) {
    return member.value().is_object() && std::ranges::any_of(member.key(), is_digit);
  };
  const auto members = value.items();
  return value.is_object() && value.size() > 1 && std::all_of(members.begin(), members.end(), is_under_id);
}

void find_list(const Json& value, const std::string& key, Best& best) {
  static const RE2 aside(
      "facet|filter|aggregation|bucket|menu|nav|breadcrumb|categor|recommend|related|sponsor|link|language|locale|"
      "error|option");
  static const RE2 main("result|item|hit|record|product|data|list|edge|doc|row");
  if (RE2::PartialMatch(key, aside) || (value.is_object() && value.value("@type", Json()) == "BreadcrumbList")) return;
  if (const auto items = value.is_object() ? rows_by_columns(value) : Json(); !items.is_null()) {
    find_list(items, "rows", best);
  }
  if (is_collection(value)) {
    Best own;
    for (const auto& item : value) {
      Cells cells;
      flatten(item, "", 0, cells);
      own.merit += static_cast<double>(std::min<std::size_t>(cells.size(), 8)) - 1;
      if (!cells.empty()) own.rows.push_back(std::move(cells));
    }
    own.merit *= RE2::PartialMatch(key, main) ? 4 : value.size() > 1 || key.empty() ? 1 : 0;
    const bool is_list = own.rows.size() > 1 && own.merit > 0;
    if (own.merit > best.merit) best = std::move(own);
    if (is_list) return;
  }
  if (!value.is_structured()) return;
  for (const auto& [name, member] : value.items()) find_list(member, value.is_object() ? plain_key(name) : key, best);
}

std::string escaped(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
}

std::string table_of(const std::vector<Cells>& rows) {
  const auto is_link = [](std::string_view name) { return is_one_of(name, {"url", "link", "href", "permalink"}); };
  std::vector<std::string> names;
  for (const auto& cells : rows) {
    for (const auto& [name, text] : cells) {
      if (names.size() < most_columns && !is_link(name) && !contains(name, "currency") &&
          std::count(names.begin(), names.end(), name) == 0) {
        names.push_back(name);
      }
    }
  }
  std::string html = "<meta charset=utf-8><table><tr>";
  for (const auto& name : names) html += "<th>" + escaped(name);
  for (const auto& cells : rows) {
    const auto value_where = [&](auto fits) {
      const auto cell = std::find_if(cells.begin(), cells.end(), [&](auto& own) { return fits(own.first); });
      return cell == cells.end() ? "" : escaped(cell->second);
    };
    const auto link = value_where(is_link);
    const auto currency = value_where([](auto& name) { return contains(name, "currency"); });
    html += "<tr>";
    for (const auto& name : names) {
      const auto text = value_where([&](auto& own) { return own == name; });
      const bool is_amount = !currency.empty() && !text.empty() &&
                             (contains(name, "price") || contains(name, "fare") || contains(name, "salary"));
      // Preformatted, so that no part of a value is taken for a caption.
      html += fmt::format("<td>{}<pre>{}{}</pre>",
                          &name == &names.front() && !link.empty() ? "<a href=\"" + link + "\"></a>" : "", text,
                          is_amount ? ' ' + currency : "");
    }
  }
  return html;
}

Url with_parameter(Url url, std::string_view name, std::string_view value) {
  std::vector<std::string> parameters;
  for (const auto parameter : split(url.query ? *url.query : std::string_view(), "&")) {
    if (cut(parameter, '=').first != name) parameters.emplace_back(parameter);
  }
  parameters.push_back(fmt::format("{}={}", name, encode_component(value)));
  url.query = join(parameters, "&");
  return url;
}

/// From the members outside the lists.
void read_facts(const Json& object, const std::optional<Url>& url, int depth, JsonList& list) {
  static const RE2 total(
      "total(?: (?:count|results|hits|items|records|elements))?|count|num found|nb hits|number of items|result count");
  static const RE2 cursor("(?:next|end) (?:page )?(cursor|token)");
  for (const auto& [key, value] : object.items()) {
    const auto name = plain_key(key);
    std::string kind;
    const auto text = value.is_string() ? value.get<std::string>() : "";
    if (value.is_object() && depth < 4 && !contains(name, "facet")) read_facts(value, url, depth + 1, list);
    if (value.is_number_unsigned() && RE2::FullMatch(name, total)) {
      list.total = std::max(list.total.value_or(0), value.get<long>());
    }
    if (value == true && is_one_of(name, {"has more", "has next", "has next page"})) list.paging.has_more = true;
    if (url && is_one_of(name, {"next", "next url", "next link", "next page", "next page url"}) &&
        text.find_first_of("/?") != std::string::npos) {
      list.paging.next = resolve_url(*url, text);
    } else if (url && name == "next page" && value.is_number_unsigned()) {
      list.paging.next = with_parameter(*url, "page", value.dump());
    } else if (url && !text.empty() && !list.paging.next && RE2::FullMatch(name, cursor, &kind)) {
      list.paging.next = with_parameter(*url,
                                        name.starts_with("end") ? "after"
                                        : kind == "token"       ? "pageToken"
                                                                : "cursor",
                                        text);
    }
  }
  for (const char* key : {"hasNextPage", "has_next_page", "hasMore", "has_more"}) {
    if (object.is_object() && object.value(key, Json()) == false) list.paging = {};
  }
}

/// Where a reply gives its place by number. The parameter is taken to have the member's name.
void read_position(const Json& object, const Url& url, JsonList& list) {
  const auto number = [&](std::initializer_list<const char*> keys) -> std::pair<std::string, long> {
    for (const char* key : keys) {
      if (object.value(key, Json()).is_number_unsigned()) return {key, object[key].get<long>()};
    }
    return {"", 0};
  };
  const auto rows = std::ssize(list.rows);
  const auto [offset_key, offset] = number({"offset", "start", "skip", "from"});
  const auto [page_key, page] = number({"page", "current_page", "currentPage"});
  const auto [pages_key, pages] = number({"nbPages", "total_pages", "totalPages", "pages", "last_page"});
  if (!offset_key.empty() && rows > 0 && offset + rows < list.total) {
    list.paging.next = with_parameter(url, offset_key, std::to_string(offset + rows));
  } else if (!page_key.empty() && page + (pages_key == "nbPages" ? 1 : 0) < pages) {
    list.paging.next = with_parameter(url, "page", std::to_string(page + 1));
  }
}

JsonList list_of(const std::vector<Cells>& rows, const std::optional<Url>& url) {
  JsonList list{parse_html(table_of(rows), url)};
  for (const NodeId node : list.table.all()) {
    if (list.table.tag(node) == Tag::tr) list.rows.push_back({node, list.table.end(node)});
  }
  list.rows.erase(list.rows.begin());
  return list;
}

}  // namespace

std::optional<JsonList> list_in_json(std::string_view bytes, const std::optional<Url>& url) {
  bytes = trim(bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(3) : bytes);
  const auto root = bytes.starts_with('{') || bytes.starts_with('[') ? parse_leading(bytes) : Json();
  if (!root.is_structured()) return std::nullopt;
  Best best;
  find_list(root, "", best);
  auto list = list_of(best.rows, url);
  if (root.is_object()) read_facts(root, url, 0, list);
  for (const auto& part : {root.is_object() ? &root : nullptr, root.contains("meta") ? &root["meta"] : nullptr,
                           root.contains("pagination") ? &root["pagination"] : nullptr}) {
    if (part && part->is_object() && url && !list.paging.next) read_position(*part, *url, list);
  }
  list.is_error = list.rows.empty() && (root.contains("error") || root.contains("errors"));
  if (list.paging.next) {
    list.paging = {.next = list.paging.next, .request = Request{*list.paging.next}, .has_more = true};
  }
  return list;
}

std::optional<JsonList> list_in_scripts(const Document& page) {
  static const RE2 assignment(R"(^\s*(?:(?:var|let|const)\s+)?[\w$.]+\s*=\s*([{\[]))");
  Json separate = Json::array();
  Best best;
  for (const NodeId node : page.all()) {
    if (page.tag(node) != Tag::script || page.end(node) != node + 2) continue;
    auto text = trim(page.text(node + 1));
    if (re2::StringPiece start; RE2::PartialMatch(text, assignment, &start)) {
      text.remove_prefix(start.data() - text.data());
    }
    auto root = text.starts_with('{') || text.starts_with('[') ? parse_leading(text) : Json();
    find_list(root, "", best);
    // JSON-LD often has a script for each record.
    if (root.is_object() && root.contains("@type") && (root.contains("offers") || root.contains("datePosted"))) {
      separate.push_back(std::move(root));
    }
  }
  find_list(separate, "", best);
  return best.rows.empty() ? std::nullopt : std::optional(list_of(best.rows, page.url()));
}

}  // namespace trawl
