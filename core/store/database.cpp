#include "core/store/database.h"

#include <sqlite3.h>

#include <chrono>

#include "core/base/error.h"
#include "core/base/scope_exit.h"

namespace trawl {
namespace {

constexpr int busy_timeout_ms = 30'000;

Error failure_of(sqlite3* connection) {
  return Error("the store {}: {}", sqlite3_db_filename(connection, "main"), sqlite3_errmsg(connection));
}

/// How often a row of `words` has the phrase, with more for its title and headings. FTS5's own `bm25` looks up each
/// row's length, which takes ten times as long.
void weighted_count(const Fts5ExtensionApi* api, Fts5Context* row, sqlite3_context* result, int /*count*/,
                    sqlite3_value** /*values*/) {
  constexpr int by_column[] = {8, 3, 1};
  Fts5PhraseIter places;
  int column = 0;
  int offset = 0;
  int sum = 0;
  for (api->xPhraseFirst(row, 0, &places, &column, &offset); column >= 0;
       api->xPhraseNext(row, &places, &column, &offset)) {
    sum += by_column[column % 3];
  }
  sqlite3_result_int(result, sum);
}

/// SQLite numbers `$N` by first appearance, and `?N` as PostgreSQL numbers `$N`.
std::string with_sqlite_placeholders(std::string sql) {
  for (char& c : sql) c = c == '$' ? '?' : c;
  return sql;
}

}  // namespace

Rows::~Rows() {
  sqlite3_reset(statement_);
  sqlite3_clear_bindings(statement_);
}

bool Rows::next() {
  const int result = sqlite3_step(statement_);
  if (result != SQLITE_ROW && result != SQLITE_DONE) throw failure_of(sqlite3_db_handle(statement_));
  return result == SQLITE_ROW;
}

bool Rows::is_null(int column) const { return sqlite3_column_type(statement_, column) == SQLITE_NULL; }
bool Rows::is_number(int column) const {
  return sqlite3_column_type(statement_, column) == SQLITE_INTEGER ||
         sqlite3_column_type(statement_, column) == SQLITE_FLOAT;
}

std::int64_t Rows::integer(int column) const { return sqlite3_column_int64(statement_, column); }
double Rows::number(int column) const { return sqlite3_column_double(statement_, column); }

std::string Rows::text(int column) const {
  const auto* characters = sqlite3_column_text(statement_, column);
  return {characters, characters + sqlite3_column_bytes(statement_, column)};
}

void Rows::bind(int index, std::string_view value) {
  sqlite3_bind_text64(statement_, index, value.empty() ? "" : value.begin(), value.size(), SQLITE_TRANSIENT,
                      SQLITE_UTF8);
}
void Rows::bind(int index, Blob value) {
  sqlite3_bind_blob64(statement_, index, value.bytes.begin(), value.bytes.size(), SQLITE_TRANSIENT);
}

void Rows::bind(int index, double value) { sqlite3_bind_double(statement_, index, value); }
void Rows::bind_integer(int index, std::int64_t value) { sqlite3_bind_int64(statement_, index, value); }

Database::Database(const std::string& path) : path_(path) {
  // Counting its memory makes every allocation take a lock.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3* connection = nullptr;
  const int result = sqlite3_open_v2(path.c_str(), &connection,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection, sqlite3_close_v2);
  if (result != SQLITE_OK) throw Error("cannot open the store {}: {}", path, sqlite3_errmsg(connection));
  sqlite3_busy_timeout(connection, busy_timeout_ms);
}

void Database::add_word_counter() {
  fts5_api* search = nullptr;
  auto asking = query("SELECT fts5($1)");
  sqlite3_bind_pointer(asking.statement_, 1, static_cast<void*>(&search), "fts5_api_ptr", nullptr);
  asking.next();
  search->xCreateFunction(search, "weighted_count", nullptr, weighted_count, nullptr);
}

sqlite3_stmt* Database::prepared(const char* sql) {
  auto& statement = statements_[sql];
  if (!statement) {
    sqlite3_stmt* made = nullptr;
    if (sqlite3_prepare_v2(connection_.get(), with_sqlite_placeholders(sql).c_str(), -1, &made, nullptr) != SQLITE_OK) {
      throw failure_of(connection_.get());
    }
    statement.reset(made, sqlite3_finalize);
  }
  return statement.get();
}

void Database::execute_script(const std::string& sql) {
  // Switching to WAL does not wait for a lock as other statements do.
  constexpr int pause_ms = 10;
  const auto deadline = now() + busy_timeout_ms;
  while (const int result = sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr)) {
    if (result != SQLITE_BUSY || now() > deadline) throw failure_of(connection_.get());
    sqlite3_sleep(pause_ms);
  }
}

void Database::transaction(const std::function<void()>& work) {
  const bool outermost = sqlite3_get_autocommit(connection_.get());
  execute(outermost ? "BEGIN IMMEDIATE" : "SAVEPOINT work");
  try {
    work();
    execute(outermost ? "COMMIT" : "RELEASE work");
  } catch (...) {
    // After some errors SQLite has rolled back already, and this one fails harmlessly.
    sqlite3_exec(connection_.get(), outermost ? "ROLLBACK" : "ROLLBACK TO work; RELEASE work", nullptr, nullptr,
                 nullptr);
    throw;
  }
}

void Database::snapshot(const std::function<void()>& work) {
  execute("BEGIN");
  const ScopeExit end([&] { sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr); });
  work();
}

bool Database::in_transaction() const { return !sqlite3_get_autocommit(connection_.get()); }

Timestamp Database::now() const {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

}  // namespace trawl
