// Another program in the middle of reading a SQLite file, which keeps every writer from committing.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <filesystem>

namespace hopline::test {

class ReadLock {
 public:
  explicit ReadLock(const std::filesystem::path& file) : database_(file.string()) {
    database_.exec("BEGIN; SELECT count(*) FROM sqlite_master");
  }

 private:
  SQLite::Database database_;
};

}  // namespace hopline::test
