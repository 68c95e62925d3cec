#pragma once

#include <string>

#include "core/base/names.h"
#include "core/store/database.h"

namespace trawl {

/// Each may do all that those before it may.
enum class Rank : std::uint8_t { anyone, user, editor, administrator };
inline constexpr auto rank_names = names_of<Rank>("anyone", "user", "editor", "administrator");

struct UserRow {
  std::string name;
  Rank rank = Rank::anyone;
  std::string password;  ///< Its hash.
};

std::optional<UserRow> find_user(Database& database, const std::string& name);

/// A new password ends the user's sessions.
void save_user(Database& database, const UserRow& user);
void remove_user(Database& database, const std::string& name);

long count_administrators(Database& database);

/// One with no `label` is a session.
RowId add_token(Database& database, const std::string& digest, const std::string& owner, const std::string& label,
                std::optional<Timestamp> expires_at);
std::optional<UserRow> owner_of_token(Database& database, const std::string& digest);
void end_session(Database& database, const std::string& digest);

/// Whether `owner` had it.
bool remove_token(Database& database, RowId id, const std::string& owner);

}  // namespace trawl
