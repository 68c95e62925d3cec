#include "app/server/accounts.h"

#include <re2/re2.h>
#include <sodium.h>

#include <fmt/format.h>
#include <array>

#include "core/base/error.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

std::mutex hashing;

void start_sodium() {
  if (sodium_init() < 0) throw Error("libsodium cannot start");
}

std::string in_hex(const std::array<unsigned char, 32>& bytes) { return fmt::format("{:02x}", fmt::join(bytes, "")); }

UserRow required_user(Database& database, const std::string& name) {
  auto user = find_user(database, name);
  if (!user) throw UsageError("there is no user \"{}\"", name);
  return std::move(*user);
}

void require_administrator(Database& database) {
  if (count_administrators(database) == 0) throw UsageError("there has to be an administrator");
}

}  // namespace

std::string hash_password(const std::string& password) {
  constexpr std::size_t shortest = 10, longest = 1000;
  if (count_characters(password) < shortest || password.size() > longest) {
    throw UsageError("a password has from {} to {} characters", shortest, longest);
  }
  start_sodium();
  const std::lock_guard lock(hashing);
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_argon2id_str(hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                                 crypto_pwhash_MEMLIMIT_INTERACTIVE) != 0) {
    throw Error("there is too little memory to hash a password");
  }
  return hash.data();
}

bool is_password_of(const std::optional<UserRow>& user, const std::string& password) {
  static const auto decoy = hash_password("the password of nobody");
  const std::lock_guard lock(hashing);
  return crypto_pwhash_str_verify((user ? user->password : decoy).c_str(), password.data(), password.size()) == 0 &&
         user;
}

Rank rank_called(std::string_view name) {
  const auto rank =
      rank_names.find(to_lower(name) == "admin" ? "administrator" : to_lower(name)).value_or(Rank::anyone);
  if (rank == Rank::anyone) throw UsageError("a role is user, editor or administrator");
  return rank;
}

void add_user(Database& database, const std::string& name, Rank rank, const std::string& hash) {
  // One pattern for both would be too large for RE2's automaton.
  static const RE2 plain(R"([\pL\pN][\pL\pN_.@-]*)");
  static const RE2 short_enough(".{1,64}");
  if (!RE2::FullMatch(name, plain) || !RE2::FullMatch(name, short_enough)) {
    throw UsageError("a name has up to 64 letters, digits and _.@-");
  }
  if (find_user(database, name)) throw UsageError("there is a user \"{}\" already", name);
  if (rank != Rank::administrator && count_administrators(database) == 0) {
    throw UsageError("the first user has to be an administrator");
  }
  save_user(database, {name, rank, hash});
}

void change_user(Database& database, const std::string& name, std::optional<Rank> rank, const std::string& hash) {
  const auto user = required_user(database, name);
  save_user(database, {name, rank.value_or(user.rank), hash.empty() ? user.password : hash});
  require_administrator(database);
}

void drop_user(Database& database, const std::string& name) {
  remove_user(database, required_user(database, name).name);
  require_administrator(database);
}

std::string issue_token(Database& database, const std::string& owner, const std::string& label) {
  start_sodium();
  std::array<unsigned char, 32> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  auto token = "trawl_" + in_hex(bytes);
  const auto end = database.now() + std::chrono::milliseconds(session_length).count();
  add_token(database, digest_of_token(token), required_user(database, owner).name, label,
            label.empty() ? std::optional(end) : std::nullopt);
  return token;
}

std::string digest_of_token(std::string_view token) {
  std::array<unsigned char, 32> digest{};
  crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(token.data()), token.size());
  return in_hex(digest);
}

long LoginThrottle::wait_for(const std::string& name, const std::string& address) {
  constexpr int free_by_name = 5, free_by_address = 20, most_doublings = 8;
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  for (auto* all : {&by_name_, &by_address_}) {
    std::erase_if(*all, [&](auto& entry) { return entry.second.next + std::chrono::hours(1) < now; });
  }
  const auto next = std::max(by_name_.contains(name) ? by_name_.at(name).next : now,
                             by_address_.contains(address) ? by_address_.at(address).next : now);
  if (next > now) return std::chrono::ceil<std::chrono::seconds>(next - now).count();
  for (const auto& [tries, free] :
       {std::pair(&by_name_[name], free_by_name), std::pair(&by_address_[address], free_by_address)}) {
    const int over = ++tries->count - free;
    tries->next = now + std::chrono::seconds(over < 0 ? 0 : 4 << std::min(over, most_doublings));
  }
  return 0;
}

void LoginThrottle::note_success(const std::string& name, const std::string& address) {
  const std::lock_guard lock(mutex_);
  by_name_.erase(name);
  by_address_[address] = {by_address_[address].count - 1, std::chrono::steady_clock::now()};
}

}  // namespace trawl
