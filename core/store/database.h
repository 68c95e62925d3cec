#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace trawl {

using RowId = std::int64_t;
/// Milliseconds since 1970.
using Timestamp = std::int64_t;

/// Bytes that are no text.
struct Blob {
  std::string_view bytes;
};

/// A statement that is running, at its current row.
class Rows {
 public:
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows();

  bool next();
  bool is_null(int column) const;
  bool is_number(int column) const;
  std::int64_t integer(int column) const;
  double number(int column) const;
  std::string text(int column) const;

 private:
  friend class Database;
  template <class... Values>
  explicit Rows(sqlite3_stmt* statement, const Values&... values) : statement_(statement) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
  }
  void bind(int index, std::string_view value);
  void bind(int index, double value);
  void bind(int index, Blob value);
  void bind_integer(int index, std::int64_t value);
  void bind(int index, std::integral auto value) { bind_integer(index, static_cast<std::int64_t>(value)); }
  template <class Value>
  void bind(int index, const std::optional<Value>& value) {
    if (value) bind(index, *value);
  }

  sqlite3_stmt* statement_;
};

/// A connection, for one thread at a time. Every failure is an `Error` that names the file.
/// Statements are string literals with `$1`, `$2`… for values, and are prepared once.
class Database {
 public:
  /// Creates the file if need be.
  explicit Database(const std::string& path);

  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    return Rows(prepared(sql), values...);
  }

  /// The same for a statement that is put together from literals.
  template <class... Values>
  Rows query_composed(const std::string& sql, const Values&... values) {
    return query(composed_.insert(sql).first->c_str(), values...);
  }

  /// Runs a statement to its end, and gives the first column of its first row, if it has rows.
  template <class... Values>
  std::optional<std::int64_t> execute(const char* sql, const Values&... values) {
    auto rows = query(sql, values...);
    if (!rows.next()) return std::nullopt;
    const auto first = rows.integer(0);
    while (rows.next()) {
    }
    return first;
  }

  void execute_script(const std::string& sql);

  /// Commits what `work` does, or if it throws, none of it. Transactions nest.
  void transaction(const std::function<void()>& work);
  /// Lets `work` read one state of the database, and neither waits for a writer nor holds one up.
  void snapshot(const std::function<void()>& work);

  bool in_transaction() const;

  /// Gives SQL the function `weighted_count(words)`.
  void add_word_counter();

  /// The database's clock, by which leases run out.
  Timestamp now() const;

  const std::string& path() const { return path_; }

 private:
  sqlite3_stmt* prepared(const char* sql);

  std::string path_;
  std::set<std::string> composed_;
  std::shared_ptr<sqlite3> connection_;
  std::unordered_map<const char*, std::shared_ptr<sqlite3_stmt>> statements_;
};

}  // namespace trawl
