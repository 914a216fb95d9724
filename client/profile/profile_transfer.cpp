#include "client/profile/profile_transfer.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sqlite3.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/profile/profile_file.hpp"
#include "common/database/database.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

using SQLite::Database;

std::shared_ptr<Database> blank_database() {
  return std::make_shared<Database>(":memory:", SQLite::OPEN_READWRITE);
}

std::string text_in(const Query& row) { return row.text(0); }

std::string bytes_of_database(const Database& database) {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
      sqlite3_serialize(database.getHandle(), "main", &size, 0), &sqlite3_free);
  if (!bytes) throw std::bad_alloc();
  return {bytes.get(), bytes.get() + size};
}

std::shared_ptr<Database> database_of_bytes(std::string_view bytes) {
  auto* const copy = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size()));
  if (!copy) throw std::bad_alloc();
  std::ranges::copy(bytes, copy);

  std::shared_ptr<Database> database = blank_database();
  const auto size = static_cast<sqlite3_int64>(bytes.size());
  constexpr unsigned flags = SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE;
  database->check(sqlite3_deserialize(database->getHandle(), "main", copy, size, size, flags));
  return database;
}

std::vector<std::string> tables_of(const Database& database) {
  return Query(database, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
      .rows(text_in);
}

// The names come from `to`, whose tables are our own.
void copy_table(const Database& from, Database& to, const std::string& table) {
  const std::vector<std::string> columns =
      Query(to, "SELECT name FROM pragma_table_info(?)", table).rows(text_in);
  const std::vector<char> slots(columns.size(), '?');

  // A token that is lost takes a name with it, so those for other servers stay.
  if (table != "tokens") to.exec(fmt::format("DELETE FROM {}", table));
  SQLite::Statement source(from, fmt::format("SELECT {} FROM {}", fmt::join(columns, ", "), table));
  SQLite::Statement target(to, fmt::format("REPLACE INTO {} VALUES ({})", table, fmt::join(slots, ", ")));

  for (source.executeStep(); source.hasRow(); source.executeStep()) {
    for (int column = 0; column < source.getColumnCount(); ++column)
      bind_column(target, column + 1, source.getColumn(column));
    target.exec();
    target.reset();
  }
}

void copy_tables(const Database& from, Database& to) {
  for (const std::string& table : tables_of(to)) copy_table(from, to, table);
}

void require_known_format(Database& database, std::size_t newest) {
  const std::size_t format = database.execAndGet("PRAGMA user_version").getUInt();
  if (format > newest) throw BadInput(tr("That profile is from a newer Hopline."));

  const bool is_profile = std::ranges::count(tables_of(database), "player") > 0;
  if (!is_profile) throw BadInput(tr("That file is not a Hopline profile."));
}

std::optional<std::string> settings_in(Database& database) {
  if (std::ranges::count(tables_of(database), "settings") == 0) return std::nullopt;
  return database.execAndGet("SELECT toml FROM settings").getString();
}

}  // namespace

bool looks_like_profile(std::string_view bytes) { return bytes.starts_with("SQLite format 3"); }

std::string profile_as_file(const Database& profile, const std::string& settings) {
  const std::shared_ptr<Database> copy = database_of_bytes(bytes_of_database(profile));
  copy->exec("CREATE TABLE settings (toml TEXT NOT NULL)");
  Query(*copy, "INSERT INTO settings VALUES (?)", settings).exec();
  return bytes_of_database(*copy);
}

// It goes into tables of our own at once, so that whatever is wrong with it shows before anything is
// replaced.
BroughtProfile read_profile_file(std::string_view bytes, std::span<const char* const> migrations) try {
  if (!looks_like_profile(bytes)) throw BadInput(tr("That file is not a Hopline profile."));

  const std::shared_ptr<Database> file = database_of_bytes(bytes);
  check_pages(*file);
  require_known_format(*file, migrations.size());
  migrate(*file, migrations);

  const std::shared_ptr<Database> own = empty_profile(migrations).database;
  copy_tables(*file, *own);
  return {.database = own,
          .settings = settings_in(*file),
          .games = own->execAndGet("SELECT total(games) FROM totals").getInt(),
          .coins = own->execAndGet("SELECT coins FROM player").getInt()};
} catch (const SQLite::Exception& error) {
  throw BadInput(tr("That profile is damaged ({cause}).", {{"cause", error.what()}}));
}

ProfileChange replacing_with(const BroughtProfile& brought) {
  return [from = brought.database](Database& to, OwnRuns& own_runs) {
    copy_tables(*from, to);
    std::ranges::fill(own_runs, 0);
  };
}

}  // namespace hopline::client
