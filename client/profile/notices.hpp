// What the player must be told about their files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace hopline::client {

class Notices {
 public:
  // Each is told once.
  void add(const std::string& text);
  // Renames a damaged file to a name that nothing has. False if the folder does not allow that.
  bool set_aside(const std::filesystem::path& file, const std::string& damage);
  void cannot_save(const std::filesystem::path& file, const std::string& cause);

  const std::vector<std::string>& all() const { return all_; }

 private:
  std::vector<std::string> all_;
};

}  // namespace hopline::client
