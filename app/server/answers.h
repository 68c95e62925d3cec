#pragma once

#include "app/lines/json_line.h"
#include "app/server/service.h"
#include "core/store/list_rows.h"

/// What the files of operations share.
namespace trawl {

using Kind = Parameter::Kind;

inline Delivery answer(const Json& object) { return {line(object)}; }

Delivery page_answer(long total, long offset, Json items, const Json& more = Json::object());

/// `sort`, `limit` and `offset`, each after `prefix`.
std::vector<Parameter> paging_parameters(const std::string& prefix = "");

inline constexpr long usual_page = 50, longest_page = 1000;

/// `GET` of a stored list. `group` names the parameter that narrows it, or is "".
Operation list_operation(const std::string& name, const std::string& path, Rank rank, const std::string& summary,
                         Listed list, const std::string& group);

Delivery list_answer(Service& service, const Invocation& call, Listed list, const std::string& group);

}  // namespace trawl
