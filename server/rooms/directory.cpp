#include "server/rooms/directory.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/holds.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {
namespace {

// No vowels, so that a code spells nothing, and no letters that look like digits.
constexpr std::string_view code_letters = "BCDFGHJKLMNPQRTVWXZ";
constexpr std::size_t code_length = 6;

std::string code_from(std::uint64_t random) {
  std::string code;
  for (; code.size() < code_length; random /= code_letters.size())
    code += code_letters[static_cast<std::size_t>(random % code_letters.size())];
  return code;
}

std::size_t seats_taken(const Room& room) { return room.lobby().roster().seats_taken(); }

auto liveliness(const Room& room) {
  return std::tuple(room.is_running(), seats_taken(room), room.watchers());
}

// A game alone may wait long for a tab that has been closed, with nothing to join or to watch.
bool is_listed(const Room& room) {
  const bool is_for_one = room.lobby().choice().mode->most_seats == 1;
  const bool is_deserted = room.lobby().roster().seats_present() == 0;
  if (is_for_one && is_deserted) return false;

  return !room.plan().is_private;
}

// A client that wants a match of a given size takes only a lobby that could become one.
bool could_start_at(const Room& room, std::size_t start_at) {
  if (room.is_playing()) return false;

  const std::size_t planned = room.plan().start_at;
  return planned == 0 || (planned == start_at && seats_taken(room) < planned);
}

bool plays_what_is_asked(const Room& room, const Join& join) {
  const GameChoice choice = room.lobby().choice();
  if (choice.game->id != join.game || choice.mode->id != join.mode) return false;
  if (join.seed && join.seed != room.plan().seed) return false;
  return join.start_at == 0 || could_start_at(room, join.start_at);
}

bool is_open_to(const Room& room, const Peer& peer, const Join& join) {
  if (room.plan().is_private || room.is_abandoned()) return false;
  if (room.is_playing() && !room.is_running()) return false;  // paused, or stalled
  if (room.is_playing() && room.lobby().choice().mode->is_for_a_crowd())
    return false;  // minutes from its end
  if (!plays_what_is_asked(room, join)) return false;
  if (!room.can_be_shown_to(peer) || room.has_cup_closed_to(peer)) return false;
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

// The last comes first.
constexpr std::array prefetch_steps{&Room::prefetch_its_links, &Room::prefetch_its_seats,
                                    &Room::prefetch_its_parts, &Room::prefetch_its_match,
                                    &Room::prefetch_itself};

}  // namespace

std::optional<Refusal> Directory::join(Peer& peer, const Join& join, Time now) {
  std::optional<Refusal> refusal = route(peer, join, now);
  if (peer.member != 0) limit_places(peer.ip.subscriber());
  return refusal;
}

std::optional<Refusal> Directory::route(Peer& peer, const Join& join, Time now) {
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

std::optional<Refusal> Directory::join_by_code(Peer& peer, const Join& join, Time now) {
  const std::optional<std::string> code = room_code(join.room);
  if (!code)
    return refuse_with(reasons::bad_request,
                       tr("That is no room: a room code is 4 to 12 letters or digits."));

  Room* room = find(*code);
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
Room* Directory::best_room(auto fits, auto appeal) const {
  Room* best = nullptr;
  for (const Entry& entry : rooms_) {
    if (!fits(*entry.room)) continue;
    if (!best || appeal(*entry.room) > appeal(*best)) best = entry.room.get();
  }
  return best;
}

std::optional<Refusal> Directory::watch_any(Peer& peer, Time now) const {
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

std::optional<Refusal> Directory::quick_match(Peer& peer, const Join& join, Time now) {
  const auto is_open = [&](const Room& room) { return is_open_to(room, peer, join); };
  // A lobby before a running match, and the fuller before the emptier.
  const auto appeal = [](const Room& room) {
    return std::pair(!room.is_playing(), room.lobby().roster().seats_present());
  };

  Room* room = best_room(is_open, appeal);
  return room ? room->seat(peer, join.companions, now) : make(peer, join, now);
}

std::optional<Refusal> Directory::make(Peer& peer, const Join& join, Time now) try {
  if (is_full()) free_a_room();
  if (is_full()) {
    return refuse_with(reasons::too_many_rooms, tr_plural("This server has its limit of {count} room.",
                                                          "This server has its limit of {count} rooms.",
                                                          count_of(context_.limits.rooms)));
  }

  std::unique_ptr<Room> room = build(peer, join);
  std::optional<Refusal> refusal = room->seat(peer, join.companions, now);
  if (refusal) return refusal;
  for (std::size_t bot = 0; bot < join.bots; ++bot) room->add_bot(Skill::regular);

  add(std::move(room));
  if (Room* excess = excess_room_of(all_rooms(), peer.ip.subscriber(), context_.limits)) drop(*excess);
  return std::nullopt;
} catch (const BadInput& error) {
  return refuse_with(reasons::bad_request,
                     tr("This server cannot make that room: {cause}.", {{"cause", error.text()}}));
}

void Directory::add(std::unique_ptr<Room> room) {
  by_code_[room->plan().code] = room.get();
  rooms_.push_back({std::move(room), rooms_made_});
  ++rooms_made_;
}

// Throws `BadInput` for a request that makes no sense.
std::unique_ptr<Room> Directory::build(const Peer& peer, const Join& join) {
  const GameChoice choice = choice_for(peer, join);
  const ModeInfo& mode = *choice.mode;

  const std::vector<int> options = join.options.empty() ? mode.usual_options() : join.options;
  if (!mode.allows(options)) throw BadInput(tr("an option is out of range"));
  check_seats(join, mode);

  // To choose a daily course would be to cheat.
  const RoomPlan plan{.code = room_code(join.room).value_or(unused_code()),
                      .seed = mode.daily ? std::nullopt : join.seed,
                      .is_private = join.is_private,
                      .start_at = join.start_at,
                      .number = rooms_made_ + 1};
  return std::make_unique<Room>(plan, choice, options, context_);
}

std::optional<Refusal> Directory::rejoin(Peer& peer, const Rejoin& rejoin, Time now) {
  Room* room = find(rejoin.room);
  if (!room) return seat_gone_refusal();

  // The place may have come from another address.
  std::optional<Refusal> refusal = room->rejoin(peer, rejoin.token, now);
  if (!refusal) limit_places(peer.ip.subscriber());
  return refusal;
}

// One place has been added, so one goes.
void Directory::limit_places(const Ip& subscriber) {
  const std::optional<HeldPlace> excess = excess_place(all_rooms(), subscriber, context_.limits);
  if (!excess) return;

  excess->room->remove(excess->member);
  if (excess->room->is_abandoned()) drop(*excess->room);
}

void Directory::free_a_room() {
  drop_abandoned();
  if (!is_full()) return;

  if (Room* excess = excess_room(all_rooms(), context_.limits)) drop(*excess);
}

void Directory::release_places_of(const BanList& bans) {
  for (const Entry& entry : rooms_) entry.room->release_places_of(bans);
  drop_abandoned();
}

void Directory::rename(const Renaming& renaming) {
  for (const Entry& entry : rooms_) entry.room->rename(renaming);
}

void Directory::drop_abandoned() {
  for (Room* room : all_rooms()) {
    if (room->is_abandoned()) drop(*room);
  }
}

void Directory::drop(Room& room) {
  room.close(refuse_with(reasons::room_closed, tr("Everyone has left this room.")));
  by_code_.erase(room.plan().code);
  std::erase_if(rooms_, [&](const Entry& entry) { return entry.room.get() == &room; });
}

std::vector<Room*> Directory::all_rooms() const {
  std::vector<Room*> rooms;
  rooms.reserve(rooms_.size());
  for (const Entry& entry : rooms_) rooms.push_back(entry.room.get());
  return rooms;
}

void Directory::tick(Time now) {
  ++beat_;

  // Nobody can see a room between its snapshots, and three ticks at once cost little more than one.
  due_.clear();
  for (const Entry& entry : rooms_) {
    const bool is_its_turn = (beat_ + entry.offset) % ticks_per_packet == 0;
    if (is_its_turn || entry.room->watchers() > 0) due_.push_back(&entry);
  }

  std::ptrdiff_t index = -std::ssize(prefetch_steps);
  while (index < 0) prefetch_after(index++);

  std::vector<Room*> abandoned;
  for (const Entry* entry : due_) {
    prefetch_after(index++);

    Room& room = *entry->room;
    room.tick(beat_ + entry->offset, now);
    if (room.is_abandoned()) abandoned.push_back(&room);
  }

  for (Room* room : abandoned) drop(*room);
}

// While one room is served, each of the next few is a step nearer to being in the cache.
void Directory::prefetch_after(std::ptrdiff_t index) const {
  for (const auto step : prefetch_steps) {
    ++index;
    if (index >= 0 && index < std::ssize(due_)) std::invoke(step, *due_.begin()[index]->room);
  }
}

Room* Directory::find(const std::string& code) const {
  const auto found = by_code_.find(code);
  return found == by_code_.end() ? nullptr : found->second;
}

bool Directory::has(const std::string& code) const { return find(room_code(code).value_or("")) != nullptr; }

std::string Directory::unused_code() const {
  for (;;) {
    std::string code = code_from(context_.entropy.number<std::uint64_t>());
    if (!by_code_.contains(code)) return code;
  }
}

std::size_t Directory::matches_running() const {
  const auto is_running = [](const Entry& entry) { return entry.room->is_running(); };
  return static_cast<std::size_t>(std::ranges::count_if(rooms_, is_running));
}

std::vector<RoomSummary> Directory::public_rooms(std::size_t most) const {
  std::vector<const Room*> rooms;
  for (const Entry& entry : rooms_) {
    if (is_listed(*entry.room)) rooms.push_back(entry.room.get());
  }

  // The address settles ties, so that the order holds still from one list to the next.
  std::ranges::sort(rooms, std::greater<>{},
                    [](const Room* room) { return std::pair(liveliness(*room), room); });
  rooms.resize(std::min(rooms.size(), most));

  std::vector<RoomSummary> summaries;
  std::ranges::transform(rooms, std::back_inserter(summaries), &Room::summary);
  return summaries;
}

}  // namespace hopline::server
