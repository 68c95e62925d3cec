#include "classify/sources/domain_model.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/text/words.h"

namespace trawl {
namespace {

// The domain's own vector: 1 for each field, and these.
constexpr double keyword_weight = 2.5;
constexpr double unlike_weight = -3.5;

constexpr std::size_t is_keyword = 0, is_unlike = 1;
constexpr std::size_t longest_text = 2000;

/// The words of a form as a whole: its text, its buttons, and the head of each list of options.
std::vector<std::string> form_terms(const Document& page, const Form& form) {
  const auto extent = extent_of(page, form);
  auto text = written_text(page, extent.first, extent.end).substr(0, longest_text);
  text.append(" | ").append(split_identifier(page.attribute(form.node, "id")));
  for (const auto& control : form.controls) {
    if (is_button(control.type)) text += " | " + control.value;
    text.append(" | ").append(page.attribute(control.node, "placeholder"));
    for (const auto& option : std::span(control.options).first(std::min<std::size_t>(control.options.size(), 2))) {
      text += " | " + option.text;
    }
  }
  return terms(text);
}

double count_of(const std::vector<Phrases::Match>& matches, std::size_t id) {
  return static_cast<double>(
      std::count_if(matches.begin(), matches.end(), [&](auto& match) { return match.id == id; }));
}

}  // namespace

DomainModel::DomainModel(const Pack& pack)
    : name_(pack.name), fields_(pack.fields.size()), takes_one_box_(pack.takes_one_box), labels_(pack.field_labels()) {
  for (const auto& phrase : pack.keywords) topics_.add(phrase, is_keyword);
  for (const auto& phrase : pack.unlike) topics_.add(phrase, is_unlike);
}

double DomainModel::score(const Document& page, const Form& form, const Schema& schema) const {
  std::set<std::size_t> named;
  double others = 0;
  for (const auto& attribute : schema.attributes) {
    // A label counts if the field's phrase is a good part of it; "to" in a sentence names nothing.
    const auto names_field = [&](const std::string& text) {
      const auto said = terms(text);
      const auto matches = labels_.find(said);
      return std::any_of(matches.begin(), matches.end(), [&](const Phrases::Match& match) {
        return (match.start == 0 || match.length * 2 >= said.size()) && named.insert(match.id).second;
      });
    };
    others += !names_field(attribute.label) && !names_field(split_identifier(attribute.main().key));
  }
  if (named.size() < 2) return takes_one_box_ && schema.is_one_box() ? score_one_box(page, form, schema) : 0;

  const auto own = topics_.find(form_terms(page, form));
  const auto headline = topics_.find(terms(headline_of(page)));
  const auto frequency = [&](std::size_t id) {
    const auto damped = [&](const std::vector<Phrases::Match>& matches) {
      return std::log2(1 + count_of(matches, id));
    };
    return damped(own) + damped(headline) / 2;
  };
  const double keywords = frequency(is_keyword);
  const double unlike = frequency(is_unlike);
  const auto fields = static_cast<double>(named.size());
  const double product = fields + keyword_weight * keywords + unlike_weight * unlike;
  const double length = std::sqrt(fields + keywords * keywords + unlike * unlike + others);
  const double domain_length =
      std::sqrt(static_cast<double>(fields_) + keyword_weight * keyword_weight + unlike_weight * unlike_weight);
  return std::max(product / (length * domain_length), 0.0);
}

double DomainModel::topic(std::span<const std::string> headline, std::span<const std::string> body) const {
  constexpr double headline_weight = 3;
  constexpr double doubt = 3;
  const auto in_headline = topics_.find(headline);
  const auto in_body = topics_.find(body);
  const auto weight = [&](std::size_t id) {
    return headline_weight * count_of(in_headline, id) + count_of(in_body, id);
  };
  return weight(is_keyword) / (weight(is_keyword) + weight(is_unlike) + doubt);
}

double DomainModel::score_one_box(const Document& page, const Form& form, const Schema& schema) const {
  const auto said = form_terms(page, form);
  const auto headline = terms(headline_of(page));
  const auto own = topics_.find(said);
  const bool names_domain = count_of(own, is_keyword) > count_of(own, is_unlike) || labels_.find(said).size() >= 2;
  // `s` is the name of WordPress's box.
  const bool searches_prose = !lexicon("prose").find(said).empty() || !lexicon("prose_site").find(headline).empty() ||
                              schema.attributes.front().main().name == "s";
  const double score = topic(headline, {});
  return names_domain && !searches_prose && score >= threshold ? score : 0;
}

Classification best_domain(std::span<const DomainModel> models, const Document& page, const Form& form,
                           const Schema& schema) {
  Classification best;
  for (const auto& model : models) {
    const double score = model.score(page, form, schema);
    if (score > best.score) best = {score >= DomainModel::threshold ? model.name() : "", score};
  }
  return best;
}

}  // namespace trawl
