// SQLite files: opening one at this release's version, transactions and queries.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <chrono>
#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hopline {

// What any use of a database may throw, for those who use none themselves.
using DatabaseError = SQLite::Exception;

// The file is from a newer release, and has not been touched.
class NewerFile : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Migration n takes a file from `user_version` n to n + 1. Released ones never change.
// `patience` is how long to wait for another program that has the file locked. `prepare` is called before any
// migration, and may give them functions of the program's own.
std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                std::span<const char* const> migrations,
                                                std::chrono::milliseconds patience = std::chrono::seconds(1),
                                                void (*prepare)(SQLite::Database&) = nullptr);

// For one that was opened in some other way, and is not from a newer release.
void migrate(SQLite::Database& database, std::span<const char* const> migrations);

// As whatever type it has.
void bind_column(SQLite::Statement& statement, int index, const SQLite::Column& value);

// Whether the file itself is damaged, rather than the disk being full, read-only or busy.
bool is_damage(const SQLite::Exception& error);

bool is_full_disk(const SQLite::Exception& error);

// These read the whole file, and throw an error that `is_damage` if it is unsound.
void check_pages(SQLite::Database& database);
void check_pages_and_indexes(SQLite::Database& database);

// Whether the file is there, but its first transaction never ended. SQLite would take it for a new one.
// Nothing is changed by asking.
bool is_blank_database(const std::filesystem::path& file);

// The file, and those that SQLite may keep beside it. They mean something only together.
std::vector<std::filesystem::path> database_files(const std::filesystem::path& file);

struct Cell {
  const char* table;
  const char* column;
  std::int64_t row;
};

// A query would load all of it for each part.
std::string read_blob(SQLite::Database& database, Cell cell, std::uint64_t offset, std::uint64_t size);

// Holds the write lock from its start, so that two programs wait for each other instead of failing.
class WriteTransaction {
 public:
  explicit WriteTransaction(SQLite::Database& database) : database_(database) {
    database.exec("BEGIN IMMEDIATE");
  }
  // After a commit there is nothing to roll back.
  ~WriteTransaction() { database_.tryExec("ROLLBACK"); }
  WriteTransaction(const WriteTransaction&) = delete;
  WriteTransaction& operator=(const WriteTransaction&) = delete;

  void commit() { database_.exec("COMMIT"); }

 private:
  SQLite::Database& database_;
};

// Bytes that are not text.
struct Blob {
  std::string_view bytes;
};

// A statement with its parameters bound, in order. It reads columns from the row that it has stepped to.
class Query : public SQLite::Statement {
 public:
  Query(const SQLite::Database& database, const char* sql, const auto&... parameters)
      : Statement(database, sql) {
    (bind_next(parameters), ...);
  }

  int number(int column) const { return getColumn(column).getInt(); }
  std::int64_t big_number(int column) const { return getColumn(column).getInt64(); }
  std::string text(int column) const { return getColumn(column).getString(); }

  // What `read` makes of each row.
  auto rows(const auto& read) {
    std::vector<decltype(read(*this))> all;
    for (executeStep(); hasRow(); executeStep()) all.push_back(read(*this));
    return all;
  }

  // What `read` makes of the first row, if there is one.
  auto first(const auto& read) {
    const bool is_found = executeStep();
    return is_found ? std::optional(read(*this)) : std::nullopt;
  }

  // The first column of the first row, or 0 if there is none.
  std::int64_t first_number() {
    return first([](const Query& row) { return row.big_number(0); }).value_or(0);
  }

  std::vector<std::int64_t> numbers() {
    return rows([](const Query& row) { return row.big_number(0); });
  }

 private:
  void bind_next(std::integral auto number) { bind(++bound_, static_cast<std::int64_t>(number)); }
  void bind_next(std::string_view words) { bind(++bound_, std::string(words)); }
  void bind_next(Blob blob) { bind(++bound_, blob.bytes.data(), static_cast<int>(blob.bytes.size())); }

  int bound_ = 0;
};

}  // namespace hopline
