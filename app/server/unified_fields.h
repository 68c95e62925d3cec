#pragma once

#include "app/server/answers.h"
#include "integrate/query/condition.h"

/// A domain's unified form, as the parameters of its operations.
namespace trawl {

/// Each field by its name, and numbers and dates also as `min_NAME` and `max_NAME`.
std::vector<Parameter> condition_parameters(const MediatedSchema& schema);

/// As the command line takes them.
std::vector<std::string> conditions_in(const MediatedSchema& schema, const Invocation& call);

/// What a page needs to draw the form and its table.
Json describe_form(const MediatedSchema& schema);

}  // namespace trawl
