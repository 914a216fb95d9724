#include "server/rooms/bans.hpp"

#include <optional>
#include <vector>

#include "common/protocol/endpoint.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/text/text.hpp"

namespace hopline::server {
namespace {

Message ban_wording(const Ban& ban) {
  const bool ends = !ban.until.empty();
  if (!ban.reason.empty()) {
    return ends ? tr("The host of this server has banned you until {time}: {reason}")
                : tr("The host of this server has banned you: {reason}");
  }

  if (ends) return tr("The host of this server has banned you until {time}.");
  return ban.range ? tr("The host of this server has banned your address.")
                   : tr("The host of this server has banned you.");
}

}  // namespace

BanList::BanList(const std::vector<Ban>& bans) {
  for (const Ban& ban : bans) {
    if (ban.range) {
      ranges_[*ban.range] = ban;
      sizes_.insert(ban.range->bits);
    } else {
      players_[ban.player] = ban;
    }
  }
}

const Ban* BanList::find(const Ip& ip, PlayerNumber player) const {
  for (const int bits : sizes_) {
    const auto found = ranges_.find(Subnet::around(ip, bits));
    if (found != ranges_.end()) return &found->second;
  }

  const auto found = players_.find(player);
  return found == players_.end() ? nullptr : &found->second;
}

std::optional<Refusal> BanList::check(const Ip& ip, PlayerNumber player) const {
  const Ban* ban = find(ip, player);
  if (!ban) return std::nullopt;

  return refuse_with(reasons::banned,
                     Text(ban_wording(*ban)).with({"time", ban->until}).with({"reason", ban->reason}));
}

}  // namespace hopline::server
