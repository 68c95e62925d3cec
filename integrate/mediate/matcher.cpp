#include "integrate/mediate/matcher.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

// The weights of the evidence that an attribute is a field. They are set by hand.
constexpr double by_label = 3;
constexpr double by_name = 1.6;
constexpr double by_hint = 0.8;
constexpr double by_options = 2;
constexpr double by_type = 1;
constexpr double is_concealed = -0.5;
constexpr double least_evidence = 1;
constexpr double impossible = -100;

/// From 0 to 1: how much of `said` the field's phrases cover, with a bonus for opening it.
double coverage(const Phrases& labels, const std::vector<std::string>& said) {
  const auto matches = labels.find(said);
  if (matches.empty()) return 0;
  double covered = 0;
  for (const auto& match : matches) covered += static_cast<double>(match.length);
  return (matches.front().start == 0 ? 0.35 : 0.1) + 0.65 * covered / static_cast<double>(said.size());
}

/// `ctl00$hdnFromCode` says "from".
std::vector<std::string> telling_terms(std::string_view control_name) {
  auto said = terms(split_identifier(control_name.substr(control_name.find_last_of("$.") + 1)));
  std::erase_if(said, [](const std::string& term) {
    return is_digit(term.front()) || !lexicon("name_noise").find({&term, 1}).empty();
  });
  return said;
}

/// Whether the options name the field themselves: "1 adult", "2 adults".
bool options_name(const Phrases& labels, const std::vector<Control::Option>& options) {
  return options.size() > 1 && labels.occur_in(options.back().text) &&
         labels.occur_in(options[options.size() - 2].text);
}

double share_listed(const ValueList& list, const std::vector<Control::Option>& options) {
  const auto sample = std::span(options).first(std::min<std::size_t>(options.size(), 40));
  const auto listed = std::count_if(sample.begin(), sample.end(),
                                    [&](auto& option) { return !list.resolve_listed(option.text).empty(); });
  return static_cast<double>(listed) / static_cast<double>(sample.size());
}

double type_evidence(const Attribute& attribute, const Field& field) {
  const auto& options = attribute.main().options;
  const bool is_numeric = field.type == FieldType::number || field.type == FieldType::money;
  switch (attribute.type) {
    case ValueType::date: return field.type == FieldType::date ? by_type : impossible;
    case ValueType::time: return field.type == FieldType::time ? by_type / 2 : impossible;
    case ValueType::number:
    case ValueType::range: return is_numeric ? by_type / 4 : impossible;
    case ValueType::text: return 0;
    case ValueType::boolean:
      return field.list && field.list->resolve_listed(options.front().text).size() == 1 &&
                     field.list->count_other_words(options.front().text) <= 1
                 ? by_type
                 : impossible;
    case ValueType::choice: break;
  }
  if (!field.list) return field.type == FieldType::code || field.type == FieldType::date ? impossible : 0;
  const double share = share_listed(*field.list, options);
  return share == 0 ? -by_type : by_options * share;
}

}  // namespace

AttributeMatcher::AttributeMatcher(const Pack& pack) : pack_(pack) {
  for (const auto& field : pack.fields) labels_.emplace_back(field.labels);
}

std::vector<const Field*> AttributeMatcher::fields_named(std::string_view control_name) const {
  const auto said = telling_terms(control_name);
  std::vector<const Field*> fields;
  for (std::size_t field = 0; field < labels_.size(); ++field) {
    if (coverage(labels_[field], said) > 0.99) fields.push_back(&pack_.fields[field]);
  }
  return fields;
}

std::vector<Mapping> AttributeMatcher::match(const Schema& schema) const {
  std::vector<Mapping> candidates;
  for (std::size_t index = 0; index < schema.attributes.size(); ++index) {
    const auto& attribute = schema.attributes[index];
    if (attribute.use != Use::condition) continue;
    const auto label =
        terms(attribute.type == ValueType::boolean && !attribute.main().label.empty() ? attribute.main().label
                                                                                      : attribute.label);
    const auto name = telling_terms(attribute.main().key);
    const auto hint = terms(attribute.main().hint);
    for (std::size_t field = 0; field < labels_.size(); ++field) {
      const double evidence =
          is_concealed * attribute.is_concealed + type_evidence(attribute, pack_.fields[field]) +
          by_label * coverage(labels_[field], label) + by_name * coverage(labels_[field], name) +
          by_hint * coverage(labels_[field], hint) +
          by_options * (!pack_.fields[field].list && options_name(labels_[field], attribute.main().options));
      if (evidence >= least_evidence) {
        candidates.push_back({index, pack_.fields[field].name, 1 - std::exp(-evidence / 2)});
      }
    }
  }
  std::stable_sort(candidates.begin(), candidates.end(), [](auto& a, auto& b) { return a.confidence > b.confidence; });

  std::vector<Mapping> mappings;
  std::set<std::size_t> attributes;
  std::set<std::string> fields;
  for (auto& candidate : candidates) {
    if (attributes.contains(candidate.attribute) || !fields.insert(candidate.field).second) continue;
    attributes.insert(candidate.attribute);
    mappings.push_back(std::move(candidate));
  }
  std::sort(mappings.begin(), mappings.end(), [](auto& a, auto& b) { return a.attribute < b.attribute; });
  return mappings;
}

}  // namespace trawl
