#include "server/ops/admin.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/net/identity.hpp"
#include "common/net/interfaces.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/system/files.hpp"
#include "server/records/store.hpp"

namespace hopline::server {
namespace {

std::filesystem::path existing_records(const std::filesystem::path& data_dir) {
  if (!is_there(records_file(data_dir))) {
    throw std::runtime_error(
        fmt::format("there are no records in {}; give the server's --data-dir", data_dir.string()));
  }
  return records_file(data_dir);
}

}  // namespace

Admin::Admin(const std::filesystem::path& data_dir)
    : data_dir_(data_dir), store_(existing_records(data_dir)) {}

std::string Admin::back_up(const std::filesystem::path& folder) {
  if (is_there(records_file(folder))) {
    throw std::runtime_error(folder.string() + " already holds records; name a new folder");
  }

  make_folder(folder);
  store_.back_up(records_file(folder));

  // A server that was given a certificate keeps none here.
  const std::filesystem::path identity = identity_file(data_dir_);
  if (is_there(identity)) std::filesystem::copy_file(identity, identity_file(folder));

  return "backed up to " + folder.string();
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
