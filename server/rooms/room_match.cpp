// A room's matches: starting them, feeding them, streaming them and ending them.
#include <fmt/format.h>

#include "common/games/list.hpp"
#include "common/protocol/reasons.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {

Refusal draining_refusal() {
  return refuse_with(reasons::stopping, Text::verbatim("The server is stopping, and starts no new matches."));
}

void Room::start_match(Time now) {
  if (context_.draining) {
    close(draining_refusal());
    return;
  }
  std::erase_if(roster_.members(), [](const Member& member) { return member.is_held(); });
  std::vector<Entrant> entrants;
  bots_.clear();
  for (Member& member : roster_.members()) {
    member.seat = entrants.size();
    if (member.peer) member.peer->seat = member.seat;
    entrants.push_back(member.entrant);
    bots_.push_back(member.declared_bot);
  }
  Setup setup = plan_.setup;
  setup.seed = plan_.mode->daily ? context_.journal.today()
                                 : plan_.seed.value_or(context_.entropy.number<std::uint32_t>());
  setup.seats = entrants.size();
  match_.emplace(context_.entropy.number<std::uint64_t>(), start_simulation(setup), entrants, now);
  starter_.started();
  playing_ = changed_ = true;
  for_each_peer([&](Peer& peer) { announce_start(peer); });
}

void Room::receive(const Peer& peer, const Inputs& inputs, Time now) {
  if (playing_ && peer.seat && inputs.match == peer.match) match_->receive(*peer.seat, inputs, now);
}

void Room::receive(const Peer& peer, const Pause& pause, Time now) {
  if (playing_ && peer.seat && pause.match == peer.match) match_->receive(pause, now);
}

void Room::receive(const Peer& peer, const AskInputs& ask) const {
  if (match_ && ask.match == peer.match) peer.send(match_->committed_inputs(ask));
}

void Room::play(std::uint64_t beat, Time now) {
  match_->advance(now);
  const bool has_player =
      roster_.count([](const Member& member) { return member.is_human() && member.seat; }) > 0;
  if (match_->simulation().finished() || !has_player) {
    end_match(now);
  } else if (duration_of(match_->tick()) >= context_.limits.match) {
    end_match(now);
    context_.journal.refused(reasons::match_too_long);
    close(refuse_with(reasons::match_too_long,
                      Text::verbatim(fmt::format("This server ends a match after {} minutes.",
                                                 context_.limits.match / 1min))));
  } else {
    send_snapshots(beat % ticks_per_packet, now);
  }
}

// Players are served on one tick of three. A crowd of spectators is spread over all three.
void Room::send_snapshots(std::size_t third, Time now) {
  if (third != 0 && watchers_.size() <= third) return;
  Snapshot& snapshot = context_.snapshot;
  match_->describe(snapshot, now);
  const auto send = [&](Peer& peer) {
    snapshot.match = peer.match;
    match_->describe_seat(snapshot, peer.seat);
    context_.frame.clear();
    peer.dialect.append_frame(context_.frame, snapshot);
    peer.send_snapshot(context_.frame);
  };
  for (const Member& member : roster_.members()) {
    if (third == 0 && member.peer) send(*member.peer);
  }
  for (std::size_t index = third; index < watchers_.size(); index += ticks_per_packet)
    send(*watchers_[index]);
}

void Room::end_match(Time now) {
  playing_ = false;
  changed_ = true;
  for (Member& member : roster_.members()) {
    member.ready = !member.is_human();
    if (!member.is_held()) member.active_at = now;
  }
  for_each_peer([&](const Peer& peer) { announce_end(peer); });
  const Simulation& simulation = match_->simulation();
  if (!simulation.finished() && duration_of(match_->tick()) < context_.limits.match) return;
  context_.journal.finished(
      {plan_.code, plan_.is_private, !plan_.seed, match_->replay(), simulation.standings(), bots_});
}

void Room::announce_start(Peer& peer) const {
  MatchStart start{++peer.match, match_->id(), match_->simulation().setup(), match_->players(), {}};
  if (peer.seat) start.seats = {*peer.seat};
  peer.send(start);
}

void Room::announce_end(const Peer& peer) const {
  peer.send(MatchEnd{peer.match, match_->tick(), match_->simulation().saved()});
}

}  // namespace hopline::server
