#include "app/cli/batch.h"
#include "app/cli/common_options.h"
#include "app/cli/schema_tree.h"
#include "app/lines/json_lines.h"

namespace trawl {
namespace {

void add_rows(const Explanation& explanation, const Verdict& verdict, std::vector<Row>& rows) {
  constexpr std::size_t causes_shown = 8;
  const auto add = [&](const Evidence& one) {
    rows.push_back({"", "", "", "", one.cause, fmt::format("{:+.2f}", one.for_search),
                    verdict.is_search() ? "" : fmt::format("{:+.2f}", one.for_kind)});
  };
  if (!explanation.veto.empty()) rows.back().push_back("never submitted: " + explanation.veto);
  rows.back().resize(7);
  Evidence rest{"all else"};
  for (std::size_t index = 0; index < explanation.evidence.size(); ++index) {
    const auto& one = explanation.evidence[index];
    if (index < causes_shown) {
      add(one);
    } else {
      rest.for_search += one.for_search;
      rest.for_kind += one.for_kind;
    }
  }
  if (explanation.evidence.size() > causes_shown) add(rest);
}

Exit run(const Arguments& arguments) {
  const bool json = writes_json(arguments);
  const bool explains = arguments.flag("explain");
  const auto judge = open_judge(arguments);
  const auto write = [&](const std::string& input, const InterfacePage& read, PageOutput& output) {
    for (const auto& interface : read.interfaces) {
      const auto explanation = explains ? std::optional(explain(judge, interface)) : std::nullopt;
      if (json) {
        output.lines += verdict_line(input, interface, explanation ? &*explanation : nullptr);
        continue;
      }
      output.rows.push_back({input, form_name(interface), std::string(form_kind_names[interface.verdict.kind]),
                             fmt::format("{:.2f}", interface.verdict.score)});
      if (explanation) add_rows(*explanation, interface.verdict, output.rows);
    }
  };
  Row headings{"input", "form", "kind", "search score"};
  if (explains) headings.insert(headings.end(), {"evidence", "for search", "for its kind"});
  return run_interface_batch(arguments, {.judge = judge, .takes_all_forms = true}, headings, write);
}

}  // namespace

Command judge_command() {
  return {"judge",
          "Say what each form on a page is for",
          "INPUT...",
          inputs_help,
          with_batch_options({{"explain", "", "show what each verdict rests on, in log odds"}, judge_option()}),
          {"--explain https://example.com/", "--json --render never saved-pages/"},
          run};
}

}  // namespace trawl
