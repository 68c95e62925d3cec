#include "app/cli/batch.h"
#include "app/cli/common_options.h"
#include "app/cli/inputs.h"
#include "app/cli/json_lines.h"

namespace trawl {
namespace {

Exit run(const Arguments& arguments) {
  const bool json = arguments.flag("json");
  const auto write = [&](const std::string& input, const Document&, const std::vector<Interface>& interfaces,
                         PageOutput& output) {
    for (const auto& interface : interfaces) {
      if (json) {
        output.lines += verdict_line(input, interface);
      } else {
        output.rows.push_back({input, std::to_string(interface.form.index),
                               std::string(form_kind_names[interface.verdict.kind]),
                               fmt::format("{:.2f}", interface.verdict.score)});
      }
    }
  };
  return run_interface_batch(arguments, {"input", "form", "kind", "search score"}, true, write);
}

}  // namespace

Command judge_command() {
  return {"judge",
          "Say what each form on a page is for",
          "INPUT...",
          inputs_help,
          with_web_options({}),
          {"https://example.com/", "--json --render never saved-pages/"},
          run};
}

}  // namespace trawl
