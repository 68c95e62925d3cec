#include "app/cli/arguments.h"

#include <algorithm>
#include <cstdlib>

#include "core/base/files.h"
#include "core/domain/yaml.h"
#include "core/text/terminal.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr const char* settings_file = "trawl.yaml";

std::map<std::string, Arguments::Setting> read_settings_file(const std::vector<std::string>& all_names) {
  std::map<std::string, Arguments::Setting> settings;
  if (!std::filesystem::exists(settings_file)) return settings;
  try {
    for (const auto& [key, value] : Yaml::parse(read_file(settings_file, 1 << 20), settings_file).entries()) {
      const auto name = join(split(to_lower(key), "-_ "), "-");
      if (std::find(all_names.begin(), all_names.end(), name) == all_names.end()) {
        throw value.error(fmt::format("there is no setting \"{}\"{}", key, suggestion(name, all_names)));
      }
      settings[name] = {value.texts(), fmt::format("{}: {}", value.place(), key)};
    }
  } catch (const Error& error) {
    throw UsageError("{}", error.what());
  }
  return settings;
}

}  // namespace

void Arguments::set(const std::string& name, std::vector<std::string> values, std::string origin) {
  if (!values.empty()) settings_.try_emplace(name, Setting{std::move(values), std::move(origin)});
}

void Arguments::complete(const std::vector<Option>& options, const std::vector<std::string>& all_names) {
  auto from_file = read_settings_file(all_names);
  for (const auto& option : options) {
    const auto variable = "TRAWL_" + to_upper(replace_all(option.name, "-", "_"));
    if (const char* value = std::getenv(variable.c_str()); value && *value) {
      const auto pieces = option.repeats ? split(value, " \t\n") : std::vector<std::string_view>{value};
      set(option.name, {pieces.begin(), pieces.end()}, variable);
    }
    set(option.name, from_file[option.name].values, from_file[option.name].origin);
    if (!option.fallback.empty()) set(option.name, {option.fallback}, "the default");
    if (option.value.empty()) flags_.push_back(option.name);
    if (!option.repeats && texts(option.name).size() > 1) {
      throw UsageError("{} takes one value", settings_.at(option.name).origin);
    }
  }
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
  const auto found = settings_.find(name);
  return found == settings_.end() ? std::vector<std::string>() : found->second.values;
}

std::string Arguments::text(const std::string& name) const {
  const auto values = texts(name);
  return values.empty() ? "" : values.back();
}

bool Arguments::flag(const std::string& name) const {
  const auto value = to_lower(text(name));
  if (value == "true" || value == "yes" || value == "on" || value == "1") return true;
  if (value.empty() || value == "false" || value == "no" || value == "off" || value == "0") return false;
  throw wrong(name, "true or false");
}

double Arguments::number(const std::string& name, double least, double most) const {
  const auto value = to_number<double>(trim(text(name)));
  if (!value || !(*value >= least && *value <= most)) {
    throw wrong(name, fmt::format("a number from {} to {}", least, most));
  }
  return *value;
}

long Arguments::integer(const std::string& name, long least, long most) const {
  const auto value = to_number<long>(trim(text(name)));
  if (!value || *value < least || *value > most) {
    throw wrong(name, fmt::format("a whole number from {} to {}", least, most));
  }
  return *value;
}

std::string Arguments::repeat(const std::vector<std::string>& names) const {
  std::string words;
  for (const auto& name : names) {
    const auto found = settings_.find(name);
    if (found == settings_.end() || !found->second.origin.starts_with("--")) continue;
    const bool is_flag = std::find(flags_.begin(), flags_.end(), name) != flags_.end();
    for (const auto& value : found->second.values) words += " --" + name + (is_flag ? "" : ' ' + shell_quote(value));
  }
  return words;
}

UsageError Arguments::wrong(const std::string& name, std::string_view expected) const {
  return UsageError("{}: \"{}\" is not {}", settings_.at(name).origin, text(name), expected);
}

}  // namespace trawl
