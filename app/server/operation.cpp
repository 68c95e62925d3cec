#include "app/server/operation.h"

#include "app/lines/json_line.h"
#include "core/text/ascii.h"
#include "core/text/terminal.h"
#include "core/text/words.h"

namespace trawl {
namespace {

using Kind = Parameter::Kind;

void check_value(const Parameter& parameter, const std::string& value) {
  constexpr std::size_t longest_value = 10'000;
  const auto fault = [&](std::string_view expected) {
    return UsageError("{}: \"{}\" is not {}", parameter.name, shorten(value, 60), expected);
  };
  if (value.size() > longest_value || value.find('\0') != std::string::npos) {
    throw fault("text of at most 10,000 bytes");
  }
  if ((parameter.kind == Kind::integer || parameter.kind == Kind::integers) && !to_number<long>(value)) {
    throw fault("a whole number");
  }
  if (parameter.kind == Kind::number && !to_number<double>(value)) throw fault("a number");
  if (parameter.kind == Kind::boolean && value != "true" && value != "false") throw fault("true or false");
  if (!parameter.choices.empty() && std::ranges::count(parameter.choices, value) == 0) {
    throw fault("one of " + join(parameter.choices, ", "));
  }
}

}  // namespace

std::vector<std::string> Invocation::texts(const std::string& name) const {
  const auto found = values.find(name);
  return found == values.end() ? std::vector<std::string>() : found->second;
}

std::string Invocation::text(const std::string& name) const {
  return values.contains(name) ? values.at(name).front() : "";
}

long Invocation::integer(const std::string& name, long fallback, long least, long most) const {
  const long value = to_number<long>(text(name)).value_or(fallback);
  if (value < least || value > most) throw UsageError("{}: {} is not from {} to {}", name, value, least, most);
  return value;
}

std::string Operation::media_type() const {
  return std::string(names_of<Form>("application/json", "application/json", "application/x-ndjson", "image/png",
                                    "image/jpeg", "text/csv")[form]);
}

void check_values(const Operation& operation, Invocation& call) {
  std::vector<std::string> names;
  for (const auto& parameter : operation.parameters) {
    auto& own = call.values[names.emplace_back(parameter.name)];
    std::erase_if(own, [](const std::string& value) { return trim(value).empty(); });
    if (own.empty() && parameter.is_required) throw UsageError("{} is missing", parameter.name);
    if (own.size() > 1 && parameter.kind < Kind::texts) throw UsageError("{} takes one value", parameter.name);
    for (const auto& value : own) check_value(parameter, value);
    if (own.empty()) call.values.erase(parameter.name);
  }
  for (const auto& [name, own] : call.values) {
    if (std::ranges::count(names, name) > 0) continue;
    const auto hint = suggestion(name, names);
    throw UsageError("there is no parameter \"{}\"{}", shorten(name, 60),
                     hint.empty() && !names.empty() ? "; there are " + join(names, ", ") : hint);
  }
}

void add_json_values(std::string_view json, Invocation& call) {
  const auto refuse_nesting = [](int depth, Json::parse_event_t, Json&) {
    return depth <= 2 ? true : throw UsageError("a value is text, a number, or a list of those");
  };
  const auto object = Json::parse(json, refuse_nesting, false);
  if (!object.is_object()) throw UsageError("the body is no JSON object");
  for (const auto& [name, value] : object.items()) {
    const auto [place, is_new] = call.values.try_emplace(name);
    for (const auto& own : !is_new ? Json::array() : value.is_array() ? value : Json::array({value})) {
      if (own.is_structured()) throw UsageError("{}: a value is text, a number, or a list of those", shorten(name, 60));
      if (!own.is_null()) place->second.push_back(own.is_string() ? own.get<std::string>() : own.dump());
    }
  }
}

}  // namespace trawl
