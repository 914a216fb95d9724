// Where a desktop keeps the file of each sprite, sound and font.
#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <string_view>

namespace hopline::client {

class Assets {
 public:
  // Throws, naming the first file that is missing. The system is asked to read them all ahead, so that the
  // frame that first needs one does not wait for the disk.
  explicit Assets(std::filesystem::path folder);

  std::filesystem::path sprite(std::string_view kind, int pose) const;
  std::filesystem::path sound(std::string_view name) const;
  std::filesystem::path font(std::size_t index) const;
  std::filesystem::path terminal_looks() const { return folder_ / "terminal"; }

  // In the order in which they are tried for a letter.
  static constexpr std::array fonts{"heading.woff", "text.ttf", "wide.ttf"};

 private:
  std::filesystem::path folder_;
};

// Beside the running program, both in the build tree and once installed.
std::filesystem::path assets_folder();

}  // namespace hopline::client
