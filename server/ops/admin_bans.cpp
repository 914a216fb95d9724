// The admin commands about bans and reports.
#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/interfaces.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/system/calendar.hpp"
#include "common/text/numbers.hpp"
#include "common/text/unicode.hpp"
#include "server/net/proxies.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/logging.hpp"
#include "server/records/moderation.hpp"
#include "server/records/players.hpp"
#include "server/rooms/bans.hpp"

namespace hopline::server {
namespace {

Subnet range_in(const std::string& text) {
  const std::optional<Subnet> network = parse_network(text);
  if (!network) {
    throw std::invalid_argument(fmt::format("{} is not an IP address, or a range such as 192.0.2.0/24",
                                            one_plain_line(in_quotes(text))));
  }

  const bool is_one_address = !has_part(text, "/");
  return is_one_address ? Subnet::of_subscriber(network->first)
                        : Subnet::around(network->first, network->bits);
}

// As it would be typed.
std::string subject_text(const Ban& ban) {
  if (!ban.range) return fmt::format("player {}", ban.player);

  const auto& [first, bits] = *ban.range;
  if (*ban.range == Subnet::of_subscriber(first)) return to_text(first);
  return fmt::format("{}/{}", to_text(first), first.is_v4() ? bits - 96 : bits);
}

std::string end_after(std::string_view length) {
  const std::map<char, std::chrono::seconds> units{
      {'s', 1s}, {'m', 1min}, {'h', 1h}, {'d', 24h}, {'w', 7 * 24h}};
  if (length.empty()) return "";

  const auto unit = units.find(length.back());
  const std::optional<int> count = parse_whole<int>(length.substr(0, length.size() - 1), 1, 9999);
  if (unit == units.end() || !count)
    throw std::invalid_argument("--for takes a number up to 9999 and s, m, h, d or w, such as 30m or 7d");
  return iso_time(std::chrono::system_clock::now() + *count * unit->second);
}

std::string terms_of(const Ban& ban) {
  return (ban.until.empty() ? "" : " until " + ban.until) + (ban.reason.empty() ? "" : ": " + ban.reason);
}

}  // namespace

Ban Admin::subject_of(const BanRequest& request) const {
  if (request.player == 0) return {.range = range_in(request.address)};

  if (existing_player(request.player).kind != PlayerKind::player)
    throw std::invalid_argument(fmt::format("{} has no token, so ban their address instead", request.player));
  return {.player = request.player};
}

std::string Admin::ban(const BanRequest& request) {
  Ban ban = subject_of(request);
  ban.reason = words_for_players(request.reason);
  ban.until = end_after(request.length);

  const bool changed = store_.moderation().ban(ban);
  return fmt::format("{} is {} banned{}", ban.range ? request.address : subject_text(ban),
                     changed ? "now" : "already", terms_of(ban));
}

std::string Admin::unban(const BanRequest& request) {
  const Ban ban = subject_of(request);
  const bool changed = store_.moderation().unban(ban);
  const std::string subject = ban.range ? request.address : subject_text(ban);

  const BanList rest(store_.moderation().bans(std::chrono::system_clock::now()));
  if (ban.range && rest.check(ban.range->first, 0))
    return fmt::format("{} has no ban of its own, but is in a range that has; see \"admin bans\"", subject);
  return fmt::format("{} is {} allowed", subject, changed ? "now" : "already");
}

std::string Admin::list_bans() const {
  std::vector<std::string> lines;
  for (const Ban& ban : store_.moderation().bans(std::chrono::system_clock::now()))
    lines.push_back(subject_text(ban) + terms_of(ban));
  return as_lines(lines, "no address is banned");
}

std::string Admin::list_reports() const {
  std::vector<std::string> lines;
  for (const Reports& each : store_.moderation().reports()) {
    std::vector<LogField> fields{{"name", each.name},
                                 {"reports", each.count},
                                 {"latest", each.made_at},
                                 {"room", each.room},
                                 {"connection", std::int64_t{each.connection}}};
    if (each.player != 0) fields.push_back({"player", each.player});
    lines.push_back(plain_fields(fields));
  }
  return as_lines(lines, "no name has been reported");
}

std::string Admin::clear_reports() {
  return fmt::format("reports cleared: {}", store_.moderation().clear_reports());
}

}  // namespace hopline::server
