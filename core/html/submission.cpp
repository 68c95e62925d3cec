#include "core/html/submission.h"

#include <fmt/core.h>

#include "core/base/hash.h"
#include "core/html/myhtml.h"
#include "core/text/ascii.h"
#include "core/url/percent.h"

namespace trawl {
namespace {

std::string setting(const Form& form, const FormControl* submitter, std::optional<std::string> Destination::* which) {
  if (submitter && submitter->destination.*which) return *(submitter->destination.*which);
  return (form.destination.*which).value_or("");
}

std::string with_crlf(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n"), "\n", "\r\n");
}

std::string urlencoded(const std::vector<Entry>& entries) {
  std::string body;
  for (const auto& entry : entries) {
    body += fmt::format("{}{}={}", body.empty() ? "" : "&", form_encode(entry.name), form_encode(entry.value));
  }
  return body;
}

// https://html.spec.whatwg.org/#text/plain-encoding-algorithm
std::string plain_text(const std::vector<Entry>& entries) {
  std::string body;
  for (const auto& entry : entries) body += fmt::format("{}={}\r\n", entry.name, entry.value);
  return body;
}

// https://html.spec.whatwg.org/#multipart/form-data-encoding-algorithm
std::string multipart(const std::vector<Entry>& entries, std::string_view boundary) {
  std::string body;
  for (const auto& entry : entries) {
    const auto name = replace_all(replace_all(entry.name, "\r\n", "%0D%0A"), "\"", "%22");
    body += fmt::format("--{}\r\nContent-Disposition: form-data; name=\"{}\"{}\r\n\r\n{}\r\n", boundary, name,
                        entry.is_file ? "; filename=\"\"\r\nContent-Type: application/octet-stream" : "", entry.value);
  }
  return body + fmt::format("--{}--\r\n", boundary);
}

void submit_as_entity_body(Request& request, const std::vector<Entry>& entries, std::string enctype) {
  if (enctype == "multipart/form-data") {
    const auto content = plain_text(entries);
    std::string boundary = "----trawl";
    do {
      boundary = fmt::format("----trawl{:016x}", stable_hash(content, stable_hash(boundary)));
    } while (contains(content, boundary));
    request.body = multipart(entries, boundary);
    enctype += "; boundary=" + boundary;
  } else if (enctype == "text/plain") {
    request.body = plain_text(entries);
  } else {
    request.body = urlencoded(entries);
    enctype = "application/x-www-form-urlencoded";
  }
  request.headers.emplace_back("Content-Type", std::move(enctype));
}

bool takes_dirname(ControlType type) {
  using enum ControlType;
  return type <= password || type == hidden || type == submit || type == textarea;
}

}  // namespace

const FormControl* default_button(const Form& form) {
  for (const auto& control : form.controls) {
    if (is_submit_button(control.type)) return &control;
  }
  return nullptr;
}

std::string pick_encoding(const Document& page, const Form& form) {
  auto encoding = page.encoding();
  // The standard splits at spaces only; pages write commas, and browsers take them.
  for (const auto label : split(form.accept_charset, " \t\n\r\f,")) {
    if (const auto known = encoding_for_label(label)) {
      encoding = *known;
      break;
    }
  }
  return encoding.starts_with("UTF-16") ? std::string(utf8) : encoding;
}

std::vector<Entry> construct_entry_list(const Form& form, const FormControl* submitter, std::string_view encoding) {
  std::vector<Entry> entries;
  for (const auto& field : form.controls) {
    if (field.disabled || (is_button(field.type) && &field != submitter)) continue;
    if (is_checkable(field.type) && !field.checked) continue;
    if (field.type == ControlType::image) {
      const auto prefix = field.name.empty() ? "" : field.name + '.';
      entries.push_back({prefix + 'x', "0"});
      entries.push_back({prefix + 'y', "0"});
      continue;
    }
    if (field.name.empty()) continue;
    if (field.type == ControlType::select) {
      for (const auto& option : field.options) {
        if (option.selected && !option.disabled) entries.push_back({field.name, option.value});
      }
    } else if (field.type == ControlType::hidden && equals_ignoring_case(field.name, "_charset_")) {
      entries.push_back({field.name, std::string(encoding)});
    } else {
      entries.push_back({field.name, field.value, field.type == ControlType::file});
    }
    if (!field.dirname.empty() && takes_dirname(field.type)) {
      entries.push_back({field.dirname, field.right_to_left ? "rtl" : "ltr"});
    }
  }
  return entries;
}

std::string method_of(const Form& form, const FormControl* submitter) {
  auto method = to_upper(setting(form, submitter, &Destination::method));
  return method == "POST" || method == "DIALOG" ? method : "GET";
}

std::optional<Url> action_of(const Document& page, const Form& form, const FormControl* submitter) {
  if (form.loose_extent) return std::nullopt;
  const auto action = setting(form, submitter, &Destination::action);
  return action.empty() ? page.url() : page.resolve(action);
}

std::optional<Request> submission_request(const Document& page, const Form& form, const FormControl* submitter) {
  auto action = action_of(page, form, submitter);
  auto method = method_of(form, submitter);
  if (!action || method == "DIALOG") return std::nullopt;
  const auto encoding = pick_encoding(page, form);
  auto entries = construct_entry_list(form, submitter, encoding);
  for (auto& entry : entries) {
    entry.name = encode(with_crlf(entry.name), encoding);
    entry.value = encode(with_crlf(entry.value), encoding);
  }
  Request request{.url = std::move(*action), .method = std::move(method)};
  if (request.method == "GET") {
    request.url.query = urlencoded(entries);
  } else {
    submit_as_entity_body(request, entries, to_lower(setting(form, submitter, &Destination::enctype)));
  }
  if (page.url()) add_referrer(request, *page.url());
  return request;
}

}  // namespace trawl
