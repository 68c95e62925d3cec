#include <unistd.h>

#include <iostream>

#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/table.h"
#include "app/server/accounts.h"
#include "core/async/loop.h"
#include "core/store/list_rows.h"
#include "core/store/store.h"
#include "core/text/words.h"

namespace trawl {
namespace {

/// From standard input, so that it is in no list of processes.
std::string read_password() {
  if (isatty(STDIN_FILENO)) {
    std::string first = getpass("Password: ");
    if (first != getpass("Again: ")) throw Error("the two differ");
    return first;
  }
  std::string line;
  std::getline(std::cin, line);
  return line.substr(0, line.find('\r'));
}

Exit run(const Arguments& arguments) {
  const auto& operands = arguments.operands;
  const std::vector<std::string> actions{"list", "add", "role", "password", "token", "remove"};
  const auto action = operands.empty() ? "list" : operands.front();
  if (std::ranges::count(actions, action) == 0) {
    throw UsageError("users takes one of {}{}", join(actions, ", "), suggestion(action, actions));
  }
  if (action != "list" && operands.size() != 2) throw UsageError("the call is: trawl users {} NAME", action);
  if (action == "role" && arguments.text("role").empty()) throw UsageError("give the new --role");
  const auto rank = arguments.text("role").empty() ? Rank::user : rank_called(arguments.text("role"));
  const auto store = open_store(arguments, action == "add");
  const auto hash = action == "add" || action == "password" ? hash_password(read_password()) : "";
  std::vector<Row> rows;
  std::string token;
  Loop().run(store->transact([&](Database& database) {
    if (action == "add") add_user(database, operands[1], rank, hash);
    if (action == "role" || action == "password") {
      change_user(database, operands[1], action == "role" ? std::optional(rank) : std::nullopt, hash);
    }
    if (action == "remove") drop_user(database, operands[1]);
    if (action == "token") {
      token = issue_token(database, operands[1],
                          arguments.text("label").empty() ? "command line" : arguments.text("label"));
    }
    for (const auto& user : read_list(database, Listed::users, {.limit = -1}).rows) {
      rows.push_back({std::get<std::string>(user[0]), std::get<std::string>(user[1])});
    }
  }));
  if (rows.empty()) tell("There are no users yet.");
  token.empty() ? print_table({"name", "role"}, std::move(rows)) : print(token + '\n');
  return Exit::done;
}

}  // namespace

Command users_command() {
  return {
      "users",
      "Manage who may use the web interface and the API",
      "[list | add | role | password | token | remove] [NAME]",
      "A password is asked for, or read from standard input. `token` prints a new API token.",
      {db_option(), {"role", "ROLE", "user, editor or administrator [user]"}, {"label", "TEXT", "what a token is for"}},
      {"add ops --role administrator", "token ops --label nightly"},
      run};
}

}  // namespace trawl
