// Who is in a room, and what they may ask of it.
#include "server/rooms/room.hpp"

#include "common/protocol/reasons.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_kicks_remembered = 32;
constexpr std::uint64_t watcher_view_ticks = 30;

void detach(Peer& peer) {
  peer.room = nullptr;
  peer.member = 0;
  peer.seat.reset();
}

}  // namespace

Room::Room(RoomPlan plan, RoomContext& context)
    : plan_(std::move(plan)),
      context_(context),
      starter_(plan_.mode->fewest_seats, plan_.mode->solo() ? 1 : plan_.start_at) {}

void Room::seat(Peer& peer, Time now) {
  attach(peer, &roster_.add(peer, context_.entropy.secret(), now), now);
  if (!playing_ && starter_.is_due(roster_, now)) start_match(now);
}

void Room::add_bot(Skill skill) {
  if (has_free_seat()) roster_.add_bot(skill);
}

void Room::watch(Peer& peer, Time now) {
  watchers_.push_back(&peer);
  attach(peer, nullptr, now);
}

bool Room::rejoin(Peer& peer, const Secret& token, Time now) {
  Member* member = roster_.find(token);
  if (!member) return false;
  if (member->peer) {
    member->peer->send(
        refuse_with(reasons::replaced, Text::verbatim("This seat is now played from another connection.")));
    detach(*member->peer);
  }
  attach(peer, member, now);
  return true;
}

void Room::attach(Peer& peer, Member* member, Time now) {
  peer.room = this;
  if (member) {
    peer.member = member->id;
    peer.seat = member->seat;
    member->peer = &peer;
    changed_ = true;
  }
  peer.send(Joined{plan_.code, peer.member, member ? member->token : Secret{}});
  peer.send(view(now));
  if (playing_ || peer.seat) announce_start(peer);
  if (!playing_ && peer.seat) announce_end(peer);
}

void Room::leave(Peer& peer) {
  std::erase(watchers_, &peer);
  if (peer.member != 0) remove(peer.member);
  detach(peer);
}

void Room::drop(Peer& peer, Time now) {
  if (Member* member = roster_.find(std::exchange(peer.member, 0))) {
    member->peer = nullptr;
    member->ready = false;
    member->active_at = now;
    changed_ = true;
  }
  leave(peer);
}

void Room::remove(MemberId id) {
  const Member& member = *roster_.find(id);
  if (member.seat) match_->vacate(*member.seat);
  if (member.peer) detach(*member.peer);
  roster_.remove(id);
  changed_ = true;
}

void Room::close(const Refusal& why) {
  for_each_peer([&](Peer& peer) {
    if (playing_) announce_end(peer);
    peer.send(why);
    detach(peer);
  });
  roster_ = {};
  watchers_.clear();
  playing_ = false;
}

void Room::receive(const Peer& peer, const Command& command, Time now) {
  Member* member = roster_.find(peer.member);
  if (!member) return;
  member->active_at = now;
  changed_ = true;
  if (command.order == Order::ready || command.order == Order::unready) {
    member->ready = command.order == Order::ready;
  } else if (member->id == roster_.host()) {
    obey_host(command, now);
  }
}

// A running match may be started afresh only by someone who has it to themselves.
void Room::obey_host(const Command& command, Time now) {
  const bool may_start = starter_.has_enough(roster_) && (!playing_ || roster_.count(&Member::is_human) == 1);
  const bool is_skill = command.subject <= static_cast<std::uint32_t>(last_of(Skill{}));
  if (command.order == Order::start && may_start) start_match(now);
  if (command.order == Order::add_bot && is_skill) add_bot(static_cast<Skill>(command.subject));
  if (command.order == Order::kick && command.subject != roster_.host()) kick(command.subject);
  if (command.order == Order::set_option && !playing_) set_option(command.subject, command.value);
}

void Room::kick(MemberId id) {
  const Member* member = roster_.find(id);
  // A host who is losing cannot remove the leader.
  if (!member || (playing_ && member->seat)) return;
  if (const Peer* peer = member->peer) {
    peer->send(refuse_with(reasons::kicked, Text::verbatim("The host has removed you from the room.")));
    kicked_.emplace_back(peer->ip.subscriber(), peer->hello.player.name);
    if (kicked_.size() > most_kicks_remembered) kicked_.pop_front();
  }
  remove(id);
}

// By address and name together, so that a kick does not shut out a whole household.
bool Room::has_kicked(const Peer& peer) const {
  return std::ranges::count(kicked_, std::pair(peer.ip.subscriber(), peer.hello.player.name)) > 0;
}

void Room::set_option(std::size_t index, int value) {
  std::vector<int> options = plan_.setup.options;
  if (index < options.size()) options[index] = value;
  if (plan_.mode->allows(options)) plan_.setup.options = options;
}

void Room::tick(std::uint64_t beat, Time now) {
  if (beat % ticks_per_second == 0) keep_house(now);
  if (changed_) roster_.review_host(!playing_, now);
  if (!playing_ && starter_.is_due(roster_, now)) start_match(now);
  if (playing_) play(beat, now);
  if (beat % ticks_per_packet == 0) send_views(beat % watcher_view_ticks == 0, now);
}

// Spectators can be a thousand, so they get fewer views than a fidgeting player could cause.
void Room::send_views(bool to_watchers, Time now) {
  watchers_behind_ = watchers_behind_ || changed_;
  to_watchers = to_watchers && std::exchange(watchers_behind_, false);
  if (!changed_ && !to_watchers) return;
  SharedFrame frame(view(now));
  for_each_peer([&](const Peer& peer) {
    if (peer.member == 0 ? to_watchers : changed_) peer.transport->send(frame.in(peer.dialect));
  });
  if (std::exchange(changed_, false)) watchers_shown_ = watchers_.size();
}

// Once a second, which is also how often pings and the count of spectators are brought up to date.
void Room::keep_house(Time now) {
  const auto expired = std::ranges::find_if(roster_.members(), [&](const Member& member) {
    return member.is_held() && now - member.active_at >= seat_hold;
  });
  if (expired != roster_.members().end()) remove(expired->id);
  // A pause among bots must not keep a latecomer waiting for good.
  const bool holds_someone_up = playing_ && match_->is_waiting() && roster_.count([](const Member& member) {
    return member.peer && !member.seat;
  }) > 0;
  held_up_ = holds_someone_up ? held_up_ + 1s : 0s;
  if (held_up_ >= Starter::patience) end_match(now);
  const bool has_lobby = !playing_ && !plan_.mode->solo();
  changed_ =
      roster_.review_host(!playing_, now) || changed_ || has_lobby || watchers_shown_ != watchers_.size();
}

RoomView Room::view(Time now) const {
  return {plan_.code,
          plan_.setup.game,
          plan_.setup.mode,
          plan_.setup.options,
          plan_.is_private,
          playing_,
          roster_.host(),
          roster_.views(),
          static_cast<std::uint32_t>(watchers_.size()),
          starter_.seconds_left(now),
          plan_.setup.rules_version};
}

RoomSummary Room::summary() const {
  RoomSummary summary{plan_.code,
                      plan_.setup.game,
                      plan_.setup.mode,
                      {},
                      static_cast<std::uint8_t>(plan_.mode->most_seats),
                      static_cast<std::uint32_t>(watchers_.size()),
                      playing_};
  for (const Member& member : roster_.members()) summary.players.push_back(member.entrant.player.name);
  return summary;
}

}  // namespace hopline::server
