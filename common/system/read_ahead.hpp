// Having a file in the system's cache before it is needed.
#pragma once

#include <filesystem>

namespace hopline {

// It does not wait for the reading. False if the file cannot be opened.
bool read_ahead(const std::filesystem::path& file);

}  // namespace hopline
