#pragma once

#include <memory>

#include "classify/sources/blend.h"
#include "classify/sources/labelled_interfaces.h"
#include "classify/sources/text_learner.h"
#include "core/learn/linear_model.h"

namespace trawl {

/// How many interfaces of a domain were learned from, in English and in Chinese.
using SampleCounts = std::map<std::string, std::array<int, 2>>;
SampleCounts count_samples(std::span<const LabelledInterface* const> samples);
std::vector<std::string> domains_of(const SampleCounts& counts);
/// With fewer than a handful in its language, an interface's text is not asked.
bool knows_text(const SampleCounts& counts, const std::string& domain, bool is_chinese);

/// What was learned from labelled interfaces. Safe from any thread.
///
/// Its file is a `LinearModel` of the terms' weights and each domain's plane. The appendix is a line of JSON with the
/// method, the domains and the blend, and then the samples in CBOR, from which it can be trained further.
class Classifier {
 public:
  /// The one that is compiled in.
  Classifier();
  /// Throws if `bytes` are no classifier.
  explicit Classifier(std::string bytes);

  /// Only samples that have their `terms` are kept: a user's model holds their own, and stands on the built-in ones.
  static std::string serialize(std::span<const LabelledInterface> samples, bool is_built_in, Method method,
                               const TextLearner& learner, const Blend& blend);

  /// Nothing if it has not learned the domain in the text's language.
  std::optional<double> margin(const std::string& domain, const InterfaceText& text) const;
  const Blend& blend() const;
  /// The domain, or "" for none, that the user gave a form with this very text.
  std::optional<std::string> own_label(const InterfaceText& text) const;

  /// The IDF or IWF of a term, as a share of the greatest.
  double rarity(std::string_view term) const;

  /// All that it was trained on.
  std::vector<LabelledInterface> samples() const;
  Method method() const;
  std::uint64_t digest() const;

 private:
  struct Parts;
  static std::shared_ptr<const Parts> read(std::string own_bytes, std::string_view built_in);

  std::shared_ptr<const Parts> parts_;
};

/// Throws an `Error` that names the file.
Classifier load_classifier(const std::string& path);

}  // namespace trawl
