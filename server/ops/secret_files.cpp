#include "server/ops/secret_files.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <exception>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/system/files.hpp"
#include "common/text/lines.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"
#include "server/ops/settings.hpp"

namespace hopline::server {
namespace {

// A password must fit in a client's hello.
constexpr std::size_t largest_secret_file = 1024;

std::runtime_error bad_secret(const std::filesystem::path& file, std::string_view fault) {
  return std::runtime_error(fmt::format("{}: {}", file.string(), fault));
}

// The file's one line. Spaces are part of it.
std::string read_secret(const std::filesystem::path& file) try {
  const std::string text = plain_text(read_file(file, largest_secret_file));

  std::vector<std::string_view> lines = lines_of(text);
  std::erase_if(lines, [](std::string_view line) { return split_words(line).empty(); });

  if (lines.empty()) throw bad_secret(file, "it is empty");
  if (lines.size() > 1) throw bad_secret(file, "it has more than one line");
  return std::string(lines.front());
} catch (const BadInput& error) {
  throw bad_secret(file, error.what());
}

}  // namespace

Settings with_secrets(Settings settings) try {
  if (!settings.password_file.empty()) settings.server.hub.password = read_secret(settings.password_file);
  return settings;
} catch (const std::exception& error) {
  throw std::runtime_error(fmt::format("password-file: {}", error.what()));
}

}  // namespace hopline::server
