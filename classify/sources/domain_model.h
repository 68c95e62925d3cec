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

  /// The cosine of the interface's vector and the domain's. The page's headline adds to the keyword dimensions, but
  /// cannot make up for a form that names fewer than two fields: that scores 0. The exception is a one-box search
  /// whose own words and whose page both speak for the domain, if the pack allows that.
  double score(const Document& page, const Form& form, const Schema& schema) const;

  /// From 0 to 1, how much a page is about the domain and not its neighbours. Both arguments are `terms`.
  double topic(std::span<const std::string> headline, std::span<const std::string> body) const;

 private:
  double score_one_box(const Document& page, const Form& form, const Schema& schema) const;

  std::string name_;
  std::size_t fields_;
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
