// What a host can do to the records, also while the server runs. Each returns a line that says what it did.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "server/ops/data_folder.hpp"
#include "server/records/store.hpp"

namespace hopline::server {

class Admin {
 public:
  // Throws if the folder holds no records: that is nearly always the wrong folder.
  explicit Admin(const std::filesystem::path& data_dir);

  // `given_key` is the file of a key that the server is given in its settings, or empty.
  std::string back_up(const std::filesystem::path& folder, const std::filesystem::path& given_key);
  std::string remove_score(MatchId match, std::optional<int> seat);
  std::string set_ban(const std::string& address, bool banned);
  std::string list_bans() const;

 private:
  std::filesystem::path data_dir_;
  DataFolder data_folder_;
  Store store_;
};

}  // namespace hopline::server
