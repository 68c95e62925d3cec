#include "app/cli/train_sources.h"

#include <cmath>

#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/table.h"
#include "app/lines/json_line.h"
#include "classify/sources/training.h"
#include "core/base/files.h"
#include "core/domain/pack_file.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

std::string shown(double share) { return std::isnan(share) ? "" : fmt::format("{:.3f}", share); }
std::string name_of(const std::string& domain) { return domain.empty() ? "none" : domain; }

std::vector<Pack> packs_for(const Arguments& arguments) {
  std::vector<Pack> packs;
  auto names = shipped_packs();
  for (const auto& own : arguments.texts("pack")) names.push_back(own);
  for (const auto& name : names) {
    auto pack = load_pack(name, PackDepth::without_patterns);
    std::erase_if(packs, [&](const Pack& other) { return other.name == pack.name; });
    packs.push_back(std::move(pack));
  }
  return packs;
}

void print_confusion(const Confusion& confusion, bool json) {
  std::set<std::string> truths;
  std::set<std::string> answers;
  for (const auto& [pair, count] : confusion) {
    truths.insert(pair.first);
    answers.insert(pair.second);
    if (json) {
      print(line({{"type", "confusion"},
                  {"domain", or_null(pair.first)},
                  {"called", or_null(pair.second)},
                  {"count", count}}));
    }
  }
  if (json) return;
  Row headings{"is \\ called"};
  for (const auto& answer : answers) headings.push_back(name_of(answer));
  std::vector<Row> rows;
  for (const auto& truth : truths) {
    auto& row = rows.emplace_back(Row{name_of(truth)});
    for (const auto& answer : answers) {
      row.push_back(confusion.contains({truth, answer}) ? std::to_string(confusion.at({truth, answer})) : "");
    }
  }
  print(format_table(headings, std::move(rows), 0) + '\n');
}

void print_figures(std::span<const LabelledInterface> samples, Method chosen, bool compares, bool json) {
  std::vector<Row> rows;
  const auto add = [&](const std::string& name, const Confusion& confusion) {
    rows.push_back({name, shown(accuracy_of(confusion)), shown(share_of_none(confusion))});
    if (json) {
      print(line({{"type", "figure"},
                  {"name", name},
                  {"accuracy", rounded(accuracy_of(confusion))},
                  {"none", rounded(share_of_none(confusion))}}));
    }
  };
  for (const Learner learner : {Learner::svm, Learner::neighbours, Learner::bayes}) {
    for (const Weighting weighting : {Weighting::tf_idf, Weighting::tf_iwf}) {
      const bool is_chosen = learner == chosen.learner && weighting == chosen.weighting;
      if (!is_chosen && !compares) continue;
      const auto name = fmt::format("{}, {}", learner_names[learner], weighting_names[weighting]);
      const auto validation = cross_validate(samples, {learner, weighting});
      if (is_chosen) print_confusion(validation.blended, json);
      add(name, validation.blended);
      add(name + ", text alone", validation.text_alone);
      if (is_chosen) add("packs alone", validation.packs_alone);
    }
  }
  if (!json) print(format_table({"method", "accuracy", "none for others"}, std::move(rows), 0));
  if (!compares) return;
  std::vector<Row> left_out;
  for (const auto& [domain, share] : leave_domains_out(samples, chosen)) {
    left_out.push_back({domain, shown(share)});
    if (json) print(line({{"type", "left_out"}, {"domain", domain}, {"none", rounded(share)}}));
  }
  if (!json) print('\n' + format_table({"domain left out", "gets none"}, std::move(left_out), 0));
}

}  // namespace

Exit train_sources(const Arguments& arguments) {
  const auto path = arguments.text("out").empty() ? classifier_path(arguments) : arguments.text("out");
  const bool is_built_in = arguments.flag("built-in");
  const auto lock = lock_folder_of(path);
  if (!is_built_in && std::filesystem::exists(path) && std::filesystem::file_size(path) > 0) load_classifier(path);
  const bool has_earlier = !is_built_in && std::filesystem::exists(classifier_path(arguments));
  const auto earlier = has_earlier ? load_classifier(classifier_path(arguments)) : std::optional<Classifier>();
  Method method = earlier ? earlier->method() : Method();
  if (!arguments.text("learner").empty()) method.learner = arguments.one_of("learner", learner_names);
  if (!arguments.text("weighting").empty()) method.weighting = arguments.one_of("weighting", weighting_names);

  const auto packs = packs_for(arguments);
  const std::vector<PackLens> lenses(packs.begin(), packs.end());
  std::vector<LabelledInterface> added;
  for (const auto& folder : std::span(arguments.operands).subspan(1)) {
    for (auto& sample : read_labelled_interfaces(folder, lenses)) added.push_back(std::move(sample));
  }
  const auto count = std::ssize(added);
  auto samples = is_built_in ? std::vector<LabelledInterface>() : earlier.value_or(Classifier()).samples();
  relabel(samples, std::move(added));
  write_file(path, train_classifier(samples, method, is_built_in));
  print_figures(samples, method, arguments.flag("compare"), arguments.flag("json"));
  tell(
      fmt::format("Wrote {}, trained on {}{}. The figures are cross-validated, grouped by site, and of the forms "
                  "without their pages.",
                  path, counted(count, "form"), is_built_in ? "" : " and on what the classifier already knew"));
  return Exit::done;
}

}  // namespace trawl
