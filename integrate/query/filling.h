#pragma once

#include "classify/forms/judge.h"
#include "integrate/query/translation.h"

namespace trawl {

/// A source's form as it stands in a page, filled in.
struct Filling {
  std::optional<Ending> refusal;
  std::unique_ptr<Form> form;
  std::vector<const FormControl*> changed;
  const FormControl* button = nullptr;
  Translation translation;
};

/// Why the source's form in `page` may not be sent: it is gone, or is no search as it stands now, or a rule vetoes it.
std::optional<Ending> refusal_of(const Document& page, const Judge& judge, const Source& source);

/// For a page that has the form. The source takes the options that its selects have there.
Filling fill_form(const Document& page, const Pack& pack, MappedSource& source, const Ask& ask);

}  // namespace trawl
