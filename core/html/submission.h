#pragma once

#include "core/html/form.h"
#include "core/net/http.h"

/// https://html.spec.whatwg.org/#form-submission-2. A `submitter` is one of the form's own controls, or null.
namespace trawl {

struct Entry {
  std::string name, value;
  bool is_file = false;  ///< Always with no file chosen.
  bool operator==(const Entry&) const = default;
};

/// https://html.spec.whatwg.org/#default-button: the one that Enter presses, or null.
const FormControl* default_button(const Form& form);

/// https://html.spec.whatwg.org/#picking-an-encoding-for-the-form
std::string pick_encoding(const Document& page, const Form& form);

/// https://html.spec.whatwg.org/#constructing-the-form-data-set
std::vector<Entry> construct_entry_list(const Form& form, const FormControl* submitter, std::string_view encoding);

/// `GET`, `POST` or `DIALOG`.
std::string method_of(const Form& form, const FormControl* submitter = nullptr);

/// Nothing if the action is no web address, as with `javascript:` and `mailto:`.
std::optional<Url> action_of(const Document& page, const Form& form, const FormControl* submitter = nullptr);

/// https://html.spec.whatwg.org/#form-submission-algorithm: the request that a browser would send. Nothing where it
/// would send none.
std::optional<Request> submission_request(const Document& page, const Form& form, const FormControl* submitter);

}  // namespace trawl
