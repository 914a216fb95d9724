// How a room goes from its lobby to a match and back, and what its members may ask of it.
#include "server/rooms/room.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "server/rooms/broadcast.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/roster.hpp"
#include "server/rooms/starter.hpp"

namespace hopline::server {

Refusal draining_refusal() {
  return refuse_with(reasons::stopping, tr("The server is stopping, and starts no new matches."));
}

Room::Room(RoomPlan plan, GameChoice choice, std::vector<int> options, RoomContext& context)
    : context_(context),
      lobby_(choice, std::move(options), plan.start_at),
      broadcast_(lobby_.roster(), context.buffers),
      plan_(std::move(plan)) {}

// An order that is not allowed, or not known, is ignored.
void Room::receive(const Peer& peer, const Command& command, Time now) {
  Member* member = lobby_.roster().find(peer.member);
  if (!member) return;

  member->active_at = now;
  broadcast_.view_changed();

  if (command.order == Order::ready) member->ready = true;
  if (command.order == Order::unready) member->ready = false;
  if (member->id == lobby_.roster().host()) obey_host(command, now);
}

void Room::obey_host(const Command& command, Time now) {
  // A running match may be started afresh only by someone who has it to themselves.
  const bool would_cut_others_short = playing_ && lobby_.roster().count(&Member::is_human) > 1;
  const bool is_skill = command.subject <= static_cast<std::uint32_t>(last_of(Skill{}));

  switch (command.order) {
    case Order::start:
      if (lobby_.has_enough() && !would_cut_others_short) start_match(now);
      break;
    case Order::add_bot:
      if (is_skill) lobby_.add_bot(static_cast<Skill>(command.subject));
      break;
    case Order::set_option:
      if (!playing_) lobby_.set_option(command.subject, command.value);
      break;
    case Order::kick: kick(command.subject); break;
    default: break;
  }
}

void Room::receive(const Peer& peer, const Inputs& inputs, Time now) {
  if (!playing_ || inputs.match != peer.match) return;
  if (inputs.own_seat >= peer.seats.size()) return;

  match_->receive(peer.seats[inputs.own_seat], inputs, now);
}

void Room::receive(const Peer& peer, const Pause& pause, Time now) {
  if (!playing_ || pause.match != peer.match) return;
  if (!peer.seats.empty()) match_->receive(pause, now);
}

void Room::receive(const Peer& peer, const AskInputs& ask) const {
  if (!match_ || ask.match != peer.match) return;
  if (peer.can_play(match_->setup())) peer.send(match_->committed_inputs(ask));
}

void Room::tick(std::uint64_t beat, Time now) try {
  const bool is_new_second = beat % ticks_per_second == 0;
  if (is_new_second) every_second(now);
  if (broadcast_.has_view_changed()) lobby_.roster().review_host(!playing_, now);

  start_if_due(now);
  if (playing_) play(beat, now);

  broadcast_.send_views(beat, [&] { return view(now); });
} catch (const std::out_of_range&) {
  // The state cannot be encoded, so there is no last one to send.
  playing_ = false;
  context_.journal.refused(reasons::room_closed);
  close(refuse_with(reasons::room_closed, tr("This match has met a fault in the server.")));
}

void Room::every_second(Time now) {
  release_expired_place(now);

  // A pause among bots must not keep a latecomer waiting for good.
  const auto is_latecomer = [](const Member& member) { return member.peer && member.seats.empty(); };
  const bool holds_someone_up = playing_ && match_->is_waiting() && lobby_.roster().count(is_latecomer) > 0;
  latecomer_held_up_ = holds_someone_up ? latecomer_held_up_ + 1s : 0s;
  if (latecomer_held_up_ >= Starter::patience) end_match(now);

  // A lobby shows pings and a countdown, and its host may have gone idle.
  const bool shows_lobby = !playing_ && !lobby_.choice().mode->solo();
  if (shows_lobby || broadcast_.has_watcher_count_changed()) broadcast_.view_changed();
}

void Room::start_if_due(Time now) {
  if (playing_) return;

  lobby_.review_start(now);
  if (lobby_.is_due(now)) start_match(now);
}

void Room::start_match(Time now) {
  if (context_.draining) {
    close(draining_refusal());
    return;
  }

  const std::vector<Entrant> entrants = lobby_.line_up();
  match_.emplace(context_.entropy.number<std::uint64_t>(), next_setup(entrants.size()), entrants, now);
  playing_ = true;
  broadcast_.view_changed();

  for (const Member& member : lobby_.roster().members()) {
    if (member.peer) member.peer->seats = member.seats;
  }

  // Spectators have no say in the rules, so one may lack them.
  for (Peer* peer : broadcast_.audience()) {
    Broadcast::tell_start(*peer, *match_);
    if (!peer->follows_match) dismiss(*peer, lacks_rules(*peer));
  }
}

Setup Room::next_setup(std::size_t seats) const {
  const GameChoice choice = lobby_.choice();
  const std::uint64_t seed = plan_.seed.value_or(context_.entropy.number<std::uint32_t>());

  Setup setup = usual_setup(choice, choice.mode->daily ? context_.journal.today() : seed);
  setup.seats = seats;
  setup.options = lobby_.options();
  return setup;
}

void Room::play(std::uint64_t beat, Time now) {
  match_->advance(now);

  if (match_->simulation().finished() || !match_->has_humans()) {
    end_match(now);
  } else if (has_run_too_long()) {
    end_match(now);
    context_.journal.refused(reasons::match_too_long);
    close(refuse_with(reasons::match_too_long, tr_plural("This server ends a match after {count} minute.",
                                                         "This server ends a match after {count} minutes.",
                                                         context_.limits.match / 1min)));
  } else {
    broadcast_.send_snapshots(*match_, beat, now);
  }
}

bool Room::has_run_too_long() const { return duration_of(match_->tick()) >= context_.limits.match; }

void Room::end_match(Time now) {
  playing_ = false;
  lobby_.reopen(now);
  broadcast_.view_changed();
  for (const Peer* peer : broadcast_.audience()) Broadcast::tell_end(*peer, *match_);

  // A match that was abandoned leaves no record.
  const Simulation& simulation = match_->simulation();
  if (!simulation.finished() && !has_run_too_long()) return;

  context_.journal.finished({.room = plan_.code,
                             .is_private = plan_.is_private,
                             .own_seed = !plan_.seed,
                             .replay = match_->replay(),
                             .standings = simulation.standings(),
                             .bots = match_->bots()});
}

RoomView Room::view(Time now) const {
  const GameChoice choice = lobby_.choice();
  return {.code = plan_.code,
          .game = std::string(choice.game->id),
          .mode = std::string(choice.mode->id),
          .options = lobby_.options(),
          .is_private = plan_.is_private,
          .playing = playing_,
          .host = lobby_.roster().host(),
          .members = lobby_.roster().views(),
          .watchers = static_cast<std::uint32_t>(watchers()),
          .starts_in_seconds = lobby_.seconds_left(now),
          .rules_version = choice.rules->version};
}

RoomSummary Room::summary() const {
  const GameChoice choice = lobby_.choice();
  RoomSummary summary{.code = plan_.code,
                      .game = std::string(choice.game->id),
                      .mode = std::string(choice.mode->id),
                      .seats = static_cast<std::uint8_t>(choice.mode->most_seats),
                      .watchers = static_cast<std::uint32_t>(watchers()),
                      .playing = playing_};

  for (const Participant& player : lobby_.roster().players()) summary.players.push_back(player.name);
  return summary;
}

}  // namespace hopline::server
