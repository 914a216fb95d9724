#include "client/profile/profile_file.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <exception>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <utility>

#include "client/profile/saved_file.hpp"
#include "common/database/database.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// The file, a new file, and memory, with one to spare.
constexpr int most_tries = 4;
// Another copy holds the file for milliseconds, but a slow disk can stretch that.
constexpr int busy_patience_ms = 10'000;
constexpr const char* in_memory = ":memory:";

void require_undamaged(SQLite::Database& database) {
  if (database.execAndGet("PRAGMA quick_check(1)").getString() != "ok")
    throw SQLite::Exception("its pages do not add up", SQLITE_CORRUPT);
}

void require_writable(SQLite::Database& database) {
  const WriteTransaction never_committed(database);
  database.exec("CREATE TABLE probe (x)");
}

}  // namespace

ProfileFile::ProfileFile(SavedFile file, std::span<const char* const> migrations)
    : file_(std::move(file)), migrations_(migrations) {}

ProfileFile::~ProfileFile() = default;

// Trouble is looked for at once, so that the player hears of it before there is anything to lose.
void ProfileFile::open() {
  file_.while_locked([this] {
    database_ = open_database(file_.database(), migrations_);
    database_->setBusyTimeout(busy_patience_ms);

    require_undamaged(*database_);
    require_writable(*database_);
  });
}

void ProfileFile::use(const std::function<void(SQLite::Database&)>& work) {
  for (int tries = 1;; ++tries) {
    try {
      if (!database_) open();

      WriteTransaction transaction(*database_);
      work(*database_);
      transaction.commit();
      return;
    } catch (const std::runtime_error& error) {
      if (tries == most_tries) throw;
      recover(error);
    }
  }
}

void ProfileFile::recover(const std::exception& error) {
  const auto* const from_sqlite = dynamic_cast<const SQLite::Exception*>(&error);
  if (from_sqlite && is_damage(*from_sqlite)) {
    start_afresh(text_of(error));
    return;
  }

  file_.report_unsaved(text_of(error));
  go_on_in_memory();
}

// With the damaged file out of the way, the next use makes a new one.
void ProfileFile::start_afresh(const Text& damage) {
  database_.reset();

  const bool is_out_of_the_way = file_.set_aside(damage);
  if (!is_out_of_the_way) go_on_in_memory();
}

// With a copy of the file, if that is open and can be read.
void ProfileFile::go_on_in_memory() {
  const std::unique_ptr<SQLite::Database> failed = std::move(database_);
  database_ = open_database(in_memory, migrations_);

  const bool was_on_disk = failed && failed->getFilename() != in_memory;
  if (!was_on_disk) return;

  try {
    SQLite::Backup(*database_, *failed).executeStep();
  } catch (const SQLite::Exception&) {
    database_ = open_database(in_memory, migrations_);
  }
}

}  // namespace hopline::client
