#include <algorithm>

#include "app/cli/batch.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "classify/forms/training.h"
#include "classify/forms/veto.h"
#include "core/base/files.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

Exit run(const Arguments& arguments) {
  if (arguments.operands.size() != 1 || arguments.text("form").empty() || arguments.text("kind").empty()) {
    throw UsageError("the call is: trawl correct INPUT --form N --kind KIND");
  }
  const auto index = arguments.integer("form", 0, INT32_MAX);
  const auto kind = arguments.one_of("kind", form_kind_names);
  const auto path = judge_path(arguments);

  std::vector<LabelledForm> meant;
  std::string vetoed;
  const auto pick = [&](const std::string& input, const InterfacePage& read, PageOutput& output) {
    const auto found = std::find_if(read.interfaces.begin(), read.interfaces.end(),
                                    [&](const Interface& one) { return one.form.index == index; });
    if (found == read.interfaces.end()) {
      throw Error("{} has {}, counted from 0, and no form {}", input, counted(std::ssize(read.interfaces), "form"),
                  index);
    }
    const auto& interface = *found;
    const Document& page = *interface.page;
    output.in_order = [&, why = veto(page, interface.form, interface.schema),
                       form = LabelledForm{sketch_of(page, interface.form), kind, Origin::correction,
                                           page.url() ? site_of(*page.url()) : input}] {
      meant.push_back(form);
      vetoed = why;
    };
  };
  const Exit exit = run_interface_batch(arguments, {.takes_all_forms = true}, {}, pick);
  if (exit != Exit::done) return exit;
  if (meant.size() != 1) throw UsageError("{} holds several pages; name one", arguments.operands.front());

  const auto lock = lock_folder_of(path);
  auto forms = std::filesystem::exists(path) ? own_forms(load_judge(path)) : std::vector<LabelledForm>();
  relabel(forms, meant.front());
  const auto model = train_judge(forms).model;
  write_file(path, model);
  const auto verdict = Judge(model).judge(meant.front().sketch);
  tell(fmt::format("Retrained with {} of yours. This one is now judged {} (search score {:.2f}).",
                   counted(std::ssize(forms), "form"), form_kind_names[verdict.kind], verdict.score));
  tell(fmt::format("The model is {}, which {} use.", path,
                   arguments.text("judge").empty() ? "commands in this folder now" : "commands with that --judge"));
  if (verdict.kind != kind) tell("warning: a form of yours that looks the same has another label");
  if (kind == FormKind::search && !vetoed.empty()) tell("warning: it is never submitted all the same, as " + vetoed);
  return verdict.kind == kind ? Exit::done : Exit::in_part;
}

}  // namespace

Command correct_command() {
  return {"correct",
          "Tell the judge what a form is for, and retrain it",
          "INPUT",
          "INPUT is the URL or file of one page. `trawl judge INPUT` numbers its forms.",
          with_web_options({{"form", "N", "which form, from 0"},
                            {"kind", "KIND", join(form_kind_names.spellings, ", ")},
                            {"judge", "MODEL", "the model to make, or to add to [trawl.judge]"}}),
          {"https://example.com/ --form 1 --kind search"},
          run};
}

}  // namespace trawl
