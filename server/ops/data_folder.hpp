// A server's data folder, for as long as the server or an admin command uses it.
#pragma once

#include <filesystem>

#include "server/ops/folder_claim.hpp"

namespace hopline::server {

// While one lives, `admin restore` refuses to run there. Make it before reading the key or the records.
class DataFolder {
 public:
  // Makes the folder if it can, and finishes a restore that was cut short at its very end. Throws while a
  // restore runs, and for what is left of an unfinished backup.
  explicit DataFolder(const std::filesystem::path& folder);

  // A server, or another admin command, has it too.
  bool is_in_other_use() const { return claim_.has_rival(FolderClaim::Purpose::use); }

 private:
  FolderClaim claim_;
};

// A file that was cut short before it held anything does not count.
bool holds_records(const std::filesystem::path& folder);

// Absolute, with no links, dots or final slash. It need not exist.
std::filesystem::path full_path(const std::filesystem::path& folder);

}  // namespace hopline::server
