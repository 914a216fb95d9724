#include "common/system/linux.hpp"

#include <sys/statfs.h>
#include <unistd.h>

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <system_error>

namespace hopline {

std::filesystem::path own_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

bool overwrites_in_place(const std::filesystem::path& file) {
  constexpr std::uint32_t btrfs = 0x9123683e;
  constexpr std::uint32_t zfs = 0x2fc12fc1;
  constexpr std::uint32_t bcachefs = 0xca451a4e;

  struct statfs disk{};
  statfs(file.c_str(), &disk);

  const auto type = static_cast<std::uint32_t>(disk.f_type);
  return type != btrfs && type != zfs && type != bcachefs;
}

ProcessUsage process_usage() {
  std::int64_t pages = 0;
  std::int64_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> resident_pages;

  std::error_code ignored;
  return {.cpu_seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
          .resident_bytes = resident_pages * sysconf(_SC_PAGESIZE),
          .open_files = std::distance(std::filesystem::directory_iterator("/proc/self/fd", ignored), {}),
          .most_files = sysconf(_SC_OPEN_MAX)};
}

}  // namespace hopline
