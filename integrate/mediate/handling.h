#pragma once

#include "core/domain/formats.h"
#include "core/net/http.h"
#include "extract/schema/wrapper.h"

namespace trawl {

class Yaml;

/// What to do where a form does not say what it wants.
struct Guess {
  bool other_spelling = false;  ///< A name where a code seemed likelier, or the reverse.
  int date_format = 0;          ///< `YYYY-MM-DD` is 0, and the usual one of the page's country 1.
  int isbn_digits = 0;          ///< 10 or 13, once one of them has found a book.

  static constexpr int date_formats = 4;
};

/// The request that a page's script sends for a search. `{{key}}` in it stands for a control's value.
struct Replay {
  std::vector<std::string> controls;         ///< It serves the searches that set just these.
  std::map<std::string, std::string> fixed;  ///< Those whose values it cannot vary.
  std::string method, url, body;
  Headers headers;
  long first_page = 0, page_step = 0;          ///< Of `{{page}}`; no step if it has none.
  std::map<std::string, std::string> columns;  ///< For a reply in JSON, each field's text with `{{member}}` in it.
};

/// What the user gives a source to get at it.
struct Access {
  Headers headers, cookies;
  std::string accept;  ///< The caption of the button that accepts its terms.
};

/// All that is known of how a source answers, beside its form. docs/sources.md describes the keys.
struct Handling {
  bool is_pinned = false;  ///< Nothing is learned anew.
  Access access;

  Guess guess;
  bool is_scripted = false;  ///< A script sends its form, though the markup could.
  std::vector<Replay> replays;
  Wrapper wrapper;
  Formats formats;
  std::vector<std::string> columns;  ///< With no pack, its fields from left to right.
  std::string key;                   ///< And the one that tells its records apart.
  long cap = 0;                      ///< The most records that it shows for one search; 0 if none is known.
  long usual_requests = 0;           ///< What its last answer took.
  std::vector<std::vector<std::string>> known_answers;  ///< Conditions that it has had records for, latest first.
};

/// Entries that can follow those of the source's form, in one document.
std::string to_yaml(const Handling& handling);
Handling read_handling(const Yaml& root);
/// `name` is for messages.
Handling parse_handling(std::string_view yaml, const std::string& name);

/// Why a header or cookie cannot be sent; or "".
std::string fault_in(const Access& access);

}  // namespace trawl
