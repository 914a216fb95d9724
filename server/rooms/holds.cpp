#include "server/rooms/holds.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/protocol/endpoint.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/roster.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t shares_of_rooms = 4;

struct Hold {
  Room* room = nullptr;
  const Member* member = nullptr;
};

// What has not been played goes first, and then what has waited longest.
const Hold& least_missed(const std::vector<Hold>& holds) {
  const auto worth = [](const Hold& hold) {
    return std::pair(hold.room->is_playing() && hold.room->has_pressed(*hold.member), hold.member->active_at);
  };
  return *std::ranges::min_element(holds, {}, worth);
}

// A room with nobody connected counts against the address of its oldest member.
std::map<Ip, std::vector<Hold>> deserted_rooms(std::span<Room* const> rooms) {
  std::map<Ip, std::vector<Hold>> holds;
  for (Room* room : rooms) {
    const std::vector<Member>& members = room->lobby().roster().members();
    if (std::ranges::any_of(members, &Member::is_connected)) continue;

    const auto oldest = std::ranges::find_if(members, &Member::is_held);
    if (oldest != members.end()) holds[oldest->subscriber].push_back({room, &*oldest});
  }
  return holds;
}

Room* room_over_share(const std::vector<Hold>& holds, const Limits& limits) {
  const std::size_t share = std::max<std::size_t>(1, limits.rooms / shares_of_rooms);
  return holds.size() > share ? least_missed(holds).room : nullptr;
}

}  // namespace

std::optional<HeldPlace> excess_place(std::span<Room* const> rooms, const Ip& subscriber,
                                      const Limits& limits) {
  std::size_t places = 0;
  std::vector<Hold> holds;
  for (Room* room : rooms) {
    for (const Member& member : room->lobby().roster().members()) {
      if (!member.is_human() || member.subscriber != subscriber) continue;

      ++places;
      if (member.is_held()) holds.push_back({room, &member});
    }
  }
  if (places <= limits.clients_an_address || holds.empty()) return std::nullopt;

  const Hold& hold = least_missed(holds);
  return HeldPlace{hold.room, hold.member->id};
}

Room* excess_room_of(std::span<Room* const> rooms, const Ip& subscriber, const Limits& limits) {
  return room_over_share(deserted_rooms(rooms)[subscriber], limits);
}

Room* excess_room(std::span<Room* const> rooms, const Limits& limits) {
  const std::map<Ip, std::vector<Hold>> holds = deserted_rooms(rooms);
  const auto most =
      std::ranges::max_element(holds, {}, [](const auto& entry) { return entry.second.size(); });
  return most == holds.end() ? nullptr : room_over_share(most->second, limits);
}

}  // namespace hopline::server
