// How a room goes from its lobby to a match and back.
#include "server/rooms/room.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "server/rooms/bot_crowd.hpp"
#include "server/rooms/broadcast.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/roster.hpp"
#include "server/rooms/standstills.hpp"
#include "server/rooms/starter.hpp"

namespace hopline::server {
namespace {

// Less is no game. A fresh start that comes sooner counts, for every limit, as the same match.
constexpr Tick shortest_attempt = 10 * ticks_per_second;
// By how much the wall clock runs ahead of the ticks of a match that is never paused.
constexpr Duration usual_delay = countdown + 2 * input_deadline;
// A little longer than a client waits by itself on a pause.
constexpr Duration roamer_patience = 12s;
constexpr std::uint64_t ticks_between_silence_reviews = std::uint64_t{4} * ticks_per_packet;

}  // namespace

Refusal draining_refusal() {
  return refuse_with(reasons::stopping, tr("The server is stopping, and starts no new matches."));
}

Room::Room(RoomPlan plan, GameChoice choice, std::vector<int> options, RoomContext& context)
    : context_(context),
      lobby_(choice, std::move(options), plan.start_at, plan.is_private),
      broadcast_(lobby_.roster(), context.buffers, context.journal),
      plan_(std::move(plan)) {}

void Room::tick(std::uint64_t beat, Time now) try {
  const bool is_new_second = beat % ticks_per_second == 0;
  if (is_new_second) every_second(now);
  if (broadcast_.has_view_changed()) {
    lobby_.roster().review_host(!playing_, now);
    review_cup();
  }

  start_if_due(now);
  if (playing_) play(beat, now);
  if (beat % ticks_between_silence_reviews == 0) review_silence(now);

  broadcast_.send_views(beat, playing_, [&] { return view(now); });
} catch (const std::out_of_range&) {
  // The state cannot be encoded, so there is no last one to send.
  playing_ = false;
  context_.journal.refused(reasons::room_closed);
  close(refuse_with(reasons::room_closed, tr("This match has met a fault in the server.")));
}

void Room::every_second(Time now) {
  release_expired_places(now);
  limit_hold_up(now);
  if (playing_) match_->review_hurry();

  const bool stands_still = playing_ && now - pace_.kept_at() > roamer_patience;
  if (stands_still) send_roamers_on();

  // A lobby shows pings and a countdown, and its host may have gone idle.
  const bool shows_lobby = !playing_ && !lobby_.choice().mode->solo();
  if (shows_lobby || broadcast_.has_watcher_count_changed()) broadcast_.view_changed();
}

// Pauses among bots must not keep a latecomer waiting for good, so they add up.
void Room::limit_hold_up(Time now) {
  const auto is_latecomer = [](const Member& member) {
    return member.is_here_to_play() && member.seats.empty();
  };
  if (!playing_ || lobby_.roster().count(is_latecomer) == 0) {
    latecomer_held_up_ = 0s;
    return;
  }

  if (!is_running()) latecomer_held_up_ += 1s;
  if (latecomer_held_up_ >= Starter::patience) end_match(now);
}

void Room::start_if_due(Time now) {
  if (playing_) return;

  lobby_.review_start(cup_ && cup_->ballot().has_votes(), now);
  if (lobby_.is_due(now)) start_match(now);
}

void Room::start_match(Time now) {
  if (context_.draining) {
    put_off_start(now);
    return;
  }

  const bool is_false_start = playing_ && match_->tick() < shortest_attempt;
  if (!is_false_start) pace_.begin(now);

  if (cup_) choose_cup_race();
  std::vector<Entrant> entrants = lobby_.line_up();

  if (cup_) cup_->begin_race(lobby_.roster().contestants());

  const ModeInfo& mode = *lobby_.choice().mode;
  if (mode.fills_with_bots(lobby_.options())) fill_with_bots(entrants, mode.most_seats, context_.entropy);
  note_runners(entrants);

  match_ = std::make_unique<Match>(context_.entropy.number<std::uint64_t>(), next_setup(entrants.size()),
                                   entrants, now);
  standstills_ = {};
  playing_ = true;
  announce_match();
}

// Among many servers, it starts as soon as the room has moved.
void Room::put_off_start(Time now) {
  if (!context_.has_others) {
    close(draining_refusal());
    return;
  }

  if (playing_) end_match(now);
  lobby_.start_soon();
}

void Room::announce_match() {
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
  // On the ticks between, only spectators are served.
  const Tick before = match_->tick();
  if (beat % ticks_per_packet == 0) match_->advance(now);
  if (const int absences = match_->take_absences()) context_.journal.went_on_without(absences);
  pace_.advance(match_->tick() - before, now);
  standstills_.advance(match_->tick() - before, now);

  if (is_played_out()) {
    end_match(now);
  } else if (has_run_too_long(now)) {
    end_match(now);
    context_.journal.refused(reasons::match_too_long);
    close(too_long_refusal());
  } else if (!match_->is_hurrying()) {
    broadcast_.send_snapshots(*match_, beat, now);
  }
}

// Bots do not play on for people who are all out, and want the next match.
bool Room::is_played_out() const {
  if (match_->simulation().finished() || !match_->has_humans()) return true;
  if (!lobby_.choice().mode->is_for_a_crowd()) return false;

  const auto is_still_in_it = [](const Member& member) {
    return member.is_human() && !member.seats.empty() && !member.wants_next;
  };
  return std::ranges::none_of(lobby_.roster().members(), is_still_in_it);
}

bool Room::has_run_too_long(Time now) const {
  const Duration length = std::max(duration_of(match_->tick()), now - pace_.began_at() - usual_delay);
  return length >= context_.limits.match || match_->is_full();
}

Refusal Room::too_long_refusal() const {
  if (match_->is_full())
    return refuse_with(reasons::match_too_long, tr("This match has grown as long as a replay can be."));

  return refuse_with(reasons::match_too_long, tr_plural("This server ends a match after {count} minute.",
                                                        "This server ends a match after {count} minutes.",
                                                        context_.limits.match / 1min));
}

void Room::end_match(Time now) {
  playing_ = false;
  lobby_.reopen(now);
  broadcast_.view_changed();
  for (const Peer* peer : broadcast_.audience()) Broadcast::tell_end(*peer, *match_);

  for (Member& member : lobby_.roster().members()) {
    if (member.seats.empty()) continue;

    member.has_walked_away = !has_pressed(member);
    member.lacks_result = member.is_human() && (!member.is_connected() || member.is_silent);
  }

  if (cup_) end_cup_race();
  if (is_worth_keeping(now)) record_match();
}

void Room::record_match() {
  std::vector<bool> bots(match_->setup().seats);
  for (SeatId seat = 0; seat < bots.size(); ++seat) bots[seat] = match_->is_bot(seat);

  context_.journal.finished({.room = plan_.code,
                             .is_private = plan_.is_private,
                             .own_seed = !plan_.seed,
                             .replay = match_->replay(),
                             .standings = match_->simulation().standings(),
                             .bots = std::move(bots),
                             .people = people_in_match(),
                             .flows = flows(),
                             .id = match_->id(),
                             .room_number = plan_.number});
}

std::vector<Flow> Room::flows() const {
  std::vector<Flow> all;
  all.reserve(runners_.size());
  for (const Runner& runner : runners_) all.push_back(runner.flow.value_or(standstills_.flow()));
  return all;
}

// A match that was abandoned leaves no record, nor does one that nobody played. Someone who has gone out has
// a result, however.
bool Room::is_worth_keeping(Time now) const {
  if (match_->simulation().finished()) return lobby_.choice().mode->solo() || match_->has_any_pressed();
  if (match_->has_put_a_person_out()) return true;
  return has_run_too_long(now) && match_->tick() >= shortest_attempt;
}

bool Room::has_pressed(const Member& member) const {
  return std::ranges::any_of(member.seats, [&](SeatId seat) { return match_->has_pressed(seat); });
}

bool Room::occupies(const Peer& peer) const {
  const Member* television = lobby_.roster().television();
  if (television && television->peer == &peer) return lobby_.roster().count(&Member::is_here_to_play) > 0;

  if (!is_running()) return false;
  if (peer.seats.empty() || lobby_.choice().mode->solo()) return true;
  return std::ranges::any_of(peer.seats, [&](SeatId seat) { return match_->has_pressed(seat); });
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
          .rules_version = choice.rules->version,
          .cup = cup_ ? std::optional(cup_->view()) : std::nullopt};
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
