#include "app/cli/batch.h"
#include "app/cli/common_options.h"
#include "app/cli/json_lines.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

Row describe(const Attribute& attribute) {
  constexpr std::size_t options_shown = 3;
  std::vector<std::string> keys;
  keys.reserve(attribute.controls.size());
  for (const auto& control : attribute.controls) keys.push_back(control.key);
  const auto& options = attribute.controls.front().options;
  auto values = attribute.format;
  if (attribute.controls.size() == 1 && options.size() > 1) {
    for (std::size_t index = 0; index < std::min(options.size(), options_shown); ++index) {
      values += (index > 0 ? ", " : "") + shorten(options[index].text, 24);
    }
    if (options.size() > options_shown) values += fmt::format(" and {} more", options.size() - options_shown);
  }
  return {"",    "", shorten(attribute.label, 48), std::string(value_type_names[attribute.type]), join(keys, ", "),
          values};
}

Exit run(const Arguments& arguments) {
  const bool json = arguments.flag("json");
  const auto write = [&](const std::string& input, const Document& page, const std::vector<Interface>& interfaces,
                         PageOutput& output) {
    for (const auto& interface : interfaces) {
      if (json) {
        output.lines += schema_line(input, page, interface);
        continue;
      }
      const auto first = output.rows.size();
      for (const auto& attribute : interface.schema.attributes) output.rows.push_back(describe(attribute));
      if (output.rows.size() == first) output.rows.emplace_back(6);
      output.rows[first][0] = input;
      output.rows[first][1] = std::to_string(interface.form.index);
    }
  };
  return run_interface_batch(arguments, open_judge(arguments),
                             {"input", "form", "attribute", "type", "controls", "values"}, arguments.flag("all"),
                             write);
}

}  // namespace

Command extract_command() {
  return {"extract",
          "Read the schema of each search form on a page",
          "INPUT...",
          inputs_help,
          with_web_options({all_forms_option(), judge_option()}),
          {"https://example.com/flights", "--all --json page.html"},
          run};
}

}  // namespace trawl
