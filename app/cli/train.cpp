#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/json_lines.h"
#include "app/cli/table.h"
#include "classify/forms/training.h"
#include "core/base/files.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

/// What is in the model at `path` stays, unless `labelled` labels it anew.
std::vector<LabelledForm> with_earlier_forms(const std::string& path, std::vector<LabelledForm> labelled) {
  if (!std::filesystem::exists(path)) return labelled;
  auto forms = own_forms(load_judge(path));
  for (auto& form : labelled) relabel(forms, std::move(form));
  return forms;
}

Exit run(const Arguments& arguments) {
  const auto& operands = arguments.operands;
  if (operands.size() < 2 || operands.front() != "forms") throw UsageError("the call is: trawl train forms FOLDER...");
  const auto searches = arguments.texts("searches");
  const auto others = arguments.texts("others");
  const auto path = arguments.text("out").empty() ? judge_path(arguments) : arguments.text("out");
  const auto forms = read_labelled_forms(
      {{operands.begin() + 1, operands.end()}, {searches.begin(), searches.end()}, {others.begin(), others.end()}});
  const bool is_built_in = arguments.flag("built-in");
  const auto judge =
      is_built_in ? train_built_in_judge(forms) : train_judge(with_earlier_forms(judge_path(arguments), forms));
  write_file(path, judge.model);

  std::vector<Row> rows;
  for (const auto& figure : judge.figures) {
    if (arguments.flag("json")) {
      print(figure_line(figure));
    } else {
      rows.push_back({figure.name, std::to_string(figure.forms), fmt::format("{:.3f}", figure.svm),
                      figure.rules ? fmt::format("{:.3f}", *figure.rules) : ""});
    }
  }
  print_table({"figure", "forms", "SVM", "rules"}, std::move(rows));
  tell(fmt::format("Wrote {}, trained on {}{}. The figures are cross-validated, grouped by site.", path,
                   counted(std::ssize(forms), "form"), is_built_in ? "" : " and on what the judge already knew"));
  return Exit::done;
}

}  // namespace

Command train_command() {
  return {"train",
          "Teach the judge of forms from labelled pages",
          "forms FOLDER...",
          "A FOLDER has pages/ and gold.jsonl, with lines {page, site, forms: [{form, kind}]}.",
          {{"searches", "FOLDER", "generated forms that are all searches", "", true},
           {"others", "FOLDER", "generated forms that are no searches", "", true},
           {"judge", "MODEL", "the model to make, or to add to [trawl.judge]"},
           {"out", "MODEL", "write it here instead"},
           {"built-in", "", "make the model that is compiled into trawl, from these folders alone"},
           json_option()},
          {"forms my-labels", "forms my-labels --out shops.judge"},
          run};
}

}  // namespace trawl
