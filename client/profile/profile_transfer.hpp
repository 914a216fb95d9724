// A profile as one file, to take to another browser or site. It is a desktop's profile.sqlite, with the
// settings in one more table, so a desktop's own can be brought in too.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "client/profile/profile_file.hpp"

namespace hopline::client {

inline constexpr std::size_t largest_profile_file = std::size_t{32} * 1024 * 1024;

struct BroughtProfile {
  std::shared_ptr<SQLite::Database> database;
  std::optional<std::string> settings;  // as TOML
  int games = 0;
  int coins = 0;
};

bool looks_like_profile(std::string_view bytes);

std::string profile_as_file(const SQLite::Database& profile, const std::string& settings);

// Throws `BadInput`, saying what is wrong with it.
BroughtProfile read_profile_file(std::string_view bytes, std::span<const char* const> migrations);

// Puts all that was brought in place of all that the profile has.
ProfileChange replacing_with(const BroughtProfile& brought);

}  // namespace hopline::client
