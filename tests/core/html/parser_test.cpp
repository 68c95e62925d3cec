#include "core/html/parser.h"

#include <random>

#include "core/html/form.h"
#include "core/html/page_text.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

std::string text_of(std::string_view bytes, std::string_view content_type = {}) {
  return visible_text(parse_html(bytes, {}, content_type), 0);
}

TEST(Parser, TakesTheEncodingFromTheMarkThenTheHeaderThenMeta) {
  EXPECT_EQ(text_of("\xEF\xBB\xBF<meta charset=gbk>北京", "text/html; charset=big5"), "北京");
  EXPECT_EQ(text_of("<meta charset=utf-8>\xB1\xB1\xBE\xA9", "text/html; charset=\"GB2312\""), "北京");
  EXPECT_EQ(text_of("<meta http-equiv=Content-Type content='text/html; charset=iso-8859-1'>\x80"), "€");
  EXPECT_EQ(text_of(std::string_view("\xFF\xFE<\0p\0>\0\x17\x53", 10)), "北");
  EXPECT_EQ(text_of("<meta charset=utf-16>北京", "text/html; charset=nonsense"), "北京");
}

TEST(Parser, ReadsEveryEncodingOfTheWeb) {
  const std::pair<const char*, const char*> cases[] = {
      {"big5", "機票"},          {"gb18030", "机票𠀀"},       {"shift_jis", "航空券①"}, {"euc-jp", "航空券"},
      {"iso-2022-jp", "航空券"}, {"euc-kr", "항공권똠"},      {"koi8-r", "билет"},      {"koi8-u", "їжак"},
      {"ibm866", "билет"},       {"x-mac-cyrillic", "билет"}, {"macintosh", "é"},       {"windows-874", "ตั๋ว"},
      {"windows-1250", "ř"},     {"windows-1251", "билет"},   {"windows-1253", "λ"},    {"windows-1254", "ğ"},
      {"windows-1255", "א"},     {"windows-1256", "ع"},       {"windows-1257", "ų"},    {"windows-1258", "ư"},
      {"iso-8859-2", "ř"},       {"iso-8859-3", "ĝ"},         {"iso-8859-4", "ų"},      {"iso-8859-5", "б"},
      {"iso-8859-6", "ع"},       {"iso-8859-7", "λ"},         {"iso-8859-8", "א"},      {"iso-8859-8-i", "א"},
      {"iso-8859-10", "ŋ"},      {"iso-8859-13", "ų"},        {"iso-8859-14", "ŵ"},     {"iso-8859-15", "€"}};
  for (const auto& [label, text] : cases) {
    const auto meta = fmt::format("<meta charset={}>", label);
    const auto bytes = encode(text, parse_html(meta).encoding());
    EXPECT_THAT(bytes, testing::AllOf(Not(HasSubstr("&#")), testing::Ne(text))) << label;
    EXPECT_EQ(text_of(meta + bytes), text) << label;
  }
}

TEST(Parser, DetectsTheEncodingOfAPageThatDeclaresNone) {
  const std::string sentence = "欢迎使用我们的网站，在这里可以查询国内和国际航班的时间与价格，也可以预订机票。";
  EXPECT_EQ(text_of("<p>" + encode(sentence, "GBK")), sentence);
  EXPECT_EQ(text_of("<p>" + sentence), sentence);
}

TEST(Parser, RefusesDeepNesting) {
  EXPECT_THAT(error_of([] { parse_html(repeated("<div>", 100'000)); }), HasSubstr("nest deeper than the limit"));
  EXPECT_EQ(text_of(repeated("<div>", 2000) + "deep"), "deep");
}

TEST(Parser, ReadsALongPageAlikeAtEveryOffset) {
  const std::string piece = "<p title='a&amp;b'>北京 &eacute;&#x4eac;\r\n<!-- x --><script>a<b</script>é</p>";
  for (std::size_t shift = 0; shift < piece.size(); ++shift) {
    ASSERT_EQ(text_of(std::string(shift, ' ') + repeated(piece, 300)) + ' ', repeated("北京 é京 é ", 300)) << shift;
  }
}

TEST(Parser, SurvivesTagSoup) {
  const std::string_view pieces[] = {"<table>",     "<tr>",           "<td>",    "<form>",     "</form>",
                                     "<select>",    "<option>",       "<b>",     "</b>",       "<a href=x>",
                                     "</a>",        "<svg>",          "<title>", "<![CDATA[",  "<template>",
                                     "</template>", "<input name=a>", "<p>",     "text",       "&#0;",
                                     "</table>",    "<frameset>",     "<math>",  "<textarea>", "</",
                                     "<button>",    "<caption>",      "</html>", "<li>",       "<nobr>"};
  std::mt19937 random(2);  // NOLINT(bugprone-random-generator-seed): the cases have to repeat.
  for (int round = 0; round < 20000; ++round) {
    std::string soup;
    for (auto count = random() % 25; count > 0; --count) soup += pieces[random() % std::size(pieces)];
    const auto page = parse_html(soup);
    ASSERT_EQ(page.end(0), page.size()) << soup;
    for (const auto& form : forms_of(page)) {
      ASSERT_TRUE(extent_of(page, form).holds(form.loose_extent ? form.controls.at(0).node : form.node)) << soup;
    }
  }
}

TEST(PageText, LeavesOutWhatAReaderCannotSee) {
  EXPECT_EQ(text_of("<title>T</title><p>a<b>b</b></p><p hidden>x</p><i style='DISPLAY: "
                    "none'>x</i><select><option>x</select>c<br>d"),
            "ab c d");
}

TEST(PageText, ResolvesLinksByTheBase) {
  const auto page = parse_html(
      "<base href='http://example.com/a/'><meta http-equiv=refresh content=\"0; URL='r'\">"
      "<a href=b><img alt=Go></a><a href='javascript:x'>no</a><iframe src=/f></iframe>");
  std::vector<std::string> found;
  for (const auto& link : links_of(page)) found.push_back(link.url.path + link.caption);
  EXPECT_THAT(found, ElementsAre("/a/r", "/a/bGo", "/f"));
  EXPECT_EQ(page.url()->text(), "http://example.com/a/");
}

}  // namespace
}  // namespace trawl
