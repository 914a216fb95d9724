#include "server/records/records_file.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <chrono>
#include <filesystem>

#include "common/database/database.hpp"
#include "server/records/schema.hpp"

namespace hopline::server {

void check_backup(const std::filesystem::path& file) {
  // This comes first, because opening any database as records would add the tables.
  SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("SELECT 1 FROM matches, seats, bans LIMIT 0");
  check_pages_and_indexes(*open_records(file, std::chrono::seconds(1)));
}

void copy_records_file(const std::filesystem::path& from, const std::filesystem::path& to,
                       std::chrono::milliseconds patience, bool (*should_stop)()) {
  constexpr int instructions_between_asking = 1000;
  const auto ask = [](void* question) { return (*static_cast<bool (**)()>(question))() ? 1 : 0; };

  const SQLite::Database source(from.string(), SQLite::OPEN_READWRITE, static_cast<int>(patience.count()));
  sqlite3_progress_handler(source.getHandle(), instructions_between_asking, ask,
                           static_cast<void*>(&should_stop));

  // SQLite would read a relative name that starts with "file:" as a URI.
  Query(source, "VACUUM INTO ?", std::filesystem::absolute(to).string()).exec();
}

}  // namespace hopline::server
