#include "discover/engines/client.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

namespace trawl {
namespace {

using Json = nlohmann::json;
using Addresses = std::vector<std::string>;

std::optional<Addresses> read_json(const Engine& engine, std::string_view body) {
  const auto reply = Json::parse(body, nullptr, false);
  const Json::json_pointer list(engine.hits);
  const Json::json_pointer address(engine.hit_url);
  if (!reply.contains(list) || !reply[list].is_array()) {
    const bool is_empty = !engine.empty_if.empty() && reply.contains(Json::json_pointer(engine.empty_if));
    return is_empty ? std::optional(Addresses()) : std::nullopt;
  }
  Addresses addresses;
  for (const auto& hit : reply[list]) {
    if (hit.contains(address) && hit[address].is_string()) addresses.push_back(hit[address]);
  }
  return addresses.empty() && !reply[list].empty() ? std::nullopt : std::optional(std::move(addresses));
}

std::optional<Addresses> read_feed(std::string_view body) {
  pugi::xml_document reply;
  if (!reply.load_buffer(body.begin(), body.size()) || !reply.select_node("/rss/channel | /*[local-name()='feed']")) {
    return std::nullopt;
  }
  Addresses addresses;
  for (const auto& link : reply.select_nodes("/rss/channel/item/link | /*/*[local-name()='entry']"
                                             "/*[local-name()='link'][not(@rel) or @rel='alternate']/@href")) {
    addresses.emplace_back(link.attribute() ? link.attribute().value() : link.node().text().get());
  }
  return addresses;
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
  const auto addresses = !response.ok()          ? std::nullopt
                         : engine.hits == "feed" ? read_feed(response.body)
                                                 : read_json(engine, response.body);
  for (const auto& address : addresses.value_or(Addresses())) {
    if (auto url = parse_url(address)) hits.urls.push_back(std::move(*url));
  }
  if (!hits.urls.empty()) co_return hits;
  if (const auto rule = rule_for(engine, response)) co_return refused(engine, *rule, response);
  if (!addresses) {
    hits.problem = engine.hits == "feed" ? "its answer is neither RSS nor Atom; check the URL"
                                         : "its answer has no list of hits; check the URL";
  }
  co_return hits;
}

}  // namespace trawl
