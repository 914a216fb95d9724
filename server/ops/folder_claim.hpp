// Keeps a restore apart from the programs that use the same data folder.
#pragma once

#include <cstdint>
#include <filesystem>

#include "server/ops/open_file.hpp"

namespace hopline::server {

// A lock on the folder itself, which needs no room, works on a read-only disk and across containers, and
// ends with its program. Claims never wait: each program makes its own, and then looks for rivals.
class FolderClaim {
 public:
  enum class Purpose : std::uint8_t { use, restore };

  FolderClaim(const std::filesystem::path& folder, Purpose purpose);

  bool has_rival(Purpose purpose) const;

 private:
  OpenFile folder_;
};

// Whether any program in sight has the file open. Release 1's server makes no claim.
bool is_open_anywhere(const std::filesystem::path& file);

}  // namespace hopline::server
