#include "client/profile/profile_file.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include "common/database/database.hpp"
#include "common/system/files.hpp"

namespace hopline::client {
namespace {

// The file, a new file, and memory, with one to spare.
constexpr int most_tries = 4;
// Another copy holds the file for milliseconds, but a slow disk can stretch that.
constexpr int busy_patience_ms = 10'000;

}  // namespace

ProfileFile::ProfileFile(std::filesystem::path file, std::span<const char* const> migrations,
                         Notices& notices)
    : file_(std::move(file)), migrations_(migrations), notices_(notices) {}

ProfileFile::~ProfileFile() = default;

// Trouble is looked for now, so that the player hears of it before there is anything to lose.
void ProfileFile::open() {
  const FolderLock lock(file_.parent_path());
  database_ = open_database(file_, migrations_);
  database_->setBusyTimeout(busy_patience_ms);
  if (database_->execAndGet("PRAGMA quick_check(1)").getString() != "ok")
    throw SQLite::Exception("its pages do not add up", SQLITE_CORRUPT);
  const WriteTransaction never_committed(*database_);
  database_->exec("CREATE TABLE probe (x)");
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
    database_.reset();
    if (!notices_.set_aside(file_, error.what())) go_on_in_memory(false);
    return;
  }
  notices_.cannot_save(file_, error.what());
  go_on_in_memory(database_ && database_->getFilename() != ":memory:");
}

void ProfileFile::go_on_in_memory(bool with_a_copy) {
  const std::unique_ptr<SQLite::Database> on_disk =
      std::exchange(database_, open_database(":memory:", migrations_));
  try {
    if (with_a_copy) SQLite::Backup(*database_, *on_disk).executeStep();
  } catch (const SQLite::Exception&) {
    database_ = open_database(":memory:", migrations_);
  }
}

}  // namespace hopline::client
