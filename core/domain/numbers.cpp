#include "core/domain/numbers.h"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>

#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {

namespace {

std::optional<double> read_digits(std::string digits) {
  std::erase_if(digits, [](char c) { return c == ' ' || c == '\''; });
  const auto last = digits.find_last_of(".,");
  if (last == std::string::npos) return to_number<double>(digits);
  const bool is_mixed = contains(digits, ".") && contains(digits, ",");
  const bool is_decimal = is_mixed || digits.size() - last != 4 || digits.front() == '0';
  auto whole = digits.substr(0, last);
  std::erase_if(whole, [](char c) { return !is_digit(c); });
  return to_number<double>(whole + (is_decimal ? "." : "") + digits.substr(last + 1));
}

}  // namespace

std::optional<double> read_number(std::string_view text) {
  static const RE2 pattern(
      R"((\d{1,3}(?:[ ']\d{3})+(?:[.,]\d\d?)?\b|\d+(?: ?[.,]\d+|[.,] \d\d\b)*|(?:^|[$€£])\.\d\d?\b)(?:€ ?(\d\d)$|(?: ?[-~–] ?[\d.]+)?(?:([kK])(?:$|\PL)|(千)| ?([万萬])))?)");
  std::string digits, cents, thousands, chinese_thousands, myriads;
  if (!RE2::PartialMatch(is_ascii(text) ? std::string(text) : collapse_space(text), pattern, &digits, &cents,
                         &thousands, &chinese_thousands, &myriads)) {
    return std::nullopt;
  }
  thousands += chinese_thousands;
  if (!is_digit(digits.front())) digits = '0' + digits.substr(digits.find('.'));
  const auto number = read_digits(cents.empty() ? digits : digits + ',' + cents);
  return number && !(thousands + myriads).empty() ? std::round(*number * (thousands.empty() ? 1e4 : 1e3)) : number;
}

std::string read_currency(std::string_view text, std::string_view language) {
  static const RE2 code(
      "(?:^|[^A-Z])(USD|EUR|GBP|CNY|JPY|HKD|TWD|CAD|AUD|NZD|SGD|CHF|INR|KRW|SEK|NOK|DKK|PLN|MXN|BRL|AED|THB|MYR|ZAR)"
      "(?:$|[^A-Z])");
  if (std::string found; RE2::PartialMatch(text, code, &found)) return found;

  struct Sign {
    std::string_view sign, currency, language;
  };
  // The first that fits wins, so the narrower stand before the wider.
  constexpr Sign signs[] = {{"Canadian dollar", "CAD"},
                            {"Australian dollar", "AUD"},
                            {"US dollar", "USD"},
                            {"euros", "EUR"},
                            {"人民币", "CNY"},
                            {"US$", "USD"},
                            {"HK$", "HKD"},
                            {"NT$", "TWD"},
                            {"NZ$", "NZD"},
                            {"CA$", "CAD"},
                            {"C$", "CAD"},
                            {"AU$", "AUD"},
                            {"A$", "AUD"},
                            {"S$", "SGD"},
                            {"R$", "BRL"},
                            {"MX$", "MXN"},
                            {"$", "CAD", "-ca"},
                            {"$", "AUD", "-au"},
                            {"$", "NZD", "-nz"},
                            {"$", "SGD", "-sg"},
                            {"$", "HKD", "-hk"},
                            {"$", "TWD", "-tw"},
                            {"$", "USD"},
                            {"€", "EUR"},
                            {"£", "GBP"},
                            {"₹", "INR"},
                            {"Rs.", "INR"},
                            {"₩", "KRW"},
                            {"美元", "USD"},
                            {"欧元", "EUR"},
                            {"日元", "JPY"},
                            {"円", "JPY"},
                            {"港", "HKD"},
                            {"台币", "TWD"},
                            {"元", "TWD", "-tw"},
                            {"元", "HKD", "-hk"},
                            {"¥", "JPY", "ja"},
                            {"￥", "JPY", "ja"},
                            {"¥", "CNY"},
                            {"￥", "CNY"},
                            {"元", "CNY"},
                            {"RMB", "CNY"}};
  const auto* found = std::find_if(std::begin(signs), std::end(signs), [&](const Sign& candidate) {
    return contains(text, candidate.sign) && contains(language, candidate.language);
  });
  return found == std::end(signs) ? "" : std::string(found->currency);
}

}  // namespace trawl
