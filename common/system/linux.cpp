#include "common/system/linux.hpp"

#include <sys/statfs.h>

#include <cstdint>
#include <filesystem>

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

}  // namespace hopline
