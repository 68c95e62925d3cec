#pragma once

#include "core/html/form.h"

/// Elements that scripts make act as controls, by https://www.w3.org/TR/wai-aria-1.2/#widget_roles.
namespace trawl {

/// The control that `node` acts as, if it is no native one: a select, a radio button, a text box, a button.
std::optional<ControlType> widget_type(const Document& page, NodeId node);

/// It has no name, since only a script can send its value.
FormControl read_widget(const Document& page, NodeId node, ControlType type);

/// Whether a native control is only there to carry a widget's value.
bool is_behind_widget(const Document& page, NodeId node);

/// Whether a native box opens a list of choices, as a read-only combobox does.
bool opens_list(const Document& page, NodeId node);

/// The options of the list that `node` holds or controls, as far as they are in the page.
std::vector<FormControl::Option> listed_options(const Document& page, NodeId node);

/// Whether `node` is one choice of such a list.
bool is_option(const Document& page, NodeId node);
FormControl::Option read_option(const Document& page, NodeId node);

}  // namespace trawl
