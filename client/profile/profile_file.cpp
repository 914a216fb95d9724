#include "client/profile/profile_file.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <algorithm>
#include <chrono>
#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "client/platform/storage.hpp"
#include "client/profile/saved_file.hpp"
#include "common/database/database.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// Another copy holds the file for milliseconds. After this long the player is told, and it is tried again.
constexpr std::chrono::milliseconds lock_patience{500};
constexpr const char* in_memory = ":memory:";

std::vector<std::string> columns_of(const SQLite::Database& database) {
  const char* const sql = R"(
    SELECT tables.name || '.' || columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' ORDER BY 1
  )";
  return Query(database, sql).rows([](const Query& row) { return row.text(0); });
}

// Frames query its copy, and must not meet an error there.
void require_columns(const SQLite::Database& database, std::span<const char* const> migrations) {
  const bool has_all =
      std::ranges::includes(columns_of(database), columns_of(*empty_profile(migrations).database));
  if (!has_all) throw SQLite::Exception("part of a table is missing", SQLITE_CORRUPT);
}

void require_writable(SQLite::Database& database) {
  const WriteTransaction never_committed(database);
  database.exec("CREATE TABLE probe (x)");
}

bool tells_of_lock(const std::exception& error) {
  const auto* const from_sqlite = dynamic_cast<const SQLite::Exception*>(&error);
  return from_sqlite != nullptr && from_sqlite->getErrorCode() == SQLITE_BUSY;
}

bool tells_of_damage(const std::exception& error) {
  const auto* const from_sqlite = dynamic_cast<const SQLite::Exception*>(&error);
  return from_sqlite != nullptr && is_damage(*from_sqlite);
}

}  // namespace

ProfileCopy empty_profile(std::span<const char* const> migrations) {
  return {.database = open_database(in_memory, migrations)};
}

ProfileFile::ProfileFile(Storage& storage, std::string name, std::span<const char* const> migrations)
    : file_(storage, std::move(name), notices_), migrations_(migrations) {}

ProfileFile::~ProfileFile() = default;

SaveReport ProfileFile::save(const std::vector<ProfileChange>& changes) {
  const SaveTrouble trouble = try_to_write(changes);

  return {.saved = trouble == SaveTrouble::none ? changes.size() : 0,
          .runs_saved = own_runs_.size(),
          .copy = read(),
          .trouble = trouble,
          .notices = std::exchange(notices_, {})};
}

SaveTrouble ProfileFile::try_to_write(const std::vector<ProfileChange>& changes) {
  for (bool is_fresh = false;; is_fresh = true) {
    try {
      write(changes);
      return SaveTrouble::none;
    } catch (const std::runtime_error& error) {
      if (tells_of_lock(error)) return SaveTrouble::locked;

      if (is_fresh || !tells_of_damage(error)) {
        file_.report_unsaved(text_of(error));
        return SaveTrouble::failed;
      }

      const bool is_out_of_the_way = start_afresh(error);
      if (!is_out_of_the_way) return SaveTrouble::failed;
    }
  }
}

void ProfileFile::write(const std::vector<ProfileChange>& changes) {
  if (!database_) open();

  // Trouble is looked for at once, so that the player hears of it before there is anything to lose.
  if (!is_known_writable_) require_writable(*database_);
  is_known_writable_ = true;
  if (changes.empty()) return;

  OwnRuns own_runs = own_runs_;
  WriteTransaction transaction(*database_);
  for (const ProfileChange& change : changes) change(*database_, own_runs);
  transaction.commit();
  own_runs_ = std::move(own_runs);
}

void ProfileFile::open() {
  file_.while_locked([this] {
    std::unique_ptr<SQLite::Database> opened = open_database(file_.database(), migrations_, lock_patience);

    check_pages(*opened);
    require_columns(*opened, migrations_);
    database_ = std::move(opened);
    file_.keep_private();
  });
}

// With the damaged file out of the way, the next write makes a new one.
bool ProfileFile::start_afresh(const std::exception& damage) {
  database_.reset();
  std::ranges::fill(own_runs_, 0);
  return file_.set_aside(text_of(damage));
}

// A failure here is one that a write meets too, and reports.
std::optional<ProfileCopy> ProfileFile::read() const try {
  if (!database_) return std::nullopt;

  auto copy = std::make_shared<SQLite::Database>(in_memory, SQLite::OPEN_READWRITE);
  const bool is_whole = SQLite::Backup(*copy, *database_).executeStep() == SQLITE_DONE;
  if (!is_whole) return std::nullopt;

  copy->exec("PRAGMA temp_store = MEMORY");
  check_pages(*copy);
  require_columns(*copy, migrations_);
  return ProfileCopy{std::move(copy), own_runs_};
} catch (const SQLite::Exception&) {
  return std::nullopt;
}

}  // namespace hopline::client
