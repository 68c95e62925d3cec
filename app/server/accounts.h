#pragma once

#include <chrono>
#include <map>
#include <mutex>

#include "core/store/account_rows.h"

/// Users, their passwords and their tokens. Faults are `UsageError`s.
namespace trawl {

/// By Argon2id, which takes 64 MB and a tenth of a second; so one is made at a time.
std::string hash_password(const std::string& password);

/// It takes as long with no user.
bool is_password_of(const std::optional<UserRow>& user, const std::string& password);

Rank rank_called(std::string_view name);

/// The first has to be an administrator.
void add_user(Database& database, const std::string& name, Rank rank, const std::string& hash);

/// These two leave at least one administrator. An empty `hash` keeps the password.
void change_user(Database& database, const std::string& name, std::optional<Rank> rank, const std::string& hash);
void drop_user(Database& database, const std::string& name);

inline constexpr std::chrono::seconds session_length = std::chrono::hours(24 * 14);

/// One with no `label` is a session. Only its digest is kept.
std::string issue_token(Database& database, const std::string& owner, const std::string& label);
std::string digest_of_token(std::string_view token);

/// Slows down guessing: after a few tries that fail, each has to wait twice as long. Safe from any thread.
class LoginThrottle {
 public:
  /// Counts a try, unless it gives the seconds that are still to wait.
  long wait_for(const std::string& name, const std::string& address);
  void note_success(const std::string& name, const std::string& address);

 private:
  struct Tries {
    int count = 0;
    std::chrono::steady_clock::time_point next;
  };

  std::mutex mutex_;
  std::map<std::string, Tries> by_name_, by_address_;
};

}  // namespace trawl
