// What only Linux can say about files, and about this process.
#pragma once

#include <cstdint>
#include <filesystem>

namespace hopline {

// The file of the program that is running.
std::filesystem::path own_program();

// A copy-on-write file system needs room even to change what a file already holds.
bool overwrites_in_place(const std::filesystem::path& file);

struct ProcessUsage {
  double cpu_seconds = 0;
  std::int64_t resident_bytes = 0;
  std::int64_t open_files = 0;
  std::int64_t most_files = 0;
};

ProcessUsage process_usage();

}  // namespace hopline
