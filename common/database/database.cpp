#include "common/database/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>

namespace hopline {
namespace {

// How long to wait for another program that has the file locked.
constexpr int busy_patience_ms = 1000;

std::size_t version_of(SQLite::Database& database) {
  return static_cast<std::size_t>(database.execAndGet("PRAGMA user_version").getUInt());
}

void migrate(SQLite::Database& database, std::span<const char* const> migrations) {
  // Lets the file shrink when rows are deleted. It has to be set before the first table is made.
  database.exec("PRAGMA auto_vacuum = FULL");

  // Another program may be migrating too, so the version is read again under the lock.
  WriteTransaction transaction(database);
  for (std::size_t version = version_of(database); version < migrations.size(); ++version) {
    database.exec(migrations[version]);
    database.exec(fmt::format("PRAGMA user_version = {}", version + 1));
  }
  transaction.commit();
}

}  // namespace

// The default rollback journal is kept: the file is then whole by itself, and reads on a read-only disk.
std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                std::span<const char* const> migrations) {
  auto database = std::make_unique<SQLite::Database>(
      file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, busy_patience_ms);

  const std::size_t version = version_of(*database);
  if (version > migrations.size()) {
    throw NewerFile(fmt::format("{} is from a newer Hopline (format {}; this one reads up to {})",
                                file.string(), version, migrations.size()));
  }
  if (version < migrations.size()) migrate(*database, migrations);

  database->exec("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
  return database;
}

bool is_damage(const SQLite::Exception& error) {
  return error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB;
}

}  // namespace hopline
