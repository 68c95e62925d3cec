#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/text/ascii.h"

namespace YAML {
class Node;
}

namespace trawl {

/// A place in a YAML file. Asking it for what it is not throws an `Error` that gives the file and line.
class Yaml {
 public:
  /// `file` is the name for messages.
  static Yaml parse(std::string_view bytes, std::string file);

  /// Each of its documents that is not empty.
  static std::vector<Yaml> parse_all(std::string_view bytes, const std::string& file);

  bool is_map() const;
  Yaml at(const std::string& key) const;
  /// Nothing too for a key with no value.
  std::optional<Yaml> find(const std::string& key) const;
  /// In the file's order. A key that stands twice is an error.
  std::vector<std::pair<std::string, Yaml>> entries() const;
  /// A single value counts as a list of one.
  std::vector<Yaml> items() const;
  std::string text() const;
  std::vector<std::string> texts() const;

  /// These give nothing for a key that is absent.
  bool flag_at(const std::string& key) const;
  std::vector<std::string> texts_at(const std::string& key) const;
  std::string text_at(const std::string& key) const;
  std::vector<Yaml> items_at(const std::string& key) const;

  /// Rejects any other key, and suggests the one that was meant.
  void allow_keys(const std::vector<std::string>& keys) const;

  /// The text, as one of an enumeration's `Names`.
  template <class Names>
  auto one_of(const Names& names) const {
    const auto value = names.find(to_lower(text()));
    if (!value) throw choice_error({names.spellings.begin(), names.spellings.end()});
    return *value;
  }

  /// `file:line`.
  std::string place() const;
  Error error(std::string_view message) const { return Error("{}: {}", place(), message); }

 private:
  Yaml(const YAML::Node& node, std::string file, int line);
  Error choice_error(const std::vector<std::string>& choices) const;

  std::shared_ptr<const YAML::Node> node_;
  std::string file_;
  int line_;
};

}  // namespace trawl
