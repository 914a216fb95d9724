// Making a backup: a folder with the records and the key, which can serve as a data folder.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "server/records/database.hpp"

namespace hopline::server {

struct BackupSource {
  Database& records;
  std::function<std::string()> key;  // with its certificate; empty if there is none
  std::function<void(const std::filesystem::path&)> copy_records_to;
  std::filesystem::path data_dir;  // whose user is to own the backup; empty for many servers
};

// However it ends, `folder` then holds a whole backup or no records.
void make_backup(const BackupSource& source, const std::filesystem::path& folder);

// Empty if the folder has none. Throws unless it is a whole key with its certificate.
std::string checked_key_in(const std::filesystem::path& folder);
// Unless it is empty.
void write_key(const std::string& key, const std::filesystem::path& folder);

}  // namespace hopline::server
