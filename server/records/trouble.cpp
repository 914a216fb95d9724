#include "server/records/trouble.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <exception>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "common/database/database.hpp"

namespace hopline::server {

std::string explain_trouble(const std::filesystem::path& file, std::string_view verb,
                            const std::exception& error) {
  const auto* const from_sqlite = dynamic_cast<const SQLite::Exception*>(&error);

  if (from_sqlite && is_damage(*from_sqlite)) {
    return fmt::format(
        "{} is damaged ({}); with the server stopped, put a backup in its place with "
        "\"hopline-server admin restore FOLDER\", or move it away to start with no records",
        file.string(), error.what());
  }

  if (from_sqlite && is_full_disk(*from_sqlite)) {
    return fmt::format(
        "cannot {} {}: the disk is full; free some space, or set max-records-mb below the file's size", verb,
        file.string());
  }
  return fmt::format("cannot {} {}: {}", verb, file.string(), error.what());
}

Trouble::Trouble(std::filesystem::path file, std::string verb, std::string consequence)
    : file_(std::move(file)), verb_(std::move(verb)), consequence_(std::move(consequence)) {}

void Trouble::report(const std::exception& error) {
  if (reported_.contains(error.what())) return;

  reported_.emplace(error.what());
  spdlog::error("{}; {}", explain_trouble(file_, verb_, error), consequence_);
}

}  // namespace hopline::server
