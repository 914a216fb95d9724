#include "server/rooms/directory.hpp"

#include <fmt/format.h>

#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/reasons.hpp"
#include "common/text/unicode.hpp"

namespace hopline::server {
namespace {

// No vowels, so that a code spells nothing, and no letters that look like digits.
constexpr std::string_view code_letters = "BCDFGHJKLMNPQRTVWXZ";
constexpr std::size_t code_length = 6;

auto liveliness(const Room& room) { return std::tuple(room.is_running(), room.members(), room.watchers()); }

Refusal version_refusal(const Peer& peer, const Setup& setup) {
  return refuse_with(
      reasons::rules_version,
      Text::verbatim(fmt::format(
          "This room plays {} by rules version {} (server release {}), which your release {} does not have.",
          setup.game, setup.rules_version, release, peer.hello.release)));
}

// Throws std::invalid_argument for a request that makes no sense.
RoomPlan plan_for(const Peer& peer, const Join& join) {
  const GameChoice choice =
      choose_game(clean_text(join.game, longest_name), clean_text(join.mode, longest_name));
  const ModeInfo* mode = choice.mode;
  RoomPlan plan{join.room, mode, usual_setup(choice, 0), join.seed, join.is_private, join.start_at};
  plan.setup.rules_version = std::clamp(peer.rules_version_of(choice.game->id), 1U, choice.rules->version);
  if (mode->daily) plan.seed.reset();
  if (!join.options.empty()) plan.setup.options = join.options;
  if (!mode->allows(plan.setup.options)) throw std::invalid_argument("an option is out of range");
  if (join.start_at > mode->most_seats || join.bots >= mode->most_seats) {
    throw std::invalid_argument(fmt::format("{} seats at most {}", mode->id, mode->most_seats));
  }
  return plan;
}

// A client that wants a match of a given size takes only a lobby that could become one.
bool has_the_size(const Room& room, std::size_t start_at) {
  const std::size_t planned = room.plan().start_at;
  return start_at == 0 ||
         (!room.is_playing() && (planned == 0 || (planned == start_at && room.members() < planned)));
}

bool is_open_to(const Room& room, const Peer& peer, const Join& join) {
  const RoomPlan& plan = room.plan();
  const bool is_wanted = plan.setup.game == join.game && plan.setup.mode == join.mode &&
                         (!join.seed || join.seed == plan.seed) && has_the_size(room, join.start_at);
  const bool is_alive = !room.is_abandoned() && room.is_playing() == room.is_running();
  return is_wanted && is_alive && !plan.is_private && room.has_free_seat() && !room.has_kicked(peer) &&
         peer.rules_version_of(join.game) >= plan.setup.rules_version;
}

}  // namespace

std::optional<Refusal> Directory::join(Peer& peer, const Join& join, Time now) {
  if (!is_known(join.intent))
    return refuse_with(reasons::bad_request, tr("This server knows no intent number {intent}.",
                                                {{"intent", static_cast<int>(join.intent)}}));
  if (join.room.empty()) {
    if (join.intent == Intent::watch) {
      Room* room = liveliest();
      return room ? enter(*room, peer, join.intent, now)
                  : refuse_with(reasons::nothing_live, Text::verbatim("No match is live."));
    }
    Room* room = join.intent == Intent::make || join.is_private ? nullptr : open_room(peer, join);
    return room ? enter(*room, peer, join.intent, now) : make(peer, join, now);
  }
  const std::optional<std::string> code = room_code(join.room);
  if (!code)
    return refuse_with(reasons::bad_request,
                       Text::verbatim(fmt::format("That is no room: {}.", room_code_rule)));
  if (Room* room = find(*code)) {
    if (join.intent != Intent::make) return enter(*room, peer, join.intent, now);
    return refuse_with(reasons::room_taken,
                       Text::verbatim(fmt::format("There is already a room {}.", *code)));
  }
  if (join.intent == Intent::make || join.intent == Intent::join_or_make) return make(peer, join, now);
  return refuse_with(
      reasons::no_such_room,
      Text::verbatim(fmt::format("There is no room {} on this server. Check the code.", *code)));
}

std::optional<Refusal> Directory::rejoin(Peer& peer, const Rejoin& rejoin, Time now) {
  Room* room = find(rejoin.room);
  if (room && room->rejoin(peer, rejoin.token, now)) return std::nullopt;
  return refuse_with(reasons::seat_gone, Text::verbatim("Your seat is no longer held."));
}

std::optional<Refusal> Directory::enter(Room& room, Peer& peer, Intent intent, Time now) const {
  const RoomPlan& plan = room.plan();
  if (peer.rules_version_of(plan.setup.game) < plan.setup.rules_version)
    return version_refusal(peer, plan.setup);
  if (intent == Intent::watch) {
    if (room.watchers() >= context_.limits.spectators_a_room) {
      return refuse_with(
          reasons::too_many_spectators,
          Text::verbatim(fmt::format("Room {} has its limit of {} spectators.", plan.code, room.watchers())));
    }
    room.watch(peer, now);
    return std::nullopt;
  }
  if (room.has_kicked(peer))
    return refuse_with(reasons::kicked, Text::verbatim("The host has removed you from this room."));
  if (!room.has_free_seat()) {
    return refuse_with(reasons::room_full,
                       Text::verbatim(fmt::format("Room {} is full. You can still watch it.", plan.code)));
  }
  room.seat(peer, now);
  return std::nullopt;
}

std::optional<Refusal> Directory::make(Peer& peer, const Join& join, Time now) try {
  if (rooms_.size() >= context_.limits.rooms) {
    return refuse_with(reasons::too_many_rooms,
                       Text::verbatim(fmt::format("This server has its limit of {} rooms.", rooms_.size())));
  }
  RoomPlan plan = plan_for(peer, join);
  plan.code = room_code(join.room).value_or(unused_code());
  auto room = std::make_unique<Room>(plan, context_);
  if (auto refusal = enter(*room, peer, Intent::join, now)) return refusal;
  for (int bot = 0; bot < join.bots; ++bot) room->add_bot(Skill::regular);
  by_code_[plan.code] = room.get();
  rooms_.push_back({std::move(room), rooms_made_++});
  return std::nullopt;
} catch (const std::invalid_argument& error) {
  return refuse_with(reasons::bad_request,
                     Text::verbatim(fmt::format("This server cannot make that room: {}.", error.what())));
}

// A lobby before a running match, and the fuller before the emptier.
Room* Directory::open_room(const Peer& peer, const Join& join) const {
  const auto appeal = [](const Room& room) { return std::pair(!room.is_playing(), room.members()); };
  Room* best = nullptr;
  for (const Entry& entry : rooms_) {
    if (is_open_to(*entry.room, peer, join) && (best == nullptr || appeal(*entry.room) > appeal(*best)))
      best = entry.room.get();
  }
  return best;
}

Room* Directory::liveliest() const {
  Room* best = nullptr;
  for (const Entry& entry : rooms_) {
    const Room& room = *entry.room;
    if (room.is_running() && !room.plan().is_private &&
        (best == nullptr || liveliness(room) > liveliness(*best))) {
      best = entry.room.get();
    }
  }
  return best;
}

void Directory::tick(Time now) {
  ++beat_;
  std::erase_if(rooms_, [&](const Entry& entry) {
    Room& room = *entry.room;
    // Nobody can see a room between its snapshots, and three ticks at once cost little more than one.
    if ((beat_ + entry.offset) % ticks_per_packet != 0 && room.watchers() == 0) return false;
    room.tick(beat_ + entry.offset, now);
    if (!room.is_abandoned()) return false;
    room.close(refuse_with(reasons::room_closed, Text::verbatim("Everyone has left this room.")));
    by_code_.erase(room.plan().code);
    return true;
  });
}

Room* Directory::find(const std::string& code) const {
  const auto found = by_code_.find(code);
  return found == by_code_.end() ? nullptr : found->second;
}

bool Directory::has(const std::string& code) const { return find(room_code(code).value_or("")) != nullptr; }

std::string Directory::unused_code() const {
  std::string code;
  for (auto bits = context_.entropy.number<std::uint64_t>(); code.size() < code_length;
       bits /= code_letters.size()) {
    code += code_letters[bits % code_letters.size()];
  }
  return by_code_.contains(code) ? unused_code() : code;
}

std::size_t Directory::matches_running() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(rooms_, [](const Entry& entry) { return entry.room->is_running(); }));
}

std::vector<RoomSummary> Directory::public_rooms(std::size_t most) const {
  std::vector<const Room*> rooms;
  for (const Entry& entry : rooms_) {
    if (!entry.room->plan().is_private) rooms.push_back(entry.room.get());
  }
  std::ranges::sort(rooms, std::greater<>{},
                    [](const Room* room) { return std::pair(liveliness(*room), room); });
  rooms.resize(std::min(rooms.size(), most));
  std::vector<RoomSummary> summaries;
  std::ranges::transform(rooms, std::back_inserter(summaries), &Room::summary);
  return summaries;
}

}  // namespace hopline::server
