#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/json_lines.h"
#include "app/cli/table.h"
#include "classify/forms/training.h"
#include "core/base/files.h"

namespace trawl {
namespace {

Exit run(const Arguments& arguments) {
  const auto& operands = arguments.operands;
  if (operands.size() < 2 || operands.front() != "forms" || arguments.text("out").empty()) {
    throw UsageError("the call is: trawl train forms FOLDER... --out MODEL");
  }
  const auto searches = arguments.texts("searches");
  const auto others = arguments.texts("others");
  const auto judge = train_judge(
      {{operands.begin() + 1, operands.end()}, {searches.begin(), searches.end()}, {others.begin(), others.end()}});
  write_file(arguments.text("out"), judge.model);
  const Row figures{fmt::format("{:.3f}", judge.search_f1), fmt::format("{:.3f}", judge.kind_accuracy),
                    judge.search_or_not ? fmt::format("{:.3f}", *judge.search_or_not) : ""};
  if (arguments.flag("json")) {
    print(training_line(judge));
  } else {
    print_table({"search F1", "kind accuracy", "search or not"}, {figures});
  }
  tell(fmt::format("Trained on {} forms of {} sites. The figures are cross-validated, grouped by site.", judge.forms,
                   judge.sites));
  return Exit::done;
}

}  // namespace

Command train_command() {
  return {"train",
          "Train the form judge that is compiled into trawl",
          "forms FOLDER...",
          "A FOLDER has pages/ and gold.jsonl, with lines {page, site, forms: [{form, kind}]}.",
          {{"searches", "FOLDER", "pages whose forms are all searches", "", true},
           {"others", "FOLDER", "pages whose forms are no searches", "", true},
           {"out", "MODEL", "the file to write"},
           json_option()},
          {"forms data/forms --searches data/interfaces --others data/lookalikes --out domains/models/forms.model"},
          run};
}

}  // namespace trawl
