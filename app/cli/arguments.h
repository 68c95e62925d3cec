#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/text/ascii.h"

namespace trawl {

struct Option {
  std::string name;   ///< Without the dashes.
  std::string value;  ///< What help calls its value; "" for a flag.
  std::string help;
  std::string fallback;
  bool repeats = false;
};

/// A command's operands and settings. A setting is an option, else `TRAWL_<NAME>` in the environment, else a key in
/// `trawl.yaml`, else its fallback. A value that cannot be meant throws a `UsageError` that says where it is from.
class Arguments {
 public:
  struct Setting {
    std::vector<std::string> values;
    std::string origin;
  };

  std::string program;  ///< How to call trawl again, for the commands that we suggest.
  std::string command;
  std::vector<std::string> operands;

  /// Fills in what the command line left unset. `all_names` are the options of every command.
  void complete(const std::vector<Option>& options, const std::vector<std::string>& all_names);
  void set(const std::string& name, std::vector<std::string> values, std::string origin);

  /// "" or empty if it is unset, or not an option of this command.
  std::string text(const std::string& name) const;
  std::vector<std::string> texts(const std::string& name) const;
  bool flag(const std::string& name) const;
  double number(const std::string& name, double least, double most) const;
  long integer(const std::string& name, long least, long most) const;

  template <class Names>
  auto one_of(const std::string& name, const Names& names) const {
    const auto value = names.find(to_lower(text(name)));
    if (!value) throw wrong(name, "one of " + join(names.spellings, ", "));
    return *value;
  }

  /// Those of `names` that stood on the command line, each after a space and ready for a shell.
  std::string repeat(const std::vector<std::string>& names) const;

  UsageError wrong(const std::string& name, std::string_view expected) const;

 private:
  std::map<std::string, Setting> settings_;
  std::vector<std::string> flags_;
};

}  // namespace trawl
