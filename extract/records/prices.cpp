#include "extract/records/prices.h"

#include <algorithm>
#include <set>

#include "core/domain/lexicon.h"
#include "core/domain/numbers.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr int excluded = -10;

bool opens_with(const Phrases& phrases, std::string_view text) {
  const auto found = phrases.find(terms(text));
  return !found.empty() && found.front().start == 0;
}

/// A total is wanted only by a field that has that word among its `labels`: a fare's, but not a room's by the night.
int standing(const Match& amount, const Phrases& labels) {
  const auto says = [](const char* name, std::string_view text) {
    return !text.empty() && lexicon(name).occur_in(text);
  };
  const int total = labels.include("total") ? 3 : -1;
  if (says("price_total", amount.heading) || opens_with(lexicon("price_total"), amount.suffix)) return total;
  if (opens_with(lexicon("price_lesser"), amount.suffix)) return -2;
  if (total < 0 && opens_with(labels, amount.suffix) && amount.suffix.starts_with("per")) return 2;
  if (says("price_total", amount.caption)) return total;
  if (says("price_aside", amount.heading) && !says("price_whole", amount.heading)) return excluded;
  if (says("price_list", amount.heading) || says("price_list", amount.caption)) return -1;
  // Words on the line before may as well end something else, so they only count against it.
  if (says("price_aside", amount.caption) && !says("price_whole", amount.caption)) return -1;
  return amount.is_headed ? 1 : 0;
}

/// A shop that shows two prices side by side, and does not say which is which, asks the lower.
bool is_reduction(const Match& first, const Match& second) {
  constexpr NodeId reach = 14;
  const double share = read_number(second.value).value_or(0) / read_number(first.value).value_or(1);
  return second.node - first.node <= reach && share < 1 && share > 0.4 && !second.caption.ends_with("from");
}

std::optional<Value> variant_named(const Field& field, std::string_view text) {
  const auto codes = field.list->resolve_listed(text);
  return codes.size() == 1 ? std::optional(text_value(field.list->shown(codes.front()), std::string(text)))
                           : std::nullopt;
}

/// Each amount with the variant that heads its column, or else that is named beside it.
std::vector<Price> pair_with_variants(const Field& money, const Field* priced_by, const std::vector<Match>& matches) {
  std::vector<const Match*> items;
  std::set<std::string> named;
  for (const auto& match : matches) {
    if (match.field != &money && match.field != priced_by) continue;
    items.push_back(&match);
    if (const auto variant = match.field == priced_by ? variant_named(*priced_by, match.value) : std::nullopt) {
      named.insert(variant->text);
    }
  }
  const bool amounts_lead = named.size() > 1 && items.front()->field == &money && items.back()->field == priced_by;
  if (amounts_lead) std::reverse(items.begin(), items.end());
  std::vector<Price> prices;
  std::optional<Value> current;
  for (const Match* item : items) {
    if (item->field == priced_by) {
      if (named.size() > 1) current = variant_named(*priced_by, item->value);
      continue;
    }
    const auto headed = priced_by ? variant_named(*priced_by, item->heading) : std::nullopt;
    prices.push_back({item, headed ? headed : current});
  }
  if (amounts_lead) std::reverse(prices.begin(), prices.end());
  return prices;
}

}  // namespace

std::vector<Price> choose_prices(const Pack& pack, const std::vector<Match>& matches) {
  std::vector<Price> chosen;
  const Field* money = pack.money_field();
  if (!money) return chosen;
  const auto is_amount = [&](const Match& match) { return match.field == money; };
  const Phrases labels(std::count_if(matches.begin(), matches.end(), is_amount) > 1 ? std::span(money->labels)
                                                                                    : std::span<const std::string>());
  const auto variant_of = [](const Price& price) { return price.variant ? price.variant->text : ""; };
  for (auto& price : pair_with_variants(*money, pack.field(pack.priced_by), matches)) {
    const int own = standing(*price.amount, labels);
    if (own == excluded) continue;
    const auto rival =
        std::find_if(chosen.begin(), chosen.end(), [&](auto& other) { return variant_of(other) == variant_of(price); });
    if (rival == chosen.end()) {
      chosen.push_back(std::move(price));
    } else if (const int other = standing(*rival->amount, labels);
               own > other || (own == other && !pack.title.empty() && is_reduction(*rival->amount, *price.amount))) {
      *rival = std::move(price);
    }
  }
  return chosen;
}

std::string stated_currency(std::string_view text) {
  static const RE2 statement(
      R"((?i)(?:\b(?:prices|fares|amounts)\b[\w ]{0,30} in |\bcurrency: ?|(?:价格|票价|货币)(?:单位|均以|以)[:：为]?)([^.;,。]{1,30}))");
  re2::StringPiece rest(text);
  for (std::string named; RE2::FindAndConsume(&rest, statement, &named);) {
    if (auto currency = read_currency(named);
        !currency.empty() && named.find_first_of("0123456789") == std::string::npos) {
      return currency;
    }
  }
  return "";
}

}  // namespace trawl
