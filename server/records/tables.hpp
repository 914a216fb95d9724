// What each part of the records has in common: some tables of one open database.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "common/sim/replay.hpp"
#include "common/text/unicode.hpp"
#include "server/records/database.hpp"

namespace hopline::server {

using WallTime = std::chrono::system_clock::time_point;

// These are cheap to make. One that changes several rows is to be called in a transaction.
class Tables {
 public:
  explicit Tables(Database& database) : database_(database) {}

 protected:
  Database& database() const { return database_; }

 private:
  Database& database_;
};

// Release 1 stored some names that show as nothing.
inline Participant stored_player(const std::string& name, int character) {
  const bool is_blank = visible_text(name, longest_name).empty();
  return {is_blank ? clean_name(name) : name, static_cast<std::uint8_t>(character)};
}

}  // namespace hopline::server
