#pragma once

#include "extract/schema/schema.h"

namespace trawl {

class Yaml;

/// What was learned of one search interface. The store keeps it as a YAML document.
struct Source {
  Url url;                  ///< The page that holds it.
  std::string language;     ///< As the page declares it, unless the labels show another; "" if neither tells.
  std::optional<int> form;  ///< Nothing if it has no `<form>`.
  std::string action, method;
  bool needs_browser = false;        ///< Scripts build the form or send it.
  std::vector<std::string> openers;  ///< The captions of the tabs and toggles to click first.
  Schema schema;
};

Source learn_source(const Document& page, const Form& form, Schema schema);

/// The same for one form on any page of its site, whatever its tokens and action.
std::string signature_of(const Source& source);

/// As the store's `outline`. It does not depend on the names of controls.
std::string outline_of(const Source& source);

/// The form that has most of the source's controls, if any has at least half; null otherwise.
const Form* find_form(const Source& source, const std::vector<Form>& forms);

std::string to_yaml(const Source& source);
/// `name` is for messages.
Source parse_source(std::string_view yaml, const std::string& name);
Source read_source(const Yaml& root);

}  // namespace trawl
