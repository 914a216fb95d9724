#include "server/rooms/programme.hpp"

#include <cstdint>
#include <optional>
#include <string>

#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/text/text.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"

namespace hopline::server {
namespace {

bool has_mode(GameChoice choice, std::uint32_t rules_version) {
  return find_choice(choice.game->id, choice.mode->id, rules_version).has_value();
}

Refusal update_refusal(const Text& why, const Peer& peer, const std::string& room) {
  return refuse_with(reasons::rules_version, why.with({"client", peer.hello.release}).with({"room", room}));
}

}  // namespace

bool Programme::suits(const Member& member) const {
  if (cup_races > 0 && !member.dialect.has_cups()) return false;
  return has_mode(choice, member.rules_version_of(choice.game->id));
}

std::optional<Programme> programme_of(const ChooseGame& wish) {
  const std::optional<GameChoice> choice = find_choice(wish.game, wish.mode);
  if (!choice || choice->mode->solo()) return std::nullopt;
  if (wish.cup_races == 0) return Programme{*choice};

  const bool is_a_cups_length = wish.cup_races >= fewest_cup_races && wish.cup_races <= most_cup_races;
  if (!is_a_cups_length || choice->mode->is_for_a_crowd()) return std::nullopt;
  return Programme{*choice, wish.cup_races};
}

Refusal left_out_refusal(const Programme& programme, const Peer& peer, const std::string& room) {
  const GameChoice choice = programme.choice;
  const bool lacks_only_cups = has_mode(choice, peer.rules_version_of(choice.game->id));

  const Text why = lacks_only_cups
                       ? tr("The host has changed to a cup of races, which your release {client} does not "
                            "have. Update Hopline, and join room {room} again.")
                       : tr("The host has changed the game to {game}, which your release {client} does not "
                            "have. Update Hopline, and join room {room} again.",
                            {{"game", title_of(choice)}});
  return update_refusal(why, peer, room);
}

Refusal lacks_cups_refusal(const Peer& peer, const std::string& room) {
  return update_refusal(
      tr("Room {room} is playing a cup of races, which your release {client} does not have. "
         "Update Hopline to join it."),
      peer, room);
}

}  // namespace hopline::server
