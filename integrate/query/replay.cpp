#include "integrate/query/replay.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "core/text/ascii.h"
#include "core/text/words.h"
#include "core/url/percent.h"

namespace trawl {
namespace {

using Json = nlohmann::ordered_json;

const std::string page_slot = "page!";
const std::string token_mark = "token!";
const std::string number_mark = "#";

std::string own_slot(const Condition& condition) {
  return condition.name() + std::string(comparison_signs[condition.comparison]);
}
std::string state_of(const Setting& setting) { return setting.checked ? setting.value : ""; }
bool is_json(std::string_view body) {
  return body.starts_with('{') && !body.starts_with("{{") ? true : body.starts_with('[');
}

std::vector<std::string> controls_of(const Translation& translation) {
  std::set<std::string> keys;
  for (const auto& setting : translation.settings) keys.insert(setting.key);
  return {keys.begin(), keys.end()};
}

/// Finds the slots in the parts of one request.
class Learner {
 public:
  Learner(Slots slots, long rows, Replay& replay) : slots_(std::move(slots)), rows_(rows), replay_(replay) {}

  /// `value` with its slot marked, and the rest of it encoded; nothing if it has none.
  template <class Encode>
  std::optional<std::string> mark(const std::string& name, const std::string& value, Encode encode) {
    static const RE2 by_page(R"((?i)p|pg|pn|(?:current_?)?page(?:_?(?:no|num|number|index))?)");
    static const RE2 by_offset(R"((?i)offset|skip|from|start(?:_?(?:index|at|row))?)");
    const auto is_meant = [&](auto& slot) {
      // A small number is anywhere by chance.
      const bool is_namesake = words(slot.first) == words(name);
      return !slot.second.empty() && slot.second == value && (value.size() > 2 || is_namesake);
    };
    auto slot =
        std::ranges::find_if(slots_, [&](auto& own) { return is_meant(own) && words(own.first) == words(name); });
    if (slot == slots_.end()) slot = std::ranges::find_if(slots_, is_meant);
    const auto is_twin = [&](auto& own) {
      return own.second == value && !own.first.ends_with('=') && !own.first.starts_with(token_mark);
    };
    is_doubtful |=
        slot != slots_.end() && words(slot->first) != words(name) && std::ranges::count_if(slots_, is_twin) > 1;
    if (slot == slots_.end() && (value == "0" || value == "1") && replay_.page_step == 0) {
      replay_.page_step = RE2::FullMatch(name, by_page) ? 1 : RE2::FullMatch(name, by_offset) ? rows_ : 0;
      replay_.first_page = replay_.page_step > 0 && value == "1";
      if (replay_.page_step > 0) return "{{" + page_slot + "}}";
    }
    if (slot == slots_.end()) {
      slot =
          std::ranges::find_if(slots_, [&](auto& own) { return own.second.size() > 3 && contains(value, own.second); });
    }
    static const RE2 opaque(R"(.*(?:[a-z]Id|_id|[a-z]Code|_code)|(?i:sig|sign|signature|hash))");
    is_doubtful |= contains(value, "{{") || (slot == slots_.end() && !value.empty() && RE2::FullMatch(name, opaque));
    if (slot == slots_.end()) return std::nullopt;
    used.insert(slot->first);
    const auto at = value.find(slot->second);
    return encode(value.substr(0, at)) + "{{" + slot->first + "}}" + encode(value.substr(at + slot->second.size()));
  }

  /// Of a path, a query or a form's body.
  std::string mark_pieces(std::string_view text, char separator) {
    std::string marked;
    for (std::size_t at = 0; at <= text.size();) {
      const auto piece = text.substr(at, text.find(separator, at) - at);
      const auto start = separator == '&' ? std::min(piece.find('='), piece.size() - 1) + 1 : 0;
      const auto value = percent_decode(replace_all(piece.substr(start), "+", separator == '&' ? " " : "+"));
      const auto own =
          mark(percent_decode(piece.substr(0, std::max<std::size_t>(start, 1) - 1)), value, encode_component);
      marked.append(at == 0 ? 0 : 1, separator)
          .append(piece.substr(0, start))
          .append(own.value_or(std::string(piece.substr(start))));
      at += piece.size() + 1;
    }
    return marked;
  }

  void mark_members(const std::string& name, Json& value, int depth = 0) {
    constexpr int deepest = 20;
    if (value.is_structured()) {
      is_doubtful |= depth > deepest;
      for (const auto& [key, member] : value.items()) {
        if (depth <= deepest) mark_members(value.is_object() ? key : name, member, depth + 1);
      }
    } else if (const auto own =
                   mark(name, value.is_string() ? value.get<std::string>() : value.dump(), std::identity())) {
      value = value.is_string() ? *own : number_mark + *own;
    }
  }

  std::set<std::string> used;
  bool is_doubtful = false;

 private:
  Slots slots_;
  long rows_;
  Replay& replay_;
};

}  // namespace

Slots slots_of(const Translation& translation) {
  Slots slots;
  for (const auto& setting : translation.settings) slots[setting.key] = state_of(setting);
  for (const auto& sent : translation.sent) {
    const bool is_date = sent.field->type == FieldType::date && !sent.is_loose;
    if (is_date || sent.codes.size() == 1) slots[own_slot(sent)] = sent.value.text;
  }
  return slots;
}

Slots tokens_of(const Document& page, const CookieJar& cookies) {
  constexpr std::size_t shortest_token = 6;
  Slots tokens;
  const auto add = [&](std::string_view name, std::string_view value) {
    if (value.size() >= shortest_token && !name.empty()) tokens.emplace(token_mark + std::string(name), value);
  };
  static const RE2 assigned(R"re((?i)(\w*(?:token|csrf|nonce|key)\w*)["']?\s*[:=]\s*["']([\w.=+/-]+)["'])re");
  for (const NodeId node : page.all()) {
    if (page.tag(node) == Tag::meta && !page.attribute(node, "name").starts_with("view")) {
      add(page.attribute(node, "name"), page.attribute(node, "content"));
    }
    if (page.tag(node) == Tag::input && page.attribute(node, "type") == "hidden") {
      add(page.attribute(node, page.has_attribute(node, "name") ? "name" : "id"), page.attribute(node, "value"));
    }
    if (page.tag(node) != Tag::script || page.end(node) != node + 2) continue;
    re2::StringPiece rest(page.text(node + 1));
    for (std::string name, value; RE2::FindAndConsume(&rest, assigned, &name, &value);) add(name, value);
  }
  for (const auto& cookie : page.url() ? cookies.readable_by_scripts(*page.url()) : std::vector<std::string>()) {
    const auto [name, value] = cut(cut(cookie, ';').first, '=');
    add(name, percent_decode(value));
  }
  return tokens;
}

std::optional<Replay> learn_replay(const Request& request, const Translation& translation, const Slots& tokens,
                                   long rows) {
  Replay replay{.controls = controls_of(translation), .method = request.method};
  auto slots = slots_of(translation);
  slots.insert(tokens.begin(), tokens.end());
  Learner learner(std::move(slots), rows, replay);
  replay.url = request.url.origin() + learner.mark_pieces(request.url.path, '/');
  if (request.url.query) replay.url += '?' + learner.mark_pieces(*request.url.query, '&');
  constexpr std::size_t longest_body = 20'000;
  if (request.body.size() > longest_body || !is_utf8(request.body) ||
      (request.method != "GET" && request.method != "POST")) {
    return std::nullopt;
  }
  if (auto body = is_json(request.body) ? Json::parse(request.body, nullptr, false) : Json(); body.is_structured()) {
    learner.mark_members("", body);
    replay.body = body.dump();
  } else if (media_type(header(request.headers, "Content-Type")) == "application/x-www-form-urlencoded") {
    replay.body = learner.mark_pieces(request.body, '&');
  } else if (!request.body.empty()) {
    return std::nullopt;
  }
  static const RE2 kept("(?i)accept|content-type|authorization|origin|x-.*|.*(?:token|key)");
  for (const auto& [name, value] : request.headers) {
    const auto token = std::ranges::find_if(tokens, [&](auto& own) { return value.ends_with(own.second); });
    if (!RE2::FullMatch(name, kept)) continue;
    replay.headers.emplace_back(name, token == tokens.end() || to_lower(name) == "origin"
                                          ? value
                                          : replace_all(value, token->second, "{{" + token->first + "}}"));
  }
  for (const auto& setting : translation.settings) {
    const bool is_respelled =
        setting.condition && learner.used.contains(own_slot(translation.sent[*setting.condition]));
    if (!learner.used.contains(setting.key) && !is_respelled) replay.fixed[setting.key] = state_of(setting);
  }
  // A search that the request says nothing of was done in the page.
  const bool varies = replay.controls.empty() || replay.fixed.size() < replay.controls.size();
  return varies && !learner.is_doubtful ? std::optional(std::move(replay)) : std::nullopt;
}

bool serves(const Replay& replay, const Translation& translation) {
  const auto slots = slots_of(translation);
  return replay.controls == controls_of(translation) && std::ranges::all_of(replay.fixed, [&](auto& entry) {
           return slots.contains(entry.first) && slots.at(entry.first) == entry.second;
         });
}

bool needs_tokens(const Replay& replay) {
  return contains(replay.url + replay.body, token_mark) ||
         std::ranges::any_of(replay.headers, [](auto& pair) { return contains(pair.second, token_mark); });
}

std::optional<std::string> fill_slots(std::string_view pattern, const Slots& slots,
                                      const std::function<std::string(const std::string&)>& encode) {
  static const RE2 mark(R"((?s)(.*?)\{\{([^{}]+)\}\})");
  std::string filled;
  re2::StringPiece rest(pattern);
  for (std::string before, name; RE2::Consume(&rest, mark, &before, &name);) {
    if (!slots.contains(name)) return std::nullopt;
    filled += before + encode(slots.at(name));
  }
  return filled.append(rest.begin(), rest.end());
}

std::optional<Request> request_of(const Replay& replay, Slots slots, long page) {
  slots[page_slot] = std::to_string(replay.first_page + page * replay.page_step);
  const auto address = fill_slots(replay.url, slots, encode_component);
  const auto url = address ? parse_url(*address) : std::nullopt;
  auto pattern = replay.body;
  for (const auto& [name, value] : slots) {
    const auto quoted = fmt::format("\"{}{{{{{}}}}}\"", number_mark, name);
    if (contains(pattern, quoted) && !Json::parse(value, nullptr, false).is_number()) return std::nullopt;
    pattern = replace_all(pattern, quoted, value);
  }
  const auto body = fill_slots(pattern, slots, [&](const std::string& value) {
    const auto quoted = Json(value).dump(-1, ' ', false, Json::error_handler_t::replace);
    return is_json(replay.body) ? quoted.substr(1, quoted.size() - 2) : encode_component(value);
  });
  if (!url || !body) return std::nullopt;
  Request request{*url, replay.method, {}, *body};
  for (const auto& [name, value] : replay.headers) {
    const auto filled = fill_slots(value, slots, [](const std::string& own) { return percent_encode(own, ""); });
    if (!filled) return std::nullopt;
    request.headers.emplace_back(name, *filled);
  }
  return request;
}

}  // namespace trawl
