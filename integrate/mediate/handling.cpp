#include "integrate/mediate/handling.h"

#include "core/domain/yaml.h"
#include "core/domain/yaml_output.h"
#include "core/text/words.h"

namespace trawl {
namespace {

enum class DateOrder : std::uint8_t { unknown, day_first, month_first, both };
constexpr auto date_order_names = names_of<DateOrder>("", "day first", "month first", "both");

void write_number(YAML::Emitter& out, const char* key, long number) {
  write_pair(out, key, number == 0 ? "" : std::to_string(number));
}

void write_flag(YAML::Emitter& out, const char* key, bool flag) { write_pair(out, key, flag ? "true" : ""); }

long number_at(const Yaml& node, const char* key, long most = 1'000'000'000) {
  const auto number = node.find(key) ? to_number<long>(node.at(key).text()) : 0;
  if (!number || *number < 0 || *number > most) {
    throw node.at(key).error(fmt::format("{} is a number from 0 to {}", key, most));
  }
  return *number;
}

template <class Pairs>
Pairs map_at(const Yaml& node, const char* key) {
  Pairs pairs;
  if (!node.find(key)) return pairs;
  for (const auto& [name, value] : node.at(key).entries()) {
    pairs.insert(pairs.end(), {name, node.at(key).text_at(name)});
  }
  return pairs;
}

void write_replay(YAML::Emitter& out, const Replay& replay) {
  out << YAML::BeginMap;
  write_list(out, "controls", replay.controls);
  write_map(out, "fixed", replay.fixed);
  write_pair(out, "method", replay.method);
  write_pair(out, "url", replay.url);
  write_map(out, "headers", replay.headers);
  write_pair(out, "body", replay.body);
  write_number(out, "first_page", replay.first_page);
  write_number(out, "page_step", replay.page_step);
  write_map(out, "columns", replay.columns);
  out << YAML::EndMap;
}

Replay read_replay(const Yaml& node) {
  using Map = std::map<std::string, std::string>;
  node.allow_keys({"controls", "fixed", "method", "url", "headers", "body", "first_page", "page_step", "columns"});
  Replay replay{node.texts_at("controls"),     map_at<Map>(node, "fixed"),   node.at("method").text(),
                node.at("url").text(),         node.text_at("body"),         map_at<Headers>(node, "headers"),
                number_at(node, "first_page"), number_at(node, "page_step"), map_at<Map>(node, "columns")};
  if (replay.method != "GET" && replay.method != "POST") throw node.at("method").error("a search is a GET or a POST");
  if (const auto fault = fault_in({replay.headers}); !fault.empty()) throw node.at("headers").error(fault);
  return replay;
}

}  // namespace

std::string fault_in(const Access& access) {
  static const RE2 token(R"([\w!#$%&'*+.^`|~-]+)");
  static const RE2 control(R"([\x00-\x1f\x7f])");
  static const RE2 ours("(?i)host|content-length|transfer-encoding|connection|accept-encoding|user-agent|cookie");
  for (const auto* pairs : {&access.headers, &access.cookies}) {
    for (const auto& [name, value] : *pairs) {
      if (!RE2::FullMatch(name, token)) return fmt::format("\"{}\" is no name for a header or a cookie", name);
      if (RE2::PartialMatch(value, control)) {
        return fmt::format("the value of {} has a line break or another control character", name);
      }
      if (pairs == &access.headers && RE2::FullMatch(name, ours)) {
        return fmt::format("trawl sets the header {} itself{}", name,
                           to_lower(name) == "cookie" ? "; give it as cookies" : "");
      }
    }
  }
  return "";
}

std::string to_yaml(const Handling& handling) {
  YAML::Emitter out;
  out << YAML::BeginMap;
  write_pair(out, "pinned", handling.is_pinned ? "true" : "false");
  write_map(out, "headers", handling.access.headers);
  write_map(out, "cookies", handling.access.cookies);
  write_pair(out, "accept", handling.access.accept);
  write_flag(out, "other_spelling", handling.guess.other_spelling);
  write_number(out, "date_guess", handling.guess.date_format);
  write_number(out, "isbn_digits", handling.guess.isbn_digits);
  write_flag(out, "scripted", handling.is_scripted);
  const auto& formats = handling.formats;
  write_pair(out, "dates", date_order_names[static_cast<DateOrder>(formats.day_first + 2 * formats.month_first)]);
  write_pair(out, "decimal_mark", formats.decimal_marks);
  write_pair(out, "money_mark", formats.money_marks);
  write_list(out, "columns", handling.columns);
  write_pair(out, "key", handling.key);
  write_number(out, "cap", handling.cap);
  write_number(out, "usual_requests", handling.usual_requests);
  if (!handling.wrapper.record.empty()) {
    out << YAML::Key << "wrapper" << YAML::Value << YAML::BeginMap;
    write_pair(out, "record", handling.wrapper.record);
    write_number(out, "siblings", handling.wrapper.siblings);
    write_map(out, "fields", handling.wrapper.fields);
    out << YAML::EndMap;
  }
  if (!handling.replays.empty()) {
    out << YAML::Key << "replays" << YAML::Value << YAML::BeginSeq;
    for (const auto& replay : handling.replays) write_replay(out, replay);
    out << YAML::EndSeq;
  }
  if (!handling.known_answers.empty()) {
    out << YAML::Key << "known_answers" << YAML::Value << YAML::BeginSeq;
    for (const auto& conditions : handling.known_answers) {
      out << YAML::Flow << YAML::BeginSeq;
      for (const auto& condition : conditions) out << YAML::DoubleQuoted << condition;
      out << YAML::EndSeq;
    }
    out << YAML::EndSeq;
  }
  out << YAML::EndMap;
  return std::string(out.c_str()) + '\n';
}

Handling read_handling(const Yaml& root) {
  const auto order = root.find("dates") ? root.at("dates").one_of(date_order_names) : DateOrder::unknown;
  Handling handling{
      .is_pinned = root.flag_at("pinned"),
      .access = {map_at<Headers>(root, "headers"), map_at<Headers>(root, "cookies"), root.text_at("accept")},
      .guess = {root.flag_at("other_spelling"),
                static_cast<int>(number_at(root, "date_guess", Guess::date_formats - 1)),
                static_cast<int>(number_at(root, "isbn_digits", 13))},
      .is_scripted = root.flag_at("scripted"),
      .formats = {order == DateOrder::day_first || order == DateOrder::both, order >= DateOrder::month_first,
                  root.text_at("decimal_mark"), root.text_at("money_mark")},
      .columns = root.texts_at("columns"),
      .key = root.text_at("key"),
      .cap = number_at(root, "cap"),
      .usual_requests = number_at(root, "usual_requests")};
  if (const auto fault = fault_in(handling.access); !fault.empty()) {
    throw root.at(fault_in({handling.access.headers}).empty() ? "cookies" : "headers").error(fault);
  }
  if (const auto wrapper = root.find("wrapper")) {
    wrapper->allow_keys({"record", "siblings", "fields"});
    handling.wrapper = {wrapper->at("record").text(),
                        std::max(1, static_cast<int>(number_at(*wrapper, "siblings", 100))),
                        map_at<std::map<std::string, std::string>>(*wrapper, "fields")};
  }
  for (const auto& node : root.items_at("replays")) handling.replays.push_back(read_replay(node));
  for (const auto& node : root.items_at("known_answers")) handling.known_answers.push_back(node.texts());
  return handling;
}

Handling parse_handling(std::string_view yaml, const std::string& name) {
  return yaml.empty() ? Handling() : read_handling(Yaml::parse(yaml, name));
}

}  // namespace trawl
