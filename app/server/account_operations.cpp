#include "app/server/answers.h"

namespace trawl {
namespace {

Json session_object(const UserRow& user) { return {{"name", or_null(user.name)}, {"role", rank_names[user.rank]}}; }

Delivery with_cookie(Delivery delivery, const Invocation& call, const std::string& token) {
  delivery.headers.emplace_back(
      "Set-Cookie", fmt::format("trawl_session={}; Path=/; HttpOnly; SameSite=Strict; Max-Age={}{}", token,
                                token.empty() ? 0 : session_length.count(), call.is_secure ? "; Secure" : ""));
  return delivery;
}

UserRow verified_user(Service& service, const Invocation& call, const std::string& name, const std::string& password) {
  const auto key = name.substr(0, 200);
  if (const long wait = service.throttle.wait_for(key, call.address); wait > 0) {
    throw Refused(429, fmt::format("too many tries; wait {} seconds", wait));
  }
  std::optional<UserRow> user;
  service.read([&](Database& database) { user = find_user(database, name); });
  if (!is_password_of(user, password)) throw Refused(403, "the name or the password is wrong");
  service.throttle.note_success(key, call.address);
  return *user;
}

Delivery sign_in(Service& service, const Invocation& call) {
  const auto user = verified_user(service, call, call.text("name"), call.text("password"));
  std::string token;
  service.write([&](Database& database) { token = issue_token(database, user.name, ""); });
  return with_cookie(answer(session_object(user)), call, token);
}

Delivery sign_out(Service& service, const Invocation& call) {
  if (!call.caller.name.empty()) service.write([&](Database& database) { end_session(database, call.token); });
  return with_cookie(answer(session_object({})), call, "");
}

const std::string& own_name(const Invocation& call) {
  if (call.caller.name.empty()) throw Refused(409, "there are no users yet; add an administrator first");
  return call.caller.name;
}

Delivery change_password(Service& service, const Invocation& call) {
  const auto user = verified_user(service, call, own_name(call), call.text("old_password"));
  const auto hash = hash_password(call.text("password"));
  std::string token;
  service.write([&](Database& database) {
    change_user(database, user.name, std::nullopt, hash);
    token = issue_token(database, user.name, "");
  });
  return with_cookie(answer(session_object(user)), call, token);
}

Delivery make_token(Service& service, const Invocation& call) {
  std::string token;
  service.write([&](Database& database) { token = issue_token(database, own_name(call), call.text("label")); });
  return answer({{"token", token}});
}

Delivery revoke_token(Service& service, const Invocation& call) {
  service.write([&](Database& database) {
    if (!remove_token(database, call.integer("id"), own_name(call))) throw Refused(404, "you have no such token");
  });
  return answer(Json::object());
}

Delivery make_user(Service& service, const Invocation& call) {
  const UserRow user{call.text("name"), rank_called(call.text("role")), hash_password(call.text("password"))};
  service.write([&](Database& database) { add_user(database, user.name, user.rank, user.password); });
  return answer(session_object(user));
}

Delivery edit_user(Service& service, const Invocation& call) {
  const auto rank = call.text("role").empty() ? std::nullopt : std::optional(rank_called(call.text("role")));
  const auto hash = call.text("password").empty() ? "" : hash_password(call.text("password"));
  service.write([&](Database& database) { change_user(database, call.text("name"), rank, hash); });
  return answer(Json::object());
}

Delivery delete_user(Service& service, const Invocation& call) {
  service.write([&](Database& database) { drop_user(database, call.text("name")); });
  return answer(Json::object());
}

}  // namespace

Operations account_operations() {
  const Parameter name{"name", Kind::text, "The user's name", true};
  const Parameter password{"password", Kind::text, "At least ten characters", true};
  const Parameter role{"role", Kind::text, "What the user may do", true, {"user", "editor", "administrator"}};
  const auto optional = [](Parameter own) {
    own.is_required = false;
    return own;
  };
  auto tokens = list_operation("list_tokens", "/api/tokens", Rank::user, "Your API tokens", Listed::tokens, "");
  tokens.run = [](Service& service, const Invocation& call) {
    return list_answer(service, call, Listed::tokens, call.caller.name);
  };
  return {{"get_session",
           "GET",
           "/api/session",
           Rank::anyone,
           "Who you are: name and role",
           {},
           [](Service&, const Invocation& call) { return answer(session_object(call.caller)); }},
          {"sign_in", "POST", "/api/session", Rank::anyone, "Sign in, for a session cookie", {name, password}, sign_in},
          {"sign_out", "DELETE", "/api/session", Rank::anyone, "Sign out", {}, sign_out},
          {"change_password",
           "POST",
           "/api/password",
           Rank::user,
           "Change your password, which ends your other sessions",
           {{"old_password", Kind::text, "The present one", true}, password},
           change_password},
          std::move(tokens),
          {"make_token",
           "POST",
           "/api/tokens",
           Rank::user,
           "Make an API token with your role. It is shown only once",
           {{"label", Kind::text, "What it is for", true}},
           make_token},
          {"revoke_token",
           "DELETE",
           "/api/tokens/{id}",
           Rank::user,
           "Revoke a token of yours",
           {{"id", Kind::integer, "The token's", true}},
           revoke_token},
          list_operation("list_users", "/api/users", Rank::administrator, "The users", Listed::users, "role"),
          {"add_user", "POST", "/api/users", Rank::administrator, "Add a user", {name, password, role}, make_user},
          {"change_user",
           "PATCH",
           "/api/users/{name}",
           Rank::administrator,
           "Change a user's role or password",
           {name, optional(password), optional(role)},
           edit_user},
          {"delete_user", "DELETE", "/api/users/{name}", Rank::administrator, "Delete a user", {name}, delete_user}};
}

}  // namespace trawl
