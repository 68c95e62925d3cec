#include "core/store/account_rows.h"

namespace trawl {
namespace {

std::optional<UserRow> read_user(Rows&& row) {
  if (!row.next()) return std::nullopt;
  return UserRow{row.text(0), rank_names.find(row.text(1)).value_or(Rank::anyone), row.text(2)};
}

}  // namespace

std::optional<UserRow> find_user(Database& database, const std::string& name) {
  return read_user(database.query("SELECT name, rank, password FROM users WHERE name = $1", name));
}

void save_user(Database& database, const UserRow& user) {
  database.execute(
      "DELETE FROM tokens WHERE label = '' AND owner IN (SELECT name FROM users WHERE name = $1 AND password <> $2)",
      user.name, user.password);
  database.execute(
      "INSERT INTO users VALUES ($1, $2, $3, $4) ON CONFLICT (name) DO UPDATE SET rank = $2, password = $3", user.name,
      rank_names[user.rank], user.password, database.now());
}

void remove_user(Database& database, const std::string& name) {
  database.execute("DELETE FROM users WHERE name = $1", name);
}

long count_administrators(Database& database) {
  return *database.execute("SELECT count(*) FROM users WHERE rank = 'administrator'");
}

RowId add_token(Database& database, const std::string& digest, const std::string& owner, const std::string& label,
                std::optional<Timestamp> expires_at) {
  database.execute("DELETE FROM tokens WHERE expires_at < $1", database.now());
  return *database.execute(
      "INSERT INTO tokens (digest, owner, label, created_at, expires_at) VALUES ($1, $2, $3, $4, $5) RETURNING id",
      digest, owner, label, database.now(), expires_at);
}

std::optional<UserRow> owner_of_token(Database& database, const std::string& digest) {
  return read_user(
      database.query("SELECT name, rank, password FROM tokens JOIN users ON name = owner WHERE digest = $1 AND "
                     "coalesce(expires_at, $2) >= $2",
                     digest, database.now()));
}

void end_session(Database& database, const std::string& digest) {
  database.execute("DELETE FROM tokens WHERE digest = $1 AND label = ''", digest);
}

bool remove_token(Database& database, RowId id, const std::string& owner) {
  return database.execute("DELETE FROM tokens WHERE id = $1 AND owner = $2 RETURNING 1", id, owner).has_value();
}

}  // namespace trawl
