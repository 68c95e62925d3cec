#pragma once

#include "classify/sources/classifier.h"

namespace trawl {

/// Tells one domain's interfaces from all else, so that a new pack changes no other's scores. Safe from any thread;
/// `pack` must outlive it.
class DomainModel {
 public:
  /// From this score up, an interface is of the domain.
  static constexpr double threshold = 0.5;
  /// From this `topic` up, a page is about it.
  static constexpr double clear_topic = 0.27;

  explicit DomainModel(const Pack& pack, Classifier classifier = {})
      : lens_(pack), classifier_(std::move(classifier)) {}

  const std::string& name() const { return lens_.pack().name; }

  /// The probability that the interface is of the domain, from its fit to the pack, its text and what its page is
  /// about. `site_topic` is as `topic` gives it, and counts where the page's headline says nothing.
  double score(const Document& page, const Form& form, const Schema& schema, double site_topic = 0) const {
    return score(page, form, schema, text_of(page, form, schema), site_topic);
  }
  double score(const Document& page, const Form& form, const Schema& schema, const InterfaceText& text,
               double site_topic) const;

  double topic(std::span<const std::string> headline, std::span<const std::string> body) const {
    return lens_.topic(headline, body);
  }

 private:
  double context_of(const Document& page, const Form& form, double site_topic) const;
  double score_one_box(const Document& page, const Schema& schema, const InterfaceText& text, const PackFit& fit) const;

  PackLens lens_;
  Classifier classifier_;
};

struct Classification {
  std::string domain;  ///< "" if no model reaches the threshold.
  double score = 0;
};

Classification best_domain(std::span<const DomainModel> models, const Document& page, const Form& form,
                           const Schema& schema);

}  // namespace trawl
