// The profile's SQLite file, and what happens when it cannot be used. Play always goes on.
#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <span>

#include "client/profile/saved_file.hpp"
#include "common/text/text.hpp"

namespace SQLite {
class Database;
}

namespace hopline::client {

class ProfileFile {
 public:
  ProfileFile(SavedFile file, std::span<const char* const> migrations);
  ~ProfileFile();
  ProfileFile(const ProfileFile&) = delete;
  ProfileFile& operator=(const ProfileFile&) = delete;

  // In one transaction. If the file fails, `work` runs again on a new one, or on a copy in memory.
  void use(const std::function<void(SQLite::Database&)>& work);

 private:
  void open();
  void recover(const std::exception& error);
  void start_afresh(const Text& damage);
  void go_on_in_memory();

  SavedFile file_;
  std::span<const char* const> migrations_;
  std::unique_ptr<SQLite::Database> database_;
};

}  // namespace hopline::client
