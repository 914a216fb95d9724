// SQLite files: opening one at this release's version, transactions and queries.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hopline {

// The file is from a newer release, and has not been touched.
class NewerFile : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Migration n takes a file from `user_version` n to n + 1. Released ones never change.
std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                std::span<const char* const> migrations);

// Whether the file itself is damaged, rather than the disk being full, read-only or busy.
bool is_damage(const SQLite::Exception& error);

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

 private:
  void bind_next(std::integral auto number) { bind(++bound_, static_cast<std::int64_t>(number)); }
  void bind_next(std::string_view words) { bind(++bound_, std::string(words)); }
  void bind_next(Blob blob) { bind(++bound_, blob.bytes.data(), static_cast<int>(blob.bytes.size())); }

  int bound_ = 0;
};

}  // namespace hopline
