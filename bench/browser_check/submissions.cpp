#include "bench/browser_check/submissions.h"

#include <re2/re2.h>

#include "core/base/error.h"
#include "core/html/submission.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

std::string describe(const std::optional<Request>& request) {
  if (!request) return "nothing";
  const auto type = header(request->headers, "Content-Type");
  const auto text =
      fmt::format("{} {}\n{}\n{}", request->method, request->url.without_fragment().text(), type, request->body);
  return contains(type, "boundary=") ? replace_all(text, cut(type, '=').second, "BOUNDARY") : text;
}

/// Both sides get the same markup: forms that send whatever they hold, to this page, and `<noscript>` read as with
/// scripts off.
void prepare(std::string& html) {
  static const RE2 form(R"((?i)<form([\s>]))", RE2::Latin1);
  static const RE2 noscript(R"((?i)<(/?)noscript)", RE2::Latin1);
  RE2::GlobalReplace(&html, form, R"(<form novalidate target=_self\1)");
  RE2::GlobalReplace(&html, noscript, R"(<\1no-script)");
}

const FormControl* button_of(const Form& form) {
  const auto* button = default_button(form);
  return button && !button->disabled ? button : nullptr;
}

std::vector<Form> tagged_forms(const Document& page) {
  auto forms = forms_of(page);
  std::erase_if(forms, [](const Form& form) { return form.loose_extent.has_value(); });
  return forms;
}

}  // namespace

Task<std::vector<SubmissionPair>> compare_submissions(Web& web, const Url& url, std::string html,
                                                      std::string content_type) {
  prepare(html);
  Response response{.url = url,
                    .status = 200,
                    .headers = {{"Content-Type", std::move(content_type)},
                                {"Content-Security-Policy", "script-src 'none'; frame-src 'none'"}},
                    .body = std::move(html)};
  const auto parsed = co_await web.parse(std::move(response));
  if (!parsed.document) throw Error("{}", parsed.response.problem());
  std::vector<SubmissionPair> pairs;
  for (const auto& form : tagged_forms(*parsed.document)) {
    pairs.push_back(
        {form.index, describe(submission_request(*parsed.document, form, button_of(form))), "no such form"});
  }
  const auto failure = co_await web.visit(parsed, Provenance::saved, [&](Visit& visit) -> Task<> {
    const auto page = co_await visit.snapshot();
    for (const auto& form : tagged_forms(*page.document)) {
      const auto* button = button_of(form);
      co_await visit.press(button ? button->node : form.node);
      for (int looks = 0; looks < 100 && !visit.refused(); ++looks) co_await sleep_for(Duration(10));
      if (form.index >= std::ssize(pairs)) pairs.push_back({form.index, "no such form"});
      pairs[form.index].browsers = describe(visit.refused());
    }
  });
  if (failure) throw Error("{}", failure->message);
  co_return pairs;
}

}  // namespace trawl
