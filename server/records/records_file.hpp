// What is done to a file of records as a whole.
#pragma once

#include <chrono>
#include <filesystem>

namespace hopline::server {

// Reads all of it, compares the indexes with the tables, and throws for a database that holds no records.
void check_backup(const std::filesystem::path& file);

// Asks `should_stop` now and then, and throws if it says so. The copy is not synced.
void copy_records_file(const std::filesystem::path& from, const std::filesystem::path& to,
                       std::chrono::milliseconds patience, bool (*should_stop)());

}  // namespace hopline::server
