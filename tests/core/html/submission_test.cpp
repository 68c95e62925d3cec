#include "core/html/submission.h"

#include "core/browser/web.h"
#include "core/html/parser.h"
#include "core/text/ascii.h"
#include "tests/support/site.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

std::string sent(std::string_view html) {
  const auto page = parse_html(html, parse_url("http://example.com/dir/page?old=1"));
  const auto form = forms_of(page).at(0);
  const auto request = submission_request(page, form, default_button(form));
  return request ? fmt::format("{} {} {}", request->method, request->url.target(), request->body) : "nothing";
}

TEST(Submission, AGetReplacesTheQueryAndAPostKeepsIt) {
  EXPECT_EQ(sent("<form action='s?x=1'><input name=q value='a b&c'>"), "GET /dir/s?q=a+b%26c ");
  EXPECT_EQ(sent("<base href=/else/><form method=PoSt action=''><input name=q>"), "POST /dir/page?old=1 q=");
}

TEST(Submission, SendsNothingWhereABrowserWouldNot) {
  EXPECT_EQ(sent("<form action='javascript:go()'>"), "nothing");
  EXPECT_EQ(sent("<form method=dialog>"), "nothing");
}

TEST(Submission, AFormOwnsTheControlsThatATableMovedOutOfIt) {
  EXPECT_EQ(sent("<table><form><input name=a><tr><td><input name=b></td></tr></form></table><input name=c>"),
            "GET /dir/page?a=&b= ");
}

TEST(Submission, SkipsControlsInADatalistOrATemplate) {
  EXPECT_EQ(sent("<form><datalist><select name=a><option>1</select></datalist><template><input "
                 "name=b></template><input name=c>"),
            "GET /dir/page?c= ");
}

constexpr std::string_view all_controls = R"(
  <input name=text value=" a+b/北京é~*&#10;!"><input name="q&quot;&#10;" dirname=direction><input value=nameless>
  <input type=hidden name=_charset_><input type=HIDDEN name=h value="1&#10;2"><input type=unknown name=u value=u>
  <input type=email name=e value=" a@b.c "><input type=number name=n value=1e3><input type=number name=bad value=x>
  <input type=date name=d value=2027-02-30><input type=date name=d value=2028-02-29><input type=time name=t value=25:00>
  <input type=week name=w value=2026-W53><input type=week name=w value=2027-W53><input type=month name=m value=2027-03>
  <input type=range name=r><input type=range name=r min=1 max=10 step=4 value=8><input type=color name=k value=#AABBCC>
  <input type=checkbox name=c checked><input type=checkbox name=c value=no><input type=file name=f>
  <input type=radio name=o value=1 checked><input type=radio name=o value=2 checked>
  <select name=s><option disabled>x<option> first   one <option>y</select><select name=s size=2><option>none</select>
  <select name=s><option selected>1<option selected value=2></select>
  <select name=s multiple><option selected>a<optgroup disabled><option selected>b</optgroup><option selected>c</select>
  <textarea name=area>&#10;one&#13;two&#10;&lt;b></textarea><input name=off disabled><input name=elsewhere form=other>
  <fieldset disabled><legend><input name=legend></legend><input name=inside></fieldset>
  <input type=reset name=reset><button type=button name=plain></button>)";

struct Case {
  const char *name, *encoding, *form, *button;
};

class SubmissionMatchesTheBrowser : public testing::TestWithParam<Case> {};

TEST_P(SubmissionMatchesTheBrowser, ByteForByte) {
  const auto [name, encoding, attributes, button] = GetParam();
  const auto html =
      fmt::format("<form id=f novalidate {}>{}{}<input type=submit name=later></form><input form=f name=outside>",
                  attributes, all_controls, button);
  const LocalServer server(fixed({encode(html, encoding), 200, fmt::format("text/html; charset={}", encoding)}));
  Loop loop;
  Web web(quick_settings(), RenderMode::never, 1);
  const auto page = loop.run(web.parse(loop.run(web.fetcher().get(url_at(server, "/page")))));
  const auto form = forms_of(*page.document).at(0);
  loop.run(web.fetcher().fetch(*submission_request(*page.document, form, default_button(form))));
  const auto ours = server.log().back();

  const auto failure = loop.run(web.browser().visit(page.response, Provenance::live, [&](Visit& visit) -> Task<> {
    const auto rendered = co_await visit.snapshot();
    const auto live = forms_of(*rendered.document).at(0);
    EXPECT_TRUE(construct_entry_list(live, nullptr, utf8) == construct_entry_list(form, nullptr, utf8));
    co_await visit.press(default_button(live)->node);
    co_await visit.snapshot();
  }));
  ASSERT_FALSE(failure) << failure->message;
  const auto theirs = server.log().back();
  ASSERT_GT(theirs.time, ours.time);

  const auto describe = [](const Call& call) {
    const auto type = header(call.headers, "Content-Type");
    const auto all = fmt::format("{} {}\n{}\n{}\n{}\n{}", call.method, call.target, type,
                                 header(call.headers, "Origin"), header(call.headers, "Referer"), call.body);
    return contains(type, "=") ? replace_all(all, cut(type, '=').second, "BOUNDARY") : all;
  };
  EXPECT_EQ(describe(ours), describe(theirs));
}

INSTANTIATE_TEST_SUITE_P(
    Forms, SubmissionMatchesTheBrowser,
    testing::Values(Case{"get", "UTF-8", "action=/s?x", "<input type=submit name=go>"},
                    Case{"gbk", "GBK", "method=post", "<input type=image name=go>"},
                    Case{"accept_charset", "UTF-8", "accept-charset='none iso-8859-1'",
                         "<button name=go value=1></button>"},
                    Case{"multipart", "UTF-8", "method=post enctype=multipart/form-data", "<input type=image>"},
                    Case{"overridden", "UTF-8", "action=/no",
                         "<button formaction=/yes formmethod=post formenctype=multipart/form-data></button>"},
                    Case{"plain", "UTF-8", "method=post enctype=text/plain", "<button></button>"}),
    [](const auto& own) { return own.param.name; });

}  // namespace
}  // namespace trawl
