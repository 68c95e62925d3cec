#pragma once

#include "classify/sources/classifier.h"

namespace trawl {

/// How often an interface of the first domain was called the second. "" is none.
using Confusion = std::map<std::pair<std::string, std::string>, int>;

/// The share of the domains' interfaces that were called right, and of the others that were called none.
double accuracy_of(const Confusion& confusion);
double share_of_none(const Confusion& confusion);

/// Of the scored samples, each judged by a model that has not seen its site.
struct Validation {
  Confusion blended, text_alone, packs_alone;
};

Validation cross_validate(std::span<const LabelledInterface> samples, Method method);

/// For each domain, the share of its scored interfaces that get none from a model with neither them nor their pack.
std::map<std::string, double> leave_domains_out(std::span<const LabelledInterface> samples, Method method);

/// Gives a `Classifier`'s bytes.
std::string train_classifier(std::span<const LabelledInterface> samples, Method method, bool is_built_in);

/// Adds `added`. Each replaces a user's own sample of its site that has the same text.
void relabel(std::vector<LabelledInterface>& samples, std::vector<LabelledInterface> added);

}  // namespace trawl
