// What a host can do to a server, also while it runs. Each returns lines that say what it did.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/protocol/players.hpp"
#include "server/cluster/atlas.hpp"
#include "server/cluster/cards.hpp"
#include "server/ops/backup.hpp"
#include "server/ops/data_folder.hpp"
#include "server/ops/settings.hpp"
#include "server/records/name_list.hpp"
#include "server/records/orders.hpp"
#include "server/records/players.hpp"
#include "server/records/store.hpp"
#include "server/rooms/bans.hpp"

namespace hopline::server {

// As it was typed: an address or a range, or else a player.
struct BanRequest {
  std::string address;
  PlayerNumber player = 0;
  std::string reason;
  std::string length;  // such as 7d; empty for ever
};

class Admin {
 public:
  // Throws if the folder holds no records: that is nearly always the wrong folder.
  explicit Admin(const Settings& settings);

  // `given_key` is the file of a key that the server is given in its settings, or empty.
  std::string back_up(const std::filesystem::path& folder, const std::filesystem::path& given_key);
  std::string remove_score(MatchNumber match, std::optional<int> seat);

  // These wait for the running servers to carry them out, and throw if none does (admin_live.cpp).
  std::string list_clients();
  std::string kick(const std::string& who, const std::string& reason);
  std::string close_room(const std::string& room, const std::string& reason);
  std::string announce(const std::string& words);
  std::string list_servers();

  // Bans and reports (admin_bans.cpp).
  std::string ban(const BanRequest& request);
  std::string unban(const BanRequest& request);
  std::string list_bans() const;
  std::string list_reports() const;
  std::string clear_reports();

  // Names and players (admin_names.cpp).
  std::string list_players(const std::string& name) const;
  std::string grant(const std::string& name, PlayerNumber player);
  std::string rename(const std::string& name, const std::string& new_name);
  std::string erase_player(PlayerNumber player);
  std::string list_names() const;

  // Those given, and those in `file` if there is one. With no listing, they are taken off the list.
  std::string set_listing(std::vector<std::string> patterns, const std::filesystem::path& file,
                          std::optional<Listing> listing);

 private:
  struct Replies {
    std::vector<OrderOutcome> outcomes;
    std::set<ServerId> silent;  // they run, and have not answered
  };

  std::set<ServerId> running_servers();
  Replies pass_on(const HostOrder& order);
  std::vector<OrderOutcome> ask_all(const HostOrder& order);
  std::vector<std::string> lines_from_all(const HostOrder& order);
  BackupSource backup_source();
  std::string home() const { return atlas_ ? "the database" : data_dir_.string(); }

  StoredPlayer existing_player(PlayerNumber number) const;
  Ban subject_of(const BanRequest& request) const;

  std::filesystem::path data_dir_;
  std::unique_ptr<DataFolder> data_folder_;  // of a server that stands alone
  Store store_;
  std::optional<Atlas> atlas_;  // of many
};

// One a line, each safe for a terminal; or `if_none`.
std::string as_lines(const std::vector<std::string>& lines, const char* if_none);

// For players to read. Throws if it is longer than they would be shown.
std::string words_for_players(const std::string& text);

}  // namespace hopline::server
