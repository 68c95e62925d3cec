#include "classify/sources/domain_model.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/learn/calibration.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::size_t longest_text = 2000;

}  // namespace

double DomainModel::context_of(const Document& page, const Form& form, double site_topic) const {
  // A headline that is about one or the other overrules the rest, where a menu names every trade of the site.
  if (const double context = topic(terms(headline_of(page)), {}); context != 0) return context;
  const auto extent = extent_of(page, form);
  const auto around = visible_text(page, 0, extent.first).substr(0, longest_text) + " | " +
                      visible_text(page, extent.end, std::min(page.size(), extent.end + 2000)).substr(0, longest_text);
  return (topic({}, terms(around)) + 2 * site_topic) / (site_topic == 0 ? 1 : 3);
}

double DomainModel::score(const Document& page, const Form& form, const Schema& schema, const InterfaceText& text,
                          double site_topic) const {
  const auto fit = lens_.fit(schema, text);
  const auto margin = fit.is_possible ? classifier_.margin(name(), text) : std::nullopt;
  const auto with = [&](double context) { return logistic(classifier_.blend().log_odds(fit, margin, context)); };
  if (!schema.is_one_box()) {
    if (const auto label = classifier_.own_label(text)) return *label == name() ? 1 : 0;
    if (with(1) < threshold) return with(0);
    // A page that says what it is about, and nothing of the domain, is likelier of another that has no pack.
    constexpr double silence = -2;
    const double context = context_of(page, form, site_topic);
    const bool is_silent = context == 0 && fit.keywords == 0 && words(headline_of(page)).size() > 2;
    return logistic(classifier_.blend().log_odds(fit, margin, context) + (is_silent ? silence : 0));
  }
  if (!lens_.pack().takes_one_box) return 0;
  // A box with a choice beside it may say enough by itself: "title, author or ISBN".
  const bool has_choice = std::any_of(schema.attributes.begin(), schema.attributes.end(), [](auto& own) {
    return own.type == ValueType::choice || own.controls.size() > 1;
  });
  const double own = has_choice && with(0) >= threshold ? with(std::min(context_of(page, form, site_topic), 0.0)) : 0;
  return std::max(own, score_one_box(page, schema, text, fit));
}

/// The page has to be about the domain. If the box's own words do not speak for it too, then beyond doubt.
double DomainModel::score_one_box(const Document& page, const Schema& schema, const InterfaceText& text,
                                  const PackFit& fit) const {
  constexpr double beyond_doubt = 0.66;
  const auto headline = terms(headline_of(page));
  const double about = topic(headline, {});
  const bool names_domain = fit.keywords > fit.unlike || lens_.own_fields_in(text.running) >= 2;
  if (about < (names_domain ? clear_topic : beyond_doubt)) return 0;
  // `s` is the name of WordPress's box.
  const bool searches_prose = !lexicon("prose").find(text.running).empty() ||
                              !lexicon("prose_site").find(headline).empty() ||
                              schema.attributes.front().main().name == "s";
  if (searches_prose ||
      (!names_domain && topic({}, terms(visible_text(page, 0).substr(0, 2 * longest_text))) < beyond_doubt)) {
    return 0;
  }
  return threshold + (1 - threshold) * about * (names_domain ? 1 : 0.5);
}

Classification best_domain(std::span<const DomainModel> models, const Document& page, const Form& form,
                           const Schema& schema) {
  const auto text = text_of(page, form, schema);
  Classification best;
  for (const auto& model : models) {
    const double score = model.score(page, form, schema, text, 0);
    if (score > best.score) best = {score >= DomainModel::threshold ? model.name() : "", score};
  }
  return best;
}

}  // namespace trawl
