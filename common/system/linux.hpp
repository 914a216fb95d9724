// What only Linux can say about files.
#pragma once

#include <filesystem>

namespace hopline {

// The file of the program that is running.
std::filesystem::path own_program();

// A copy-on-write file system needs room even to change what a file already holds.
bool overwrites_in_place(const std::filesystem::path& file);

}  // namespace hopline
