#include "common/database/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <ios>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace hopline {
namespace {

std::size_t version_of(SQLite::Database& database) {
  return static_cast<std::size_t>(database.execAndGet("PRAGMA user_version").getUInt());
}

void require_ok(SQLite::Database& database, const char* check) {
  const std::string verdict = database.execAndGet(check).getString();
  if (verdict != "ok") throw SQLite::Exception("its pages do not add up", SQLITE_CORRUPT);
}

// See "The Rollback Journal" in SQLite's description of its file format.
bool journal_rolls_back_to_nothing(const std::filesystem::path& journal) {
  constexpr std::string_view magic = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7";
  constexpr std::string_view no_pages{"\0\0\0\0", 4};
  constexpr std::size_t page_count_offset = 16;

  std::string header(page_count_offset + no_pages.size(), '?');
  std::ifstream(journal, std::ios::binary).read(header.data(), std::ssize(header));
  return header.starts_with(magic) && header.ends_with(no_pages);
}

}  // namespace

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

void bind_column(SQLite::Statement& statement, int index, const SQLite::Column& value) {
  if (value.isNull()) {
    statement.bind(index);
  } else if (value.isInteger()) {
    statement.bind(index, value.getInt64());
  } else if (value.isBlob()) {
    statement.bind(index, value.getBlob(), value.getBytes());
  } else {
    statement.bind(index, value.getString());
  }
}

// The default rollback journal is kept: the file is then whole by itself, and reads on a read-only disk.
std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                std::span<const char* const> migrations,
                                                std::chrono::milliseconds patience,
                                                void (*prepare)(SQLite::Database&)) {
  auto database = std::make_unique<SQLite::Database>(
      file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, static_cast<int>(patience.count()));

  const std::size_t version = version_of(*database);
  if (version > migrations.size()) {
    throw NewerFile(fmt::format("{} is from a newer Hopline (format {}; this one reads up to {})",
                                file.string(), version, migrations.size()));
  }
  if (prepare) prepare(*database);
  if (version < migrations.size()) migrate(*database, migrations);

  // Short of EXTRA, a power cut can bring back the journal of a commit, and so undo it.
  database->exec("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA synchronous = EXTRA");
  return database;
}

bool is_damage(const SQLite::Exception& error) {
  return error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB;
}

bool is_full_disk(const SQLite::Exception& error) { return error.getErrorCode() == SQLITE_FULL; }

void check_pages(SQLite::Database& database) { require_ok(database, "PRAGMA quick_check(1)"); }

void check_pages_and_indexes(SQLite::Database& database) {
  require_ok(database, "PRAGMA integrity_check(1)");
}

bool is_blank_database(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) return false;

  return size == 0 || journal_rolls_back_to_nothing(file.string() + "-journal");
}

std::vector<std::filesystem::path> database_files(const std::filesystem::path& file) {
  const std::string name = file.string();
  return {name, name + "-journal", name + "-wal", name + "-shm"};
}

std::string read_blob(SQLite::Database& database, Cell cell, std::uint64_t offset, std::uint64_t size) {
  sqlite3_blob* opened = nullptr;
  database.check(
      sqlite3_blob_open(database.getHandle(), "main", cell.table, cell.column, cell.row, 0, &opened));
  const std::unique_ptr<sqlite3_blob, decltype(&sqlite3_blob_close)> blob(opened, &sqlite3_blob_close);

  std::string bytes(static_cast<std::size_t>(size), '\0');
  database.check(
      sqlite3_blob_read(blob.get(), bytes.data(), static_cast<int>(size), static_cast<int>(offset)));
  return bytes;
}

}  // namespace hopline
