// TOML files, with errors that name the file and the line.
#pragma once

#include <toml++/toml.h>

#include <filesystem>
#include <stdexcept>
#include <string_view>

namespace hopline {

// The file could be read, but what it holds is wrong.
class BadFile : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// "FILE, line N: WHAT"
BadFile error_at(const std::filesystem::path& file, const toml::source_region& where, std::string_view what);

toml::table read_toml(const std::filesystem::path& file);
void write_toml(const std::filesystem::path& file, const toml::table& table);

}  // namespace hopline
