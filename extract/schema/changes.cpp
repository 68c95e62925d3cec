#include "extract/schema/changes.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/text/ascii.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

const Attribute* counterpart_of(const Attribute& attribute, const Schema& schema) {
  for (const bool by_label : {false, true}) {
    for (const auto& other : schema.attributes) {
      if (by_label ? !attribute.label.empty() && other.label == attribute.label
                   : other.main().key == attribute.main().key) {
        return &other;
      }
    }
  }
  return nullptr;
}

std::string name_of(const Attribute& attribute) {
  return '"' + (attribute.label.empty() ? attribute.main().key : attribute.label) + '"';
}

std::string keys_of(const Attribute& attribute) {
  std::vector<std::string> keys;
  keys.reserve(attribute.controls.size());
  for (const auto& control : attribute.controls) keys.push_back(control.key);
  return join(keys, ", ");
}

long options_only_in(const Attribute& own, const Attribute& other) {
  std::set<std::pair<std::string_view, std::string_view>> options;
  for (const auto& control : own.controls) {
    for (const auto& option : control.options) options.emplace(option.value, option.text);
  }
  for (const auto& control : other.controls) {
    for (const auto& option : control.options) options.erase({option.value, option.text});
  }
  return std::ssize(options);
}

void compare(const Attribute& before, const Attribute& after, std::vector<std::string>& changes) {
  const auto note = [&](bool differs, const std::string& how) {
    if (differs) changes.push_back(name_of(before) + ' ' + how);
  };
  note(before.label != after.label, "is now " + name_of(after));
  note(keys_of(before) != keys_of(after), fmt::format("is sent as {}, not {}", keys_of(after), keys_of(before)));
  note(before.type != after.type, fmt::format("is now of type {}", value_type_names[after.type]));
  note(before.format != after.format && !after.format.empty(), "now takes " + after.format);
  note(before.is_required != after.is_required, after.is_required ? "is now required" : "is no longer required");
  if (after.type == ValueType::date) return;
  note(options_only_in(after, before) > 0, "gained " + counted(options_only_in(after, before), "option"));
  note(options_only_in(before, after) > 0, "lost " + counted(options_only_in(before, after), "option"));
}

}  // namespace

double share_kept(const Schema& before, const Schema& after) {
  const auto kept = std::count_if(before.attributes.begin(), before.attributes.end(),
                                  [&](auto& attribute) { return counterpart_of(attribute, after); });
  return static_cast<double>(kept) / static_cast<double>(std::max<std::size_t>(before.attributes.size(), 1));
}

std::vector<std::string> changes_between(const Source& before, const Source& after) {
  std::vector<std::string> changes;
  const auto target = [](const Source& source) {
    return source.method + ' ' + source.action.substr(0, source.action.find_first_of("?;#"));
  };
  if (target(before) != target(after)) {
    changes.push_back("it is now sent by " + (after.action.empty() ? "a script" : target(after)));
  }
  for (const auto& attribute : before.schema.attributes) {
    if (const auto* now = counterpart_of(attribute, after.schema)) {
      compare(attribute, *now, changes);
    } else {
      changes.push_back(name_of(attribute) + " is gone");
    }
  }
  for (const auto& attribute : after.schema.attributes) {
    if (!counterpart_of(attribute, before.schema)) changes.push_back(name_of(attribute) + " is new");
  }
  return changes;
}

}  // namespace trawl
