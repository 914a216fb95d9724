// A folder of a test's own, so that no test touches the user's data.
#pragma once

#include <cstdint>
#include <exception>
#include <filesystem>
#include <string>
#include <system_error>

#include "common/crypto/secrets.hpp"

namespace hopline::test {

class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directories(path_); }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                ("hopline-test-" + std::to_string(unguessable<std::uint64_t>()));
};

// What `action` throws, or nothing.
std::string error_of(const auto& action) try {
  action();
  return "";
} catch (const std::exception& error) {
  return error.what();
}

}  // namespace hopline::test
