#include "discover/engines/client.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "core/text/ascii.h"

namespace trawl {
namespace {

using Json = nlohmann::json;

void add_hit(Hits& hits, const std::string& address, std::string text) {
  if (auto url = parse_url(address)) {
    hits.urls.push_back(std::move(*url));
    hits.texts.push_back(std::move(text));
  }
}

std::optional<Hits> read_json(const Engine& engine, std::string_view body) {
  const auto reply = Json::parse(body, nullptr, false);
  const Json::json_pointer list(engine.hits);
  const Json::json_pointer address(engine.hit_url);
  if (!reply.contains(list) || !reply[list].is_array()) {
    const bool is_empty = !engine.empty_if.empty() && reply.contains(Json::json_pointer(engine.empty_if));
    return is_empty ? std::optional(Hits()) : std::nullopt;
  }
  Hits hits;
  bool has_address = reply[list].empty();
  for (const auto& hit : reply[list]) {
    if (!hit.contains(address) || !hit[address].is_string()) continue;
    has_address = true;
    std::string text;
    for (const auto& value : hit) {
      if (value.is_string() && value != hit[address]) text += value.get<std::string>() + " | ";
    }
    add_hit(hits, hit[address], std::move(text));
  }
  if (const Json::json_pointer total(engine.total); !engine.total.empty() && reply.contains(total)) {
    const auto& count = reply[total];
    if (count.is_primitive()) hits.total = to_number<long>(count.is_string() ? count.get<std::string>() : count.dump());
  }
  return has_address ? std::optional(std::move(hits)) : std::nullopt;
}

std::optional<Hits> read_feed(std::string_view body) {
  pugi::xml_document reply;
  if (!reply.load_buffer(body.begin(), body.size())) return std::nullopt;
  const auto feed = reply.select_node("/rss/channel | /*[local-name()='feed']").node();
  if (!feed) return std::nullopt;
  Hits hits{.total = to_number<long>(trim(feed.select_node("*[local-name()='totalResults']").node().text().get()))};
  static const pugi::xpath_query address(
      "string(link[not(@href)] | *[local-name()='link'][not(@rel) or @rel='alternate']/@href)");
  static const pugi::xpath_query text(
      "concat(*[local-name()='title'], ' | ', description, *[local-name()='summary' or local-name()='content'])");
  for (const auto& item : feed.select_nodes("item | *[local-name()='entry']")) {
    add_hit(hits, address.evaluate_string(item), text.evaluate_string(item));
  }
  return hits;
}

/// The description's own rule for `response`, or else what its status usually means.
std::optional<Engine::ErrorRule> rule_for(const Engine& engine, const Response& response) {
  for (const auto& rule : engine.errors) {
    if ((rule.status == 0 || rule.status == response.status) &&
        (!rule.says || RE2::PartialMatch(response.body, *rule.says))) {
      return rule;
    }
  }
  if (response.ok()) return std::nullopt;
  Engine::ErrorRule usual;
  if ((response.status == 401 || response.status == 403) && !engine.key_variable.empty()) usual.means = Refusal::key;
  if (response.status == 402) usual.means = Refusal::quota;
  if (response.status == 429) usual.means = Refusal::rate;
  if (response.status == 408 || response.status >= 500) usual.means = Refusal::passing;
  return usual;
}

Hits refused(const Engine& engine, const Engine::ErrorRule& rule, const Response& response) {
  auto message = rule.message;
  if (message.empty() && rule.means == Refusal::key) message = "it refuses the key; check " + engine.key_variable;
  if (message.empty() && rule.means == Refusal::quota) message = "its quota is spent";
  if (message.empty() && rule.means == Refusal::rate) message = "it limits our rate; raise --delay";
  return {.problem = message.empty() ? response.problem()
                     : response.ok() ? message
                                     : fmt::format("{} ({})", message, response.problem()),
          .may_pass = rule.means >= Refusal::rate};
}

}  // namespace

Task<Hits> ask_engine(Fetcher& fetcher, const Engine& engine, const EngineSearch& search) {
  auto request = engine_request(engine, search);
  const auto response = co_await fetcher.fetch(std::move(*request), Purpose::service);
  Hits hits;
  if (response.failure) {
    const Drop reason = response.failure->reason;
    hits.problem = response.problem();
    hits.may_pass = reason == Drop::unreachable || reason == Drop::connection;
    co_return hits;
  }
  auto read = !response.ok()          ? std::nullopt
              : engine.hits == "feed" ? read_feed(response.body)
                                      : read_json(engine, response.body);
  if (read && !read->urls.empty()) {
    // SearXNG says 0 where it does not know.
    if (read->total < std::ssize(read->urls)) read->total.reset();
    co_return std::move(*read);
  }
  if (const auto rule = rule_for(engine, response)) co_return refused(engine, *rule, response);
  if (!read) {
    hits.problem = engine.hits == "feed"
                       ? "its answer is neither RSS nor Atom; check the URL"
                       : "its answer has no list of hits; check the URL, or the description's hits and hit_url";
  }
  co_return hits;
}

}  // namespace trawl
