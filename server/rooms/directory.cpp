#include "server/rooms/directory.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/protocol/address.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/holds.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {
namespace {

// The last comes first.
constexpr std::array prefetch_steps{&Room::prefetch_its_links, &Room::prefetch_its_seats,
                                    &Room::prefetch_its_parts, &Room::prefetch_its_match,
                                    &Room::prefetch_itself};

}  // namespace

// A game alone may wait long for a tab that has been closed, with nothing to join or to watch.
bool is_listed(const Room& room) {
  const bool is_for_one = room.lobby().choice().mode->most_seats == 1;
  const bool is_deserted = room.lobby().roster().seats_present() == 0;
  if (is_for_one && is_deserted) return false;

  return !room.plan().is_private;
}

Liveliness liveliness(const Room& room) {
  return {room.is_running(), room.lobby().roster().seats_taken(), room.watchers()};
}

void Directory::add(std::unique_ptr<Room> room, const Ip& maker) {
  by_code_[room->plan().code] = room.get();
  rooms_.push_back({std::move(room), rooms_made_});
  ++rooms_made_;

  if (Room* excess = excess_room_of(all_rooms(), maker, context_.limits)) drop(*excess);
}

// One place has been added, so one goes.
void Directory::limit_places(const Ip& subscriber) {
  const std::optional<HeldPlace> excess = excess_place(all_rooms(), subscriber, context_.limits);
  if (!excess) return;

  excess->room->remove(excess->member);
  if (excess->room->is_abandoned()) drop(*excess->room);
}

bool Directory::make_space() {
  if (is_full()) drop_abandoned();
  if (!is_full()) return true;

  if (Room* excess = excess_room(all_rooms(), context_.limits)) drop(*excess);
  return !is_full();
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
