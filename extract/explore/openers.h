#pragma once

#include "core/browser/visit.h"

/// What a person clicks to get at a form. None of it submits one or leaves the page.
namespace trawl {

struct Opener {
  NodeId node;
  std::string caption;
  bool is_tab = false;  ///< It hides something else, where a toggle only adds.
};

/// The closed tabs and the toggles such as "Advanced search" that are in sight.
std::vector<Opener> openers_of(const Document& page);

/// Reads the page, having declined its consent notice if it has one that can be declined. Nothing is ever accepted.
/// The visit is then `looking`.
Task<LoadedPage> snapshot_past_consent(Visit& visit);

/// Clicks the openers with these captions in turn, as far as they are there, and reads the page.
Task<LoadedPage> reopen(Visit& visit, const std::vector<std::string>& captions);

}  // namespace trawl
