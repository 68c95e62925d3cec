#pragma once

#include <cstdint>

#include "core/base/names.h"

namespace trawl {

enum class FormKind : std::uint8_t { search, login, registration, recovery, contact, newsletter, order, other };
inline constexpr auto form_kind_names =
    names_of<FormKind>("search", "login", "registration", "recovery", "contact", "newsletter", "order", "other");

}  // namespace trawl
