#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/table.h"
#include "app/cli/topics.h"
#include "app/cli/train_sources.h"
#include "app/lines/json_lines.h"
#include "classify/forms/training.h"
#include "core/base/files.h"
#include "core/text/terminal.h"
#include "extract/training/label_training.h"
#include "extract/training/region_training.h"

namespace trawl {
namespace {

/// What is in the model at `path` stays, unless `labelled` labels it anew.
std::vector<LabelledForm> with_earlier_forms(const std::string& path, std::vector<LabelledForm> labelled) {
  if (!std::filesystem::exists(path)) return labelled;
  auto forms = own_forms(load_judge(path));
  for (auto& form : labelled) relabel(forms, std::move(form));
  return forms;
}

void require_model_or_nothing(const std::string& path) {
  if (std::filesystem::exists(path) && std::filesystem::file_size(path) > 0 &&
      !read_file(path).starts_with("trawl-model ")) {
    throw Error("{} is no model of trawl's, and is left as it is", path);
  }
}

void require_out(const Arguments& arguments) {
  if (arguments.text("out").empty()) {
    throw UsageError("train {} makes a model that is compiled into trawl, and needs --out", arguments.operands.front());
  }
  require_model_or_nothing(arguments.text("out"));
}

Exit train_region_model(const Arguments& arguments) {
  require_out(arguments);
  const auto trained = train_regions(arguments.operands.back());
  write_file(arguments.text("out"), trained.model);
  for (const auto& [set, figures] : trained.by_set) {
    print(fmt::format("{}: record F1 {:.3f}; by most text {:.3f}; at best {:.3f}\n", set, figures.learned,
                      figures.most_text, figures.best_possible));
  }
  tell("The figures are cross-validated, grouped by site.");
  return Exit::done;
}

Exit train_label_model(const Arguments& arguments) {
  require_out(arguments);
  const auto trained = train_labels({arguments.operands.begin() + 1, arguments.operands.end()});
  write_file(arguments.text("out"), trained.model);
  print(fmt::format("label accuracy {:.3f}, group recall {:.3f}, attribute F1 {:.3f}\n", trained.label_accuracy,
                    trained.group_recall, trained.attribute_f1));
  tell("The figures are cross-validated, grouped by site.");
  return Exit::done;
}

Exit run(const Arguments& arguments) {
  const auto& operands = arguments.operands;
  if (operands.size() > 1 && operands.front() == "labels") return train_label_model(arguments);
  if (operands.size() == 2 && operands.front() == "regions") return train_region_model(arguments);
  if (operands.size() > 1 && operands.front() == "sources") return train_sources(arguments);
  if (operands.size() > 1 && operands.front() == "topics") {
    return train_topic_model(arguments, require_model_or_nothing);
  }
  if (operands.size() < 2 || operands.front() != "forms") {
    throw UsageError("the call is: trawl train forms|sources FOLDER..., or trawl train topics SAMPLES...");
  }
  const auto searches = arguments.texts("searches");
  const auto others = arguments.texts("others");
  const auto path = arguments.text("out").empty() ? judge_path(arguments) : arguments.text("out");
  const auto forms = read_labelled_forms(
      {{operands.begin() + 1, operands.end()}, {searches.begin(), searches.end()}, {others.begin(), others.end()}});
  const auto lock = lock_folder_of(path);
  require_model_or_nothing(path);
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
  return {
      "train",
      "Teach the judge of forms, the classifier of sources, or your own topics",
      "forms|sources FOLDER... | topics SAMPLES...",
      "A FOLDER has pages/ and gold.jsonl. Its lines are {page, site, forms: [{form, kind}]} for forms,\n"
      "and {page, site, form, domain} for sources. SAMPLES are JSON Lines or CSV with a text and a topic,\n"
      "or a folder with a folder of files for each topic.",
      {{"searches", "FOLDER", "forms: generated ones that are all searches", "", true},
       {"others", "FOLDER", "forms: generated ones that are no searches", "", true},
       {"judge", "MODEL", "forms: the model to make, or to add to [trawl.judge]"},
       {"classifier", "MODEL", "sources: the model to make, or to add to [trawl.classifier]"},
       {"pack", "PATH", "sources: the pack of a domain of your own", "", true},
       {"learner", "NAME", "sources: svm, neighbours or bayes [bayes]; topics: svm or nearest [the better]"},
       {"weighting", "NAME", "sources: tf-idf or tf-iwf [tf-idf]"},
       {"compare", "", "sources: also validate the other methods, and leave each domain out"},
       {"out", "MODEL", "write it here instead"},
       {"built-in", "", "make the model that is compiled into trawl, from these folders alone"},
       json_option()},
      {"forms my-labels", "sources my-labels --pack recipes.yaml --compare", "topics headlines.csv --out news.topics"},
      run};
}

}  // namespace trawl
