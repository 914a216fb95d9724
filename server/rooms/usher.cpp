#include "server/rooms/usher.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"
#include "server/rooms/directory.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {
namespace {

// No vowels, so that a code spells nothing, and no letters that look like digits.
constexpr std::string_view code_letters = "BCDFGHJKLMNPQRTVWXZ";
constexpr std::size_t code_length = 6;

bool plays_what_is_asked(const Room& room, const Join& join) {
  const GameChoice choice = room.lobby().choice();
  if (choice.game->id != join.game || choice.mode->id != join.mode) return false;
  if (join.seed && join.seed != room.plan().seed) return false;
  const std::optional<std::size_t> size = size_on_offer(room);
  return join.start_at == 0 || size == 0U || size == join.start_at;
}

bool is_open_to(const Room& room, const Peer& peer, const Join& join) {
  if (!room.is_open_to_strangers()) return false;
  if (!plays_what_is_asked(room, join)) return false;
  if (!room.can_be_shown_to(peer) || (room.has_cup() && !peer.dialect.has_cups())) return false;
  if (room.lobby().has_kicked(peer)) return false;
  return room.lobby().has_seats_for(peer, 1 + join.companions.size());
}

// Options are read by the maker's rules. One who has none that fit is refused later, as for any room.
GameChoice choice_for(const Peer& peer, const Join& join) {
  const GameChoice newest =
      choose_game(clean_text(join.game, longest_name), clean_text(join.mode, longest_name));
  const std::uint32_t version = peer.rules_version_of(newest.game->id);
  return find_choice(newest.game->id, newest.mode->id, version).value_or(newest);
}

void check_seats(const Join& join, const ModeInfo& mode) {
  const std::size_t wanted = 1 + join.companions.size() + join.bots;
  if (std::max<std::size_t>(wanted, join.start_at) <= mode.most_seats) return;

  throw BadInput(tr("{mode} seats at most {seats}", {{"mode", mode.id}, {"seats", mode.most_seats}}));
}

}  // namespace

std::string random_code(Entropy& entropy) {
  std::string code;
  for (auto random = entropy.number<std::uint64_t>(); code.size() < code_length;
       random /= code_letters.size())
    code += code_letters[static_cast<std::size_t>(random % code_letters.size())];
  return code;
}

std::size_t appeal_to_strangers(const Room& room) {
  return (room.is_playing() ? 0 : appeal_of_a_lobby) + room.lobby().roster().seats_present();
}

std::optional<std::size_t> size_on_offer(const Room& room) {
  const std::size_t planned = room.plan().start_at;
  const bool is_past_it = planned != 0 && room.lobby().roster().seats_taken() >= planned;
  if (room.is_playing() || is_past_it) return std::nullopt;

  return planned;
}

std::optional<Refusal> Usher::join(Peer& peer, const Join& join, Time now) {
  std::optional<Refusal> refusal = route(peer, join, now);
  if (peer.member != 0) directory_.limit_places(peer.ip.subscriber());
  return refusal;
}

std::optional<Refusal> Usher::route(Peer& peer, const Join& join, Time now) {
  if (!is_known(join.intent)) {
    return refuse_with(reasons::bad_request,
                       tr("This server knows no intent number {intent}. It may need an update.",
                          {{"intent", static_cast<int>(join.intent)}}));
  }

  if (join.companions.size() >= most_seats_a_connection) {
    return refuse_with(reasons::bad_request, tr("At most {seats} people can play at one machine.",
                                                {{"seats", most_seats_a_connection}}));
  }

  if (!join.room.empty()) return join_by_code(peer, join, now);
  if (join.intent == Intent::watch) return watch_any(peer, now);
  if (join.intent == Intent::make || join.is_private) return make(peer, join, now);
  return quick_match(peer, join, now);
}

std::optional<Refusal> Usher::join_by_code(Peer& peer, const Join& join, Time now) {
  const std::optional<std::string> code = room_code(join.room);
  if (!code)
    return refuse_with(reasons::bad_request,
                       tr("That is no room: a room code is 4 to 12 letters or digits."));

  Room* room = directory_.find(*code);
  if (!room) {
    const bool may_make = join.intent == Intent::make || join.intent == Intent::join_or_make;
    if (may_make) return make(peer, join, now);
    return refuse_with(reasons::no_such_room,
                       tr("There is no room {room} on this server. Check the code.", {{"room", *code}}));
  }

  if (join.intent == Intent::make)
    return refuse_with(reasons::room_taken, tr("There is already a room {room}.", {{"room", *code}}));
  if (join.intent == Intent::watch) return room->watch(peer, now);
  return room->seat(peer, join.companions, now);
}

// Of those that fit, the one with the most appeal, and of equals the oldest.
Room* Usher::best_room(auto fits, auto appeal) const {
  Room* best = nullptr;
  for (Room* room : directory_.all_rooms()) {
    if (!fits(*room)) continue;
    if (!best || appeal(*room) > appeal(*best)) best = room;
  }
  return best;
}

std::optional<Refusal> Usher::watch_any(Peer& peer, Time now) const {
  const auto is_live = [&](const Room& room) {
    return room.is_running() && !room.plan().is_private && room.can_be_shown_to(peer);
  };

  // Anyone can keep a countdown going by making rooms.
  const auto appeal = [](const Room& room) { return std::pair(room.is_past_countdown(), liveliness(room)); };

  Room* room = best_room(is_live, appeal);
  if (!room) return nothing_live_refusal();

  std::optional<Refusal> refusal = room->watch(peer, now);
  peer.is_roaming = !refusal;
  return refusal;
}

Room* Usher::room_for_quick_match(const Peer& peer, const Join& join) const {
  return best_room([&](const Room& room) { return is_open_to(room, peer, join); }, appeal_to_strangers);
}

std::optional<Refusal> Usher::quick_match(Peer& peer, const Join& join, Time now) {
  Room* room = room_for_quick_match(peer, join);
  return room ? room->seat(peer, join.companions, now) : make(peer, join, now);
}

std::optional<Refusal> Usher::make(Peer& peer, const Join& join, Time now) try {
  if (!directory_.make_space()) {
    return refuse_with(reasons::too_many_rooms, tr_plural("This server has its limit of {count} room.",
                                                          "This server has its limit of {count} rooms.",
                                                          count_of(directory_.context().limits.rooms)));
  }

  std::unique_ptr<Room> room = build(peer, join);
  std::optional<Refusal> refusal = room->seat(peer, join.companions, now);
  if (refusal) return refusal;
  for (std::size_t bot = 0; bot < join.bots; ++bot) room->add_bot(Skill::regular);

  directory_.add(std::move(room), peer.ip.subscriber());
  return std::nullopt;
} catch (const BadInput& error) {
  return refuse_with(reasons::bad_request,
                     tr("This server cannot make that room: {cause}.", {{"cause", error.text()}}));
}

// Throws `BadInput` for a request that makes no sense.
std::unique_ptr<Room> Usher::build(const Peer& peer, const Join& join) {
  const GameChoice choice = choice_for(peer, join);
  const ModeInfo& mode = *choice.mode;

  const std::vector<int> options = join.options.empty() ? mode.usual_options() : join.options;
  if (!mode.allows(options)) throw BadInput(tr("an option is out of range"));
  check_seats(join, mode);

  // To choose a daily course would be to cheat.
  const RoomPlan plan{.code = join.room.empty() ? unused_code() : *room_code(join.room),
                      .seed = mode.daily ? std::nullopt : join.seed,
                      .is_private = join.is_private,
                      .start_at = join.start_at,
                      .number = directory_.rooms_made() + 1};
  return std::make_unique<Room>(plan, choice, options, directory_.context());
}

std::optional<Refusal> Usher::rejoin(Peer& peer, const Rejoin& rejoin, Time now) {
  Room* room = directory_.find(rejoin.room);
  if (!room) return seat_gone_refusal();

  // The place may have come from another address.
  std::optional<Refusal> refusal = room->rejoin(peer, rejoin.token, now);
  if (!refusal) directory_.limit_places(peer.ip.subscriber());
  return refusal;
}

std::string Usher::unused_code() const {
  RoomContext& context = directory_.context();

  for (;;) {
    if (context.reserved_codes.empty()) context.reserved_codes.push_back(random_code(context.entropy));

    std::string code = std::move(context.reserved_codes.back());
    context.reserved_codes.pop_back();
    if (!directory_.find(code)) return code;
  }
}

}  // namespace hopline::server
