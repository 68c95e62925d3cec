#include "classify/forms/training.h"

#include <nlohmann/json.hpp>
#include <set>

#include "classify/forms/form_features.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/html/parser.h"
#include "core/learn/svm.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr double cost = 1;
constexpr std::uint64_t folds = 5;

enum class Set : std::uint8_t { labelled, searches, others };

struct Corpus {
  std::vector<Sample> samples;
  std::vector<Set> sets;
  std::vector<std::string> sites;
};

void read_line(const std::filesystem::path& folder, const nlohmann::json& line, Set set, Corpus& corpus) {
  const auto page = parse_html(read_file(folder / "pages" / line.at("page").get<std::string>()));
  const auto forms = forms_of(page);
  const auto add = [&](const Form& form, FormKind kind) {
    corpus.samples.push_back({form_features(page, form), static_cast<std::size_t>(kind), set == Set::others});
    corpus.sets.push_back(set);
    corpus.sites.push_back(line.at("site"));
  };
  if (set != Set::labelled) {
    for (const auto& form : forms) add(form, FormKind::search);
    return;
  }
  for (const auto& label : line.at("forms")) {
    const auto index = label.at("form").get<std::size_t>();
    const auto kind = form_kind_names.find(label.at("kind").get<std::string>());
    if (!kind) throw Error("the kind has to be one of {}", join(form_kind_names.spellings, ", "));
    if (index >= forms.size()) throw Error("the page has no form {}", index);
    add(forms[index], *kind);
  }
}

void read_folder(const std::filesystem::path& folder, Set set, Corpus& corpus) {
  const auto path = folder / "gold.jsonl";
  const auto text = decode_text_file(read_file(path));
  std::string_view rest = text;
  for (int number = 1; !rest.empty(); ++number) {
    const auto [line, later] = cut(rest, '\n');
    rest = later;
    try {
      if (!trim(line).empty()) read_line(folder, nlohmann::json::parse(line), set, corpus);
    } catch (const std::exception& error) {
      throw Error("{}:{}: {}", path.string(), number, error.what());
    }
  }
}

struct Share {
  double right = 0, all = 0;
  void count(bool is_right) {
    right += is_right;
    ++all;
  }
  double value() const { return all > 0 ? right / all : 0; }
};

void cross_validate(const Corpus& corpus, const SvmTrainer& trainer, TrainedJudge& result) {
  const auto fold_of = [&](std::size_t index) { return (stable_hash(corpus.sites[index]) >> 16) % folds; };
  Share kinds, precision, recall, searches, others;
  for (std::uint64_t fold = 0; fold < folds; ++fold) {
    const auto bytes = LinearModel::serialize(form_features_version,
                                              trainer.train([&](std::size_t index) { return fold_of(index) != fold; }));
    const LinearModel model(bytes, form_features_version);
    for (std::size_t index = 0; index < corpus.samples.size(); ++index) {
      if (fold_of(index) != fold) continue;
      const auto verdict = judge_features(model, corpus.samples[index].features);
      const auto truth = static_cast<FormKind>(corpus.samples[index].label);
      if (corpus.sets[index] == Set::searches) searches.count(verdict.is_search());
      if (corpus.sets[index] == Set::others) others.count(!verdict.is_search());
      if (corpus.sets[index] != Set::labelled) continue;
      kinds.count(verdict.kind == truth);
      if (verdict.is_search()) precision.count(truth == FormKind::search);
      if (truth == FormKind::search) recall.count(verdict.is_search());
    }
  }
  result.search_f1 = Share{2 * recall.right, precision.all + recall.all}.value();
  result.kind_accuracy = kinds.value();
  if (searches.all > 0 && others.all > 0) result.search_or_not = (searches.value() + others.value()) / 2;
}

}  // namespace

TrainedJudge train_judge(const TrainingFolders& folders) {
  Corpus corpus;
  for (const auto& folder : folders.labelled) read_folder(folder, Set::labelled, corpus);
  for (const auto& folder : folders.searches) read_folder(folder, Set::searches, corpus);
  for (const auto& folder : folders.others) read_folder(folder, Set::others, corpus);
  if (corpus.samples.empty()) throw Error("those folders hold no labelled form");

  const SvmTrainer trainer(corpus.samples, form_kind_names.spellings.size(), cost);
  TrainedJudge result{LinearModel::serialize(form_features_version, trainer.train([](std::size_t) { return true; })),
                      corpus.samples.size(), std::set(corpus.sites.begin(), corpus.sites.end()).size()};
  cross_validate(corpus, trainer, result);
  return result;
}

}  // namespace trawl
