// The profile's SQLite file. Whatever is done here may wait for a disk or a lock, so no frame calls it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/platform/storage.hpp"
#include "client/profile/notices.hpp"
#include "client/profile/saved_file.hpp"

namespace SQLite {
class Database;
}

namespace hopline::client {

using RunId = std::int64_t;

// The ids of the runs that this program has recorded, in order. Another copy of the game may take an id
// first, so one is not certain until its run is saved.
using OwnRuns = std::vector<RunId>;

// It is made in memory at once and in the file later, so it holds all that it needs by value.
using ProfileChange = std::function<void(SQLite::Database&, OwnRuns&)>;

// The whole profile, in memory.
struct ProfileCopy {
  std::shared_ptr<SQLite::Database> database;
  OwnRuns own_runs;
};

ProfileCopy empty_profile(std::span<const char* const> migrations);

enum class SaveTrouble : std::uint8_t { none, locked, failed };

struct SaveReport {
  std::size_t saved = 0;            // all of the changes, or none
  std::size_t runs_saved = 0;       // by this and earlier tries
  std::optional<ProfileCopy> copy;  // of the file as it then was, if it could be read
  SaveTrouble trouble = SaveTrouble::none;
  Notices notices;
};

class ProfileFile {
 public:
  ProfileFile(Storage& storage, std::string name, std::span<const char* const> migrations);
  ~ProfileFile();
  ProfileFile(const ProfileFile&) = delete;
  ProfileFile& operator=(const ProfileFile&) = delete;

  // In one transaction, on what is in the file then. A damaged file is set aside, and a new one gets them.
  SaveReport save(const std::vector<ProfileChange>& changes);

 private:
  void open();
  void write(const std::vector<ProfileChange>& changes);
  SaveTrouble try_to_write(const std::vector<ProfileChange>& changes);
  bool start_afresh(const std::exception& damage);
  std::optional<ProfileCopy> read() const;

  Notices notices_;
  SavedFile file_;
  std::span<const char* const> migrations_;
  std::unique_ptr<SQLite::Database> database_;
  bool is_known_writable_ = false;
  OwnRuns own_runs_;
};

}  // namespace hopline::client
