#include "common/system/toml_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <cstddef>
#include <filesystem>
#include <sstream>
#include <string_view>

#include "common/system/files.hpp"
#include "common/text/lines.hpp"
#include "common/text/text.hpp"

namespace hopline {
namespace {

constexpr std::size_t largest_toml_file = std::size_t{1024} * 1024;

}  // namespace

BadFile error_at(const std::filesystem::path& file, const toml::source_region& where, std::string_view what) {
  return BadFile{fmt::format("{}, line {}: {}", file.string(), where.begin.line, what)};
}

toml::table read_toml(const std::filesystem::path& file) try {
  return toml::parse(plain_text(read_file(file, largest_toml_file)));
} catch (const toml::parse_error& error) {
  throw error_at(file, error.source(), error.description());
} catch (const BadInput& error) {
  throw BadFile(fmt::format("{}: {}", file.string(), error.what()));
}

void write_toml(const std::filesystem::path& file, const toml::table& table) {
  std::ostringstream text;
  text << table << '\n';
  write_file(file, text.str());
}

}  // namespace hopline
