// What a host can do to the records, also while the server runs. Each returns a line that says what it did.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "server/records/store.hpp"

namespace hopline::server {

class Admin {
 public:
  // Throws if the folder holds no records: that is nearly always the wrong folder.
  explicit Admin(const std::filesystem::path& data_dir);

  // Into a new folder that can serve as a data folder.
  std::string back_up(const std::filesystem::path& folder);
  std::string remove_score(MatchId match, std::optional<int> seat);
  std::string set_ban(const std::string& address, bool banned);
  std::string list_bans() const;

 private:
  std::filesystem::path data_dir_;
  Store store_;
};

}  // namespace hopline::server
