#include "classify/sources/pack_fit.h"

#include <algorithm>
#include <cmath>

#include "core/domain/lexicon.h"
#include "core/domain/list_file.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::size_t is_keyword = 0, is_unlike = 1;

float count_of(const std::vector<Phrases::Match>& matches, std::size_t id) {
  return static_cast<float>(std::count_if(matches.begin(), matches.end(), [&](auto& match) { return match.id == id; }));
}

/// "Title" and "Return date" stand on the forms of many domains.
bool is_telling(const Attribute& attribute) {
  const auto said = telling_terms(
      attribute.label.empty() ? attribute.main().hint + ' ' + wording_of_name(attribute.main().key) : attribute.label);
  std::size_t plain = 0;
  for (const auto& match : lexicon("plain_label").find(said)) plain += match.length;
  return plain < said.size();
}

bool lists_values(const Field& field, const Attribute& attribute) {
  const auto is_list = [&](const char* name) { return field.list == shared_list(name); };
  if (!field.list || is_list("cities") || is_list("states") || is_list("countries") || is_list("conditions")) {
    return false;
  }
  const auto options = real_options(attribute.main());
  const auto sample = std::span(options).first(std::min<std::size_t>(options.size(), 30));
  const auto listed = std::count_if(sample.begin(), sample.end(),
                                    [&](auto* option) { return !field.list->resolve_listed(option->text).empty(); });
  return listed >= 2 && 3 * listed >= std::ssize(sample);
}

}  // namespace

PackLens::PackLens(const Pack& pack) : matcher_(pack), labels_(pack.field_labels()) {
  for (const auto& phrase : pack.keywords) topics_.add(phrase, is_keyword);
  for (const auto& phrase : pack.unlike) topics_.add(phrase, is_unlike);
}

PackFit PackLens::fit(const Schema& schema, const InterfaceText& text) const {
  double own = 0;
  double plain = 0;
  double common = 0;
  double listed = 0;
  std::set<std::string> named;
  std::set<std::size_t> explained;
  for (const auto& mapping : matcher_.match(schema)) {
    explained.insert(mapping.attribute);
    if (!named.insert(mapping.field).second || mapping.field == keyword_field) continue;
    const Field& field = *pack().field(mapping.field);
    const auto& attribute = schema.attributes[mapping.attribute];
    // A guess from a type or from half a label says little.
    (field.is_common                           ? common
     : mapping.choice || is_telling(attribute) ? own
                                               : plain) += std::min(1.0, std::pow(mapping.confidence / 0.75, 3));
    listed += lists_values(field, attribute);
  }
  double conditions = 0;
  bool is_personal = text.counts.contains("#personal");
  for (const auto& attribute : schema.attributes) {
    conditions += attribute.use == Use::condition;
    is_personal = is_personal || lexicon("contact_field").occur_in(attribute.label);
  }
  const auto topics = topics_.find(text.running);
  PackFit fit{.keywords = count_of(topics, is_keyword), .unlike = count_of(topics, is_unlike)};
  const double has_required = pack().required.empty() ? 0 : 1;
  const double measures[] = {std::log2(1 + own),
                             std::log2(1 + plain),
                             std::log2(1 + common),
                             std::log2(1 + listed),
                             std::min(fit.keywords, 1.0F),
                             has_required,
                             std::min(own + listed + fit.keywords + has_required, 1.0),
                             1 - static_cast<double>(explained.size()) / std::max(conditions, 1.0),
                             is_personal ? 1.0 : 0.0};
  std::copy(std::begin(measures), std::end(measures), fit.evidence.begin());
  fit.is_possible =
      own + plain + common + fit.keywords > 0 &&
      std::all_of(pack().required.begin(), pack().required.end(), [&](auto& name) { return named.contains(name); });
  return fit;
}

double PackLens::topic(std::span<const std::string> headline, std::span<const std::string> body) const {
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

std::size_t PackLens::own_fields_in(std::span<const std::string> said) const {
  std::set<std::size_t> fields;
  for (const auto& match : labels_.find(said)) {
    const auto phrase = said.subspan(match.start, match.length);
    if (!pack().fields[match.id].is_common && lexicon("label_filler").find(phrase).size() < phrase.size()) {
      fields.insert(match.id);
    }
  }
  return fields.size();
}

}  // namespace trawl
