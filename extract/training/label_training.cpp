#include "extract/training/label_training.h"

#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/html/parser.h"
#include "core/learn/linear_model.h"
#include "core/learn/logistic.h"
#include "core/text/ascii.h"
#include "core/text/lines.h"
#include "core/text/words.h"
#include "extract/schema/label_candidates.h"
#include "extract/schema/schema.h"

namespace trawl {
namespace {

using Json = nlohmann::json;
using Names = std::set<std::string>;

constexpr std::uint64_t folds = 5;

struct LabelledPage {
  Document page;
  Json gold;
  std::uint64_t fold = 0;
  std::deque<FeatureVector> features;
  std::vector<WeightedSample> samples;
};

/// The F1 of their words.
double likeness(std::string_view a, std::string_view b) {
  auto first = words(a);
  auto second = words(b);
  std::sort(first.begin(), first.end());
  std::sort(second.begin(), second.end());
  std::vector<std::string> both;
  std::set_intersection(first.begin(), first.end(), second.begin(), second.end(), std::back_inserter(both));
  return both.empty() ? 0 : 2.0 * static_cast<double>(both.size()) / static_cast<double>(first.size() + second.size());
}

bool are_alike(std::string_view a, std::string_view b) { return likeness(a, b) >= 0.8; }

/// "" for a control that has none, and nothing if that is not known.
std::optional<std::string> label_of(const LabelledPage& labelled, const Form& form, const Captions& captions,
                                    const FormControl& control) {
  const auto& gold = labelled.gold;
  if (gold.contains("labels")) {
    return gold["labels"].contains(control.name) ? std::optional(gold["labels"][control.name]) : std::nullopt;
  }
  for (const auto& attribute : gold.at("attributes")) {
    const auto& names = attribute.at("controls");
    if (std::find(names.begin(), names.end(), Json(control.name)) == names.end()) continue;
    if (!is_checkable(control.type)) {
      const auto lead = std::find_if(form.controls.begin(), form.controls.end(),
                                     [&](auto& one) { return names.front() == Json(one.name); });
      if (lead == form.controls.end() || is_checkable(lead->type)) return "";
      return names.front() == Json(control.name) ? attribute.at("label").get<std::string>() : "";
    }
    // A choice's words follow it on its line.
    const auto after = captions.free_after(control.node);
    return after && captions.breaks_between(control.node, captions.node(after->first)) == 0 ? captions.text(*after)
                                                                                            : "";
  }
  return std::nullopt;
}

/// Real pages' labels are known only for controls that have one. So each form is also seen with those labels cut out,
/// to learn what is left beside a control that has none.
void add_samples(LabelledPage& labelled, const Form& form) {
  const bool is_real = labelled.gold.contains("labels");
  const auto add = [&](FeatureVector features, bool is_label, double weight) {
    labelled.samples.push_back({&labelled.features.emplace_back(std::move(features)), is_label, weight});
  };
  const Captions captions(labelled.page, form);
  std::vector<Stretch> labels;
  std::vector<const FormControl*> controls;
  for (const auto& control : form.controls) {
    const auto label = control.is_fillable() ? label_of(labelled, form, captions, control) : std::nullopt;
    if (!label) continue;
    auto candidates = label_candidates(captions, control);
    const auto merit = [&](const LabelCandidate& one) {
      const auto stretch = captions.stretch(one.caption);
      return std::pair(likeness(*label, one.text), -std::abs(long{stretch.first} - long{control.node}));
    };
    const auto best =
        std::max_element(candidates.begin(), candidates.end(), [&](auto& a, auto& b) { return merit(a) < merit(b); });
    const bool is_found = best != candidates.end() && are_alike(*label, best->text);
    if (!is_found && !label->empty()) continue;
    const auto truth = is_found ? best->caption : Caption();
    if (is_found) labels.push_back(captions.stretch(truth));
    if (is_found) controls.push_back(&control);
    for (auto& [caption, text, features] : candidates) {
      const bool overlaps = caption.first < truth.end && truth.first < caption.end;
      add(std::move(features), overlaps && are_alike(*label, text), is_real ? 1 : 0.4);
    }
  }
  const Captions without_labels(labelled.page, form, labels);
  for (const auto* control : is_real ? controls : std::vector<const FormControl*>()) {
    for (auto& candidate : label_candidates(without_labels, *control)) add(std::move(candidate.features), false, 0.2);
  }
}

struct Tally {
  double labels = 0, right_labels = 0, groups = 0, right_groups = 0, attributes = 0, right_attributes = 0;

  void count(const LabelledPage& labelled, const LinearModel& model) {
    std::map<Names, Attribute> found;
    for (const auto& form : forms_of(labelled.page)) {
      for (auto& attribute : extract_schema(labelled.page, form, model).attributes) {
        Names names;
        for (const auto& control : attribute.controls) names.insert(control.name);
        names.erase("");
        if (!names.empty()) found[names] = std::move(attribute);
      }
    }
    if (labelled.gold.contains("labels")) {
      count_labels(labelled.gold, found);
      return;
    }
    attributes += static_cast<double>(found.size() + labelled.gold.at("attributes").size());
    for (const auto& wanted : labelled.gold.at("attributes")) {
      const auto own = found.find(wanted.at("controls").get<Names>());
      right_attributes += own != found.end() && are_alike(wanted.at("label").get<std::string>(), own->second.label);
    }
  }

  /// An author's label may name a whole group from its first control.
  void count_labels(const Json& gold, const std::map<Names, Attribute>& found) {
    std::map<std::string, bool> is_right;
    for (const auto& [names, attribute] : found) {
      for (const auto& control : attribute.controls) {
        const auto wanted = gold["labels"].value(control.name, "");
        is_right[control.name] = are_alike(wanted, control.label) ||
                                 ((names.size() > 1 || control.label.empty()) && are_alike(wanted, attribute.label));
      }
    }
    for (const auto& [name, label] : gold["labels"].items()) right_labels += is_right[name];
    labels += static_cast<double>(gold["labels"].size());
    for (const auto& group : gold.value("groups", Json::array())) {
      ++groups;
      right_groups += found.contains(group.get<Names>());
    }
  }
};

std::string fit(const std::deque<LabelledPage>& pages, std::uint64_t held_out) {
  std::vector<WeightedSample> samples;
  for (const auto& page : pages) {
    if (page.fold != held_out) samples.insert(samples.end(), page.samples.begin(), page.samples.end());
  }
  return LinearModel::serialize(label_features_version, {fit_logistic(std::move(samples))}, "");
}

}  // namespace

TrainedLabels train_labels(const std::vector<std::filesystem::path>& folders) {
  std::deque<LabelledPage> pages;
  for (const auto& folder : folders) {
    for_each_line(folder / "gold.jsonl", [&](std::string_view line) {
      auto gold = Json::parse(line);
      const auto fold = (stable_hash(gold.at("site").get<std::string>()) >> 16) % folds;
      auto& labelled = pages.emplace_back(
          LabelledPage{parse_html(read_file(folder / "pages" / gold.at("page").get<std::string>())), gold, fold});
      for (const auto& form : forms_of(labelled.page)) add_samples(labelled, form);
    });
  }
  Tally tally;
  for (std::uint64_t fold = 0; fold < folds; ++fold) {
    const auto bytes = fit(pages, fold);
    for (const auto& page : pages) {
      if (page.fold == fold) tally.count(page, LinearModel(bytes));
    }
  }
  return {fit(pages, folds), tally.right_labels / tally.labels, tally.right_groups / tally.groups,
          2 * tally.right_attributes / tally.attributes};
}

}  // namespace trawl
