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
    : name_(pack.name), takes_one_box_(pack.takes_one_box), labels_(pack.field_labels()) {
  for (const auto& field : pack.fields) {
    if (std::count(pack.required.begin(), pack.required.end(), field.name) > 0) required_.push_back(types_.size());
    types_.push_back(field.type);
  }
  for (const auto& phrase : pack.keywords) topics_.add(phrase, is_keyword);
  for (const auto& phrase : pack.unlike) topics_.add(phrase, is_unlike);
}

double DomainModel::score(const Document& page, const Form& form, const Schema& schema, double site_topic) const {
  std::set<std::size_t> named;
  double others = 0;
  // "Departure" is a place only where something else is the date.
  bool is_doubtful = false;
  const auto is_of_date = [&](const Phrases::Match& match) { return types_[match.id] == FieldType::date; };
  for (const auto& attribute : schema.attributes) {
    // A label counts if the field's phrase is a good part of it; "to" in a sentence names nothing.
    const auto names_field = [&](const std::string& text) {
      const auto said = terms(text);
      const auto matches = labels_.find(said);
      return std::any_of(matches.begin(), matches.end(), [&](const Phrases::Match& match) {
        const bool fits = attribute.type != ValueType::date || types_[match.id] == FieldType::date;
        if (!fits || (match.start > 0 && match.length * 2 < said.size()) || !named.insert(match.id).second) {
          return false;
        }
        is_doubtful |= types_[match.id] != FieldType::date && std::any_of(matches.begin(), matches.end(), is_of_date);
        return true;
      });
    };
    bool names_any = names_field(attribute.label);
    // Two boxes under one caption may be two fields.
    for (const auto& control : attribute.controls) {
      if (!names_any || (control.role == Role::part && is_text_box(control.type))) {
        names_any |= names_field(control.hint) || names_field(split_identifier(control.key));
      }
    }
    others += !names_any;
  }
  if (named.size() < 2) return takes_one_box_ && schema.is_one_box() ? score_one_box(page, form, schema) : 0;

  if (!std::includes(named.begin(), named.end(), required_.begin(), required_.end())) return 0;
  if (is_doubtful && std::none_of(named.begin(), named.end(), [&](std::size_t id) { return is_of_date({id}); })) {
    return 0;
  }

  const auto own = topics_.find(form_terms(page, form));
  const auto extent = extent_of(page, form);
  const auto around = visible_text(page, 0, extent.first).substr(0, longest_text) + " | " +
                      visible_text(page, extent.end, std::min(page.size(), extent.end + 2000)).substr(0, longest_text);
  const auto headline = terms(headline_of(page));
  // A headline that is about one or the other overrules the rest, where a menu names every trade of the site.
  double context = topic(headline, {});
  if (context == 0) context = (topic({}, terms(around)) + 2 * site_topic) / (site_topic == 0 ? 1 : 3);
  const double keywords = std::log2(1 + count_of(own, is_keyword)) + std::max(context, 0.0);
  const double unlike = std::log2(1 + count_of(own, is_unlike)) + (context < 0 ? 0.6 - context : 0);
  const auto fields = static_cast<double>(named.size());
  const double product = fields + keyword_weight * keywords + unlike_weight * unlike;
  const double length = std::sqrt(fields + keywords * keywords + unlike * unlike + others);
  const double domain_length =
      std::sqrt(static_cast<double>(types_.size()) + keyword_weight * keyword_weight + unlike_weight * unlike_weight);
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
  const double all = weight(is_keyword) + weight(is_unlike) + doubt;
  // An agency lists the domain among its other trades.
  const bool is_led_by_keyword = !in_headline.empty() && in_headline.front().id == is_keyword;
  return is_led_by_keyword || weight(is_keyword) * 2.5 >= weight(is_unlike) ? weight(is_keyword) / all
                                                                            : -weight(is_unlike) / all;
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
