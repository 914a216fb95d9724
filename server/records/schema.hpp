// The tables of a server's records, in each of their versions.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>

namespace SQLite {
class Database;
}

namespace hopline::server {

// Makes the file, or brings it up to date in one transaction.
std::unique_ptr<SQLite::Database> open_records(const std::filesystem::path& file,
                                               std::chrono::milliseconds patience);

}  // namespace hopline::server
