#include "server/records/lookout.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/system/calendar.hpp"
#include "common/text/unicode.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/orders.hpp"
#include "server/records/store.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/bans.hpp"

namespace hopline::server {
namespace {

// For what other servers add to release 1's boards, which take two questions each.
constexpr std::chrono::seconds shared_boards_interval{10};

// As release 1's clients know it, who have no place for a tag but in the name.
Board todays_board(const Store& store, GameChoice choice) {
  Board board{std::string(choice.game->id), std::string(choice.mode->id), {}};
  for (const Score& score : store.boards().top(BoardKey::usual(choice, utc_day())))
    board.scores.push_back(
        {{tagged_name(score.player.name, score.tag), score.player.character}, score.score});
  return board;
}

Boards todays_boards(const Store& store) {
  Boards boards;
  for (const GameChoice choice : every_choice()) boards.boards.push_back(todays_board(store, choice));
  return boards;
}

std::string first_end_of(const std::vector<Ban>& bans) {
  std::string first;
  for (const Ban& ban : bans) {
    if (!ban.until.empty() && (first.empty() || ban.until < first)) first = ban.until;
  }
  return first;
}

}  // namespace

std::optional<Bulletin> Lookout::new_bulletin(Store& store, WallTime now) {
  const std::pair edition_and_day(store.database().edition(), utc_day(now));
  const bool has_a_ban_ended = !first_ban_ends_.empty() && iso_time(now) >= first_ban_ends_;
  if (edition_and_day == edition_and_day_ && !has_a_ban_ended) return std::nullopt;

  const std::vector<Ban> bans = store.moderation().bans(now);
  if (now >= next_boards_) {
    boards_ = todays_boards(store);
    if (is_shared_) next_boards_ = now + shared_boards_interval;
  }

  Bulletin bulletin{BanList(bans), boards_, store.name_list()};
  edition_and_day_ = edition_and_day;
  first_ban_ends_ = first_end_of(bans);
  return bulletin;
}

// Among many writers, a lower id may be committed after a higher one.
std::vector<HostOrder> Lookout::new_orders(Store& store, WallTime now) {
  std::set<std::int64_t> standing;
  std::vector<HostOrder> unseen;
  for (const HostOrder& order : store.orders().standing(now)) {
    standing.insert(order.id);
    if (!orders_seen_.contains(order.id)) unseen.push_back(order);
  }

  orders_seen_ = std::move(standing);
  return unseen;
}

}  // namespace hopline::server
