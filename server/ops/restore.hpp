// Putting a backup in place of a server's records and key.
//
// The backup is copied to a draft in the data folder, and checked there. Renaming that draft decides the
// restore: before it nothing has changed, and after it whoever next opens the folder moves the files in.
#pragma once

#include <filesystem>
#include <string>

namespace hopline::server {

// Returns what it did. With `needs_key`, it refuses to leave the data folder without one.
std::string restore_backup(const std::filesystem::path& backup, const std::filesystem::path& data_dir,
                           bool needs_key);

// Copies a backup, or a stopped server's data folder, into a database that holds no records yet. The folder
// is left as it is; `scratch` is for a copy that is brought up to date.
std::string import_records(const std::filesystem::path& folder, const std::string& url,
                           const std::filesystem::path& scratch);

// Does nothing unless one was decided and then cut short.
void finish_interrupted_restore(const std::filesystem::path& data_dir);

}  // namespace hopline::server
