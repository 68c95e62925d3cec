#include "extract/records/notices.h"

#include <algorithm>

#include "core/browser/bot_check.h"
#include "core/domain/lexicon.h"
#include "core/domain/numbers.h"
#include "core/html/form.h"
#include "core/html/page_text.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

bool asks_for_password(const Document& page) {
  for (const auto& form : forms_of(page)) {
    for (const auto& control : form.controls) {
      if (control.type == ControlType::password && !page.is_hidden(control.node)) return true;
    }
  }
  return false;
}

/// "No flights", "0 nonstop fares", "暂无航班"; but not "no flight change fees".
std::ptrdiff_t count_nones(std::span<const std::string> said, const Pack& pack) {
  auto nouns = pack.keywords;
  if (const Field* money = pack.money_field()) nouns.insert(nouns.end(), money->labels.begin(), money->labels.end());
  const Phrases subjects(nouns);
  const auto nones = lexicon("none_of").find(said);
  return std::count_if(nones.begin(), nones.end(), [&](const Phrases::Match& none) {
    const auto rest = said.subspan(none.start + none.length);
    const auto near = rest.first(std::min<std::size_t>(rest.size(), 4));
    const auto found = subjects.find(near);
    return !found.empty() && found.front().start == 0 && lexicon("price_aside").find(near).empty();
  });
}

}  // namespace

Notice read_notice(const Document& page, const Pack* pack, std::string_view usual_text) {
  if (is_bot_check(page)) return Notice::bot_check;
  static const RE2 none_found(R"((?i)\bno \pL+(?: \pL+)? (?:were |was )?(?:found|matched|match your)\b)");
  const auto text = visible_text(page, 0);
  const auto said = terms(text);
  const auto usual = terms(usual_text);
  const auto says = [&](const char* name) {
    return lexicon(name).find(said).size() > lexicon(name).find(usual).size();
  };
  const bool is_empty = says("no_results") ||
                        (RE2::PartialMatch(text, none_found) && !RE2::PartialMatch(usual_text, none_found)) ||
                        (pack && count_nones(said, *pack) > count_nones(usual, *pack));
  const bool has_login = asks_for_password(page);
  if (has_login && !is_empty && (says("login_wall") || forms_of(page).size() == 1)) return Notice::login_wall;
  // "Invalid date. No flights found." is a search that did not work.
  if (says("rejected_query")) return Notice::rejected;
  if (is_empty) return says("login_demand") ? Notice::login_wall : Notice::no_results;
  return says("login_wall") && said.size() < 60 ? Notice::login_wall : Notice::none;
}

bool says_too_many(std::string_view text, std::string_view usual_text) {
  static const RE2 too_many(
      R"((?i)\btoo many\b|\b(?:more than|over|exceed\w*|maximum of|limit(?:ed)? (?:of|to)|at most|only the (?:first|top|latest)))"
      R"((?: the)?(?: limit of| maximum of)? [\d,]+ (?:\w+ )?(?:results|records|matches|hits|rows|entries|items|days|months|are shown)\b)"
      R"(|\b(?:search|query|range|period) (?:is |was )?too (?:broad|wide|large|general)|\b(?:first|top) [\d,]+ (?:\w+ )?only\b)"
      R"(|\bresults (?:were |are |have been )?(?:truncated|limited)|\b(?:range|period) (?:must|can|may) ?not (?:exceed|be (?:longer|more)))"
      R"(|[结結]果.{0,3}[过過太]多|(?:记录|数据|條目).{0,3}[过太]多|超[过過出] ?\d+ ?[条條天个]|[仅只僅][显顯]示前|最多[显顯]示|[缩縮]小.{0,4}[范範][围圍])");
  static const RE2 too_fast(R"((?i)too many (?:requests|searches|queries|connections|attempts|users))");
  const auto count = [](re2::StringPiece rest) {
    int found = 0;
    while (RE2::FindAndConsume(&rest, too_many)) ++found;
    return found;
  };
  const int said = count(text);
  return said > 0 && said > count(usual_text) && !RE2::PartialMatch(text, too_fast);
}

bool says_it_is_loading(std::string_view text, std::string_view usual_text) {
  // A pattern and not the lexicon, whose stems would make "searching" of every "search".
  static const RE2 loading(
      R"((?i)\b(?:searching|loading|fetching|checking)\b[^.!?…]{0,40}(?:\.\.\.|…)|\bplease wait\b|正在(?:搜[索尋]|查[询詢]|加[载載])|加[载載]中|[请請]稍[候等])");
  return RE2::PartialMatch(text, loading) && !RE2::PartialMatch(usual_text, loading);
}

std::optional<long> claimed_total(std::string_view text, const Pack* pack) {
  std::string nouns = "results?|matches|records?|items?|hits|documents?|products?|entries|rows|listings";
  for (const auto& keyword : pack ? pack->keywords : std::vector<std::string>()) {
    nouns += '|' + RE2::QuoteMeta(keyword) + "s?";
  }
  const std::string count = R"((\d{1,3}(?:,\d{3})+|\d{1,9}))";
  const std::string patterns[] = {
      R"((?i)\d ?(?:-|–|to) ?[\d,]+ (?:out )?of (?:about |approximately )?)" + count + R"(\b)",
      R"((?i)\d ?(?:-|–|to) ?[\d,]+[,; (]+total:? )" + count + R"(\b)",
      R"((?i)(?:showing|displaying|first|top) \d+ (?:\w+ )?of )" + count + R"(\b)",
      R"((?:共|找到|查到|查询到|搜索到)(?:有|约)? ?)" + count + " ?[条條个個班项項]",
      R"((?i)\b(?:found|returned|matched) (?:about )?)" + count + " (?:" + nouns + R"()\b)",
      R"((?i)(?:^|[^\w$€£¥:./-]))" + count + " (?:(?:" + nouns +
          R"() (?:found|match|available|from|for)|results\b|matches\b|[a-z]+s found\b))"};
  // A pack's patterns are the same for every page, so each thread compiles them once.
  thread_local std::map<std::string, RE2> compiled;
  for (const auto& pattern : patterns) {
    std::string digits;
    if (RE2::PartialMatch(text, compiled.try_emplace(pattern, pattern).first->second, &digits)) {
      return static_cast<long>(*read_number(digits));
    }
  }
  return std::nullopt;
}

}  // namespace trawl
