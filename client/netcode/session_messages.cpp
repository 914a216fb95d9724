// What each message from the server does to a session.
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "client/netcode/cleaning.hpp"
#include "client/netcode/live_match.hpp"
#include "client/netcode/recorder.hpp"
#include "client/netcode/session.hpp"
#include "client/netcode/transport.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/routing.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// How long a roaming spectator waits: to ask again, on a result, and on a pause.
constexpr Duration search_interval = 500ms;
constexpr Duration result_time = 5s;
constexpr Duration pause_patience = 10s;

// A bot never takes them.
constexpr std::size_t most_gestures_waiting = 64;

// Of a mode that this release lacks, nothing is known but that a `RoomSummary` counts its seats in a byte.
bool is_overfull(const RoomView& view) {
  const std::optional<GameChoice> choice = find_choice(view.game, view.mode, view.rules_version);
  return seats_taken(view) > (choice ? choice->mode->most_seats : UINT8_MAX);
}

bool can_play(const MatchStart& start) {
  if (!choice_of(start.setup)) return false;
  if (start.players.size() != start.setup.seats) return false;
  if (start.seats.size() > start.setup.seats) return false;
  return std::ranges::all_of(start.seats, [&](SeatId seat) { return seat < start.setup.seats; });
}

}  // namespace

void Session::on(const Welcome& welcome, Time /*now*/) {
  if (status_ == Status::reconnecting) ++reconnects_;
  status_ = Status::connected;
  protocol_ = welcome.version;
  // An invite must outlast any one of many servers.
  if (itinerary_.is_home()) {
    public_address_ = cleaned_address(welcome.public_address);
    whereabouts_ = cleaned(welcome.whereabouts);
  }

  records_.are_kept = welcome.keeps_players;
  if (records_.are_kept && plan_.keyring) send(SignIn{plan_.keyring->token_for(channel_->fingerprint())});

  // The old connection's numbers mean nothing on this one, and no match is number 0.
  if (match_) match_->reconnected(0);

  ask_for_place();
}

// The session stays connected meanwhile, so that nothing on the screen changes.
void Session::on(const Redirect& redirect, Time now) {
  if (redirect.port == 0) {
    itinerary_.go_home();
    call(now);
    return;
  }

  Dial direct = channel_->dial_for({cleaned_address(redirect.host), redirect.port});
  const bool is_there = !direct;
  itinerary_.follow(std::move(direct));

  if (is_there) {
    ask_for_place();
  } else {
    call(now);
  }
}

void Session::note_answered(bool has_place) {
  itinerary_.settle(has_place);
  lost_at_.reset();
}

// Someone who was away from a lobby for too long has lost nothing by it, and comes in anew.
bool Session::asks_again_after(const Refusal& refusal) const {
  if (refusal.reason != reasons::seat_gone || !place_ || !request_) return false;
  return !is_in_match() && !choose_game(request_->game, request_->mode).mode->solo();
}

void Session::on(const Refusal& refusal, Time now) {
  note_answered();
  if (asks_again_after(refusal)) {
    join({.intent = Intent::join,
          .room = place_->room,
          .game = request_->game,
          .mode = request_->mode,
          .companions = request_->companions});
    return;
  }

  problem_ = cleaned(refusal);
  place_.reset();
  room_.reset();

  // Before a welcome, any refusal is the last word.
  if (status_ != Status::connected || reasons::is_closing(refusal.reason)) {
    status_ = Status::ended;
    return;
  }

  forget_missed_match();
  if (!roam_at_) roam_at_ = now + search_interval;
}

// Only a seat is told of an end that it has missed.
void Session::forget_missed_match() {
  if (!match_ || match_->seat()) return;
  if (!match_->is_over()) match_.reset();
}

void Session::on(const Joined& joined, Time /*now*/) {
  if (!request_) return;

  note_answered(true);
  place_ = joined;
  told_players_.reset();
  problem_.reset();
  roam_at_.reset();
}

void Session::on(const RoomView& view, Time /*now*/) {
  if (!place_ || is_overfull(view)) return;

  room_ = cleaned(view);
  if (!view.playing) forget_missed_match();
}

void Session::on(const MatchStart& start, Time /*now*/) {
  if (!place_) return;
  roam_at_.reset();

  const bool is_same_match = match_ && match_->start().id == start.id;
  if (is_same_match) {
    match_->reconnected(start.match);
    return;
  }

  if (!can_play(start)) {
    end(refuse_with(troubles::protocol, tr("It has started a game that this release cannot play.")));
    return;
  }

  match_ = follow(start);
  if (plan_.records) match_->record();
}

std::unique_ptr<LiveMatch> Session::follow(const MatchStart& start) const {
  if (plan_.make_tape && start.seats.size() == 1)
    return std::make_unique<LiveMatch>(cleaned(start), start_simulation(start.setup),
                                       plan_.make_tape(start.setup));
  return std::make_unique<LiveMatch>(cleaned(start), start_simulation(start.setup), plan_.make_controller);
}

void Session::on(const Snapshot& snapshot, Time now) {
  if (!is_in_match()) return;

  match_->receive(snapshot, channel_->round_trip(), now);
  note_waiting(now);
}

void Session::on(const SmallSnapshot& snapshot, Time now) {
  if (!is_in_match()) return;

  match_->receive(snapshot, channel_->round_trip(), now);
  note_waiting(now);
}

void Session::note_waiting(Time now) {
  if (!match_->is_waiting()) {
    roam_at_.reset();
  } else if (!roam_at_) {
    roam_at_ = now + pause_patience;
  }
}

void Session::on(const MatchEnd& end, Time now) {
  if (!match_ || match_->is_over()) return;

  match_->receive(end, now);
  if (!match_->is_over()) return;  // it was another match's

  const bool has_result = match_->timeline().newest().finished();
  roam_at_ = now + (has_result ? result_time : search_interval);
  if (plan_.on_match_over) plan_.on_match_over(*match_);
}

void Session::on(const CommittedInputs& piece, Time /*now*/) {
  if (!match_ || piece.match != match_->start().match) return;
  if (Recorder* recorder = match_->recorder()) recorder->receive(piece);
}

void Session::on(const Boards& boards, Time /*now*/) { boards_ = cleaned(boards); }

void Session::on(const GestureSeen& seen, Time /*now*/) {
  if (gestures_.size() < most_gestures_waiting) gestures_.push_back(seen);
}

void Session::on(const WouldLeaveOut& warning, Time /*now*/) { warning_ = cleaned(warning); }

void Session::on(const SignedIn& signed_in, Time /*now*/) {
  if (signed_in.token && plan_.keyring)
    plan_.keyring->keep(channel_->fingerprint(), *signed_in.token, records_.is_linking);
  records_.take(signed_in);
}

void Session::on(const RoomList& list, Time /*now*/) { room_list_ = cleaned(list); }

}  // namespace hopline::client
