#pragma once

#include "core/domain/pack.h"
#include "extract/schema/schema.h"

namespace trawl {

/// A vector space model of one domain, made from its pack alone, so that a new pack changes no other's scores.
///
/// An interface is a vector with a dimension for each field that its attributes' words name, one for the domain's
/// keywords, one for the words of neighbouring domains and one for all other attributes. Safe from any thread.
class DomainModel {
 public:
  /// From this score up, an interface is of the domain.
  static constexpr double threshold = 0.27;

  explicit DomainModel(const Pack& pack);

  const std::string& name() const { return name_; }

  /// The cosine of the interface's vector and the domain's. What its page is about adds to the keyword dimensions, and
  /// so does `site_topic`, which is as `topic` gives it, where the headline says nothing.
  ///
  /// It is 0 for a form that names fewer than two fields, or lacks one that the pack requires. The exception is a
  /// one-box search whose own words and whose page both speak for the domain, if the pack allows that.
  double score(const Document& page, const Form& form, const Schema& schema, double site_topic = 0) const;

  /// Up to 1 for a page about the domain, and down to -1 for one about its neighbours. Both arguments are `terms`.
  double topic(std::span<const std::string> headline, std::span<const std::string> body) const;

 private:
  double score_one_box(const Document& page, const Form& form, const Schema& schema) const;

  std::string name_;
  std::vector<FieldType> types_;
  std::vector<std::size_t> required_;
  bool takes_one_box_;
  Phrases labels_;
  Phrases topics_;  // Keywords and unlike words together, so that "flight status" is not also "flight".
};

struct Classification {
  std::string domain;  ///< "" if no model reaches the threshold.
  double score = 0;
};

Classification best_domain(std::span<const DomainModel> models, const Document& page, const Form& form,
                           const Schema& schema);

}  // namespace trawl
