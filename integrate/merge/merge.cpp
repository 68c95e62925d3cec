#include "integrate/merge/merge.h"

#include <algorithm>

#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

/// Orders by one field. Those without it come last.
class Order {
 public:
  Order(const Field& field, const std::string& currency) : field_(field), currency_(currency) {}

  bool operator()(const Fields& a, const Fields& b) const {
    const auto first = a.find(field_.name);
    const auto second = b.find(field_.name);
    if (first == a.end() || second == b.end()) return first != a.end();
    if (field_.type == FieldType::money && rank(a) != rank(b)) return rank(a) < rank(b);
    return compare(first->second, second->second) < 0;
  }

 private:
  std::pair<bool, std::string> rank(const Fields& fields) const {
    auto own = text_of(fields, currency_field);
    return {own != currency_, std::move(own)};
  }

  const Field& field_;
  const std::string& currency_;
};

Fields fuse(const std::vector<Observation>& offers, const Field* money) {
  Fields fused;
  std::map<std::pair<std::string, std::string>, int> votes;
  for (const auto& offer : offers) {
    for (const auto& [name, value] : offer.fields) {
      const int count = ++votes[{name, value.text}];
      const auto [leader, is_first] = fused.try_emplace(name, value);
      if (!is_first && count > votes[{name, leader->second.text}]) leader->second = value;
    }
  }
  for (const auto& name : {money ? money->name : "", currency_field, std::string("url")}) {
    fused.erase(name);
    if (const auto own = offers.front().fields.find(name); own != offers.front().fields.end()) fused.insert(*own);
  }
  return fused;
}

}  // namespace

std::string identity_of(const Pack& pack, const Observation& observation, const Fields& asked) {
  const auto& fields = observation.fields;
  std::vector<std::string> parts;
  for (const auto& names : {pack.key, pack.apart}) {
    for (const auto& name : names) {
      const Field& field = *pack.field(name);
      auto text = text_of(fields.contains(name) ? fields : asked, name);
      if (text.empty() && field.fallback) text = field.fallback->text;
      parts.push_back(field.list                      ? field.list->name_of(text)
                      : field.type == FieldType::text ? join(words(text), " ")
                                                      : text);
    }
  }
  // A code without its prefix, such as a bare flight number, may be anyone's.
  const auto is_whole = [&](const std::string& name) {
    const auto text = text_of(fields, name);
    return pack.field(name)->prefix.empty() ? !text.empty() : std::any_of(text.begin(), text.end(), is_letter);
  };
  if (!std::all_of(pack.key.begin(), pack.key.end(), is_whole)) {
    parts.push_back(fmt::format("source {}", observation.source));
    for (const auto& [name, value] : fields) parts.push_back(name == "url" ? "" : value.text);
  }
  return join(parts, "|");
}

std::string commonest_currency(const std::vector<Observation>& observations) {
  std::map<std::string, int> counts;
  for (const auto& observation : observations) ++counts[text_of(observation.fields, currency_field)];
  counts.erase("");
  const auto most =
      std::max_element(counts.begin(), counts.end(), [](auto& a, auto& b) { return a.second < b.second; });
  return most == counts.end() ? "" : most->first;
}

std::vector<MergedRecord> merge_observations(const Pack& pack, std::vector<Observation> observations,
                                             const std::string& currency) {
  std::vector<MergedRecord> records;
  for (auto& observation : observations) {
    if (records.empty() || records.back().offers.front().record != observation.record) records.emplace_back();
    records.back().offers.push_back(std::move(observation));
  }
  const Field* money = pack.money_field();
  const Order order(*pack.field(pack.order), currency);
  const Order cheapness(money ? *money : *pack.field(pack.order), currency);
  for (auto& [fields, offers] : records) {
    std::stable_sort(offers.begin(), offers.end(), [&](auto& a, auto& b) { return cheapness(a.fields, b.fields); });
    fields = fuse(offers, money);
  }
  std::sort(records.begin(), records.end(), [&](const MergedRecord& a, const MergedRecord& b) {
    if (order(a.fields, b.fields) || order(b.fields, a.fields)) return order(a.fields, b.fields);
    return text_of(a.fields, pack.key.front()) < text_of(b.fields, pack.key.front());
  });
  return records;
}

}  // namespace trawl
