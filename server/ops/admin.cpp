#include "server/ops/admin.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/net/identity.hpp"
#include "common/net/interfaces.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/system/files.hpp"
#include "server/ops/backup.hpp"
#include "server/ops/data_folder.hpp"
#include "server/records/store.hpp"

namespace hopline::server {
namespace {

// Long enough for a backup of large records to end.
constexpr std::chrono::seconds admin_patience{30};

std::runtime_error no_records_in(const std::filesystem::path& data_dir) {
  return std::runtime_error(
      fmt::format("there are no records in {}; give the server's --data-dir", data_dir.string()));
}

std::filesystem::path existing_folder(const std::filesystem::path& data_dir) {
  if (!std::filesystem::exists(data_dir)) throw no_records_in(data_dir);
  return data_dir;
}

std::filesystem::path existing_records(const std::filesystem::path& data_dir) {
  if (!holds_records(data_dir)) throw no_records_in(data_dir);
  return records_file(data_dir);
}

}  // namespace

Admin::Admin(const std::filesystem::path& data_dir)
    : data_dir_(existing_folder(data_dir)),
      data_folder_(data_dir),
      store_(existing_records(data_dir), admin_patience) {}

std::string Admin::back_up(const std::filesystem::path& folder, const std::filesystem::path& given_key) {
  make_backup(store_, data_dir_, folder);

  std::string done = "backed up to " + folder.string();
  if (!given_key.empty())
    return fmt::format("{}; the server's key, {}, is no part of it: keep a copy yourself", done,
                       given_key.string());
  if (!is_there(identity_file(folder)))
    return fmt::format("{}, but with no key, since there is none in {}", done, data_dir_.string());
  return done;
}

std::string Admin::remove_score(MatchId match, std::optional<int> seat) {
  const int removed = store_.unrank(match, seat);
  if (removed == 0) {
    throw std::runtime_error(
        fmt::format("match {} has no such score on a board; see /api/leaderboard", match));
  }
  return fmt::format("removed {} of match {}'s scores from its board", removed, match);
}

std::string Admin::set_ban(const std::string& address, bool banned) {
  const std::optional<Ip> ip = parse_ip(address);
  if (!ip) throw std::invalid_argument(fmt::format("\"{}\" is not an IP address", address));

  const bool changed = store_.set_ban(*ip, banned);
  return fmt::format("{} is {} {}", address, changed ? "now" : "already", banned ? "banned" : "allowed");
}

std::string Admin::list_bans() const {
  std::vector<std::string> lines;
  for (const Ip& ip : store_.bans()) lines.push_back(to_text(ip));

  if (lines.empty()) return "no address is banned";
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace hopline::server
