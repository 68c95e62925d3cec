#include "bench/browser_check/submissions.h"
#include "bench/web/chance.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

std::string some_text(Chance& chance) {
  std::string text;
  for (int left = chance.between(0, 3); left > 0; --left) {
    text += chance.one_of("a|B7| |&amp;|=|+|%41|&quot;|'|*~!()|&#10;|&#13;|&#9;|é|北京|€|😀|[x]|/?#|1.50|2027-03-14");
  }
  return text;
}

std::string some_control(Chance& chance) {
  const auto maybe = [&](const std::string& markup, double probability) {
    return chance.of(probability) ? markup : "";
  };
  const auto name =
      maybe(fmt::format(" name=\"{}\"", chance.of(0.7) ? chance.one_of("a|b|c|_charset_") : some_text(chance)), 0.9);
  const auto value = [&] { return maybe(fmt::format(" value=\"{}\"", some_text(chance)), 0.8); };
  const auto common = name + maybe(" disabled", 0.1) + maybe(" form=other", 0.05);
  switch (chance.between(0, 6)) {
    case 0: {
      auto html = "<select" + common + maybe(" multiple", 0.3) + maybe(" size=3", 0.2) + '>';
      for (int left = chance.between(0, 3); left > 0; --left) {
        html += maybe("<optgroup disabled>", 0.1);
        html += "<option" + value();
        html += maybe(" selected", 0.3);
        html += maybe(" disabled", 0.15) + '>';
        html += some_text(chance);
      }
      return html + "</select>";
    }
    case 1: return fmt::format("<textarea{}>{}</textarea>", common, some_text(chance));
    case 2: {
      // Where a button makes a GET form POST, Chromium says text/plain and sends URL encoding, unless the button says
      // both.
      const auto overrides =
          chance.one_of(" | formaction=/other| formmethod=post formenctype=odd| formenctype=text/plain| type=button");
      return fmt::format("<button{}{}{}>Go</button>", name, overrides, value());
    }
    case 3: return chance.one_of("<fieldset disabled>|</fieldset>|<table><tr><td>|</table>|<legend>|</legend>");
    default: {
      const auto type = chance.one_of(
          "text|hidden|checkbox|radio|radio|number|date|email|url|search|range|color|file|submit|image|reset|odd");
      const auto checked = maybe(" checked", 0.6);
      return fmt::format("<input type={}{}{}{}>", type, type == "submit" || type == "image" ? name : common, checked,
                         value());
    }
  }
}

std::string some_form(Chance& chance) {
  std::string html = "<form";
  for (const auto* choices :
       {" | action=''| action=/s?old=1#x| action='../é s'| action=//b.example/",
        " | method=post| method=POST| method=put", " | | enctype=multipart/form-data| enctype=text/plain",
        " | | | accept-charset=gbk| accept-charset='bad utf-8'"}) {
    html += chance.one_of(choices);
  }
  html += '>';
  for (int left = chance.between(1, 7); left > 0; --left) html += some_control(chance);
  return html + "</table></fieldset></fieldset></fieldset></form>";
}

TEST(Submission, EqualsTheBrowsersOnGeneratedForms) {
  Loop loop;
  Web web({}, RenderMode::always, 1);
  const auto url = *parse_url("http://a.example/dir/page?q=1");
  Chance chance(1);
  for (const std::string encoding : {"utf-8", "gbk", "windows-1252", "big5"}) {
    std::vector<std::string> forms;
    std::string html = "<!doctype html><form id=other></form>";
    for (int left = 25; left > 0; --left) html += forms.emplace_back(some_form(chance));
    // Chromium writes this as "e" in Big5, where the standard has a character reference.
    if (encoding == "big5") html = replace_all(html, "é", "e");
    const auto pairs =
        loop.run(compare_submissions(web, url, encode(html, to_upper(encoding)), "text/html; charset=" + encoding));
    EXPECT_GT(pairs.size(), 20U);
    for (const auto& [form, ours, browsers] : pairs) {
      EXPECT_EQ(ours, browsers) << encoding << ' ' << (form > 0 ? forms.at(form - 1) : "");
    }
  }
}

}  // namespace
}  // namespace trawl
