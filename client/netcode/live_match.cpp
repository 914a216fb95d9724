#include "client/netcode/live_match.hpp"

#include "common/scene/characters.hpp"

namespace hopline::client {

std::shared_ptr<Controller> make_pilot(const Simulation& simulation, SeatId seat) {
  return simulation.pilot(seat, Skill::expert);
}

Viewer viewer_of(const std::vector<Participant>& players, SeatId followed) {
  Viewer viewer{followed, {}};
  for (const Participant& player : players) viewer.characters.push_back(&character_at(player.character));
  return viewer;
}

LiveMatch::LiveMatch(MatchStart start, std::unique_ptr<Simulation> simulation,
                     const MakeController& make_controller)
    : start_(std::move(start)), timeline_(std::move(simulation)) {
  if (!start_.seat) return;
  driver_.emplace(timeline_.newest(), *start_.seat, make_controller(timeline_.newest(), *start_.seat));
  next_ = timeline_.newest().clone();
}

// Datagrams overtake each other, and the two channels do too: only a snapshot newer than all counts.
void LiveMatch::receive(const Snapshot& snapshot, Duration round_trip, Time now) {
  const std::tuple order(snapshot.restarts, snapshot.tick, snapshot.clock_ms);
  const bool in_range = snapshot.tick >= timeline_.newest_tick() && snapshot.tick <= last_tick;
  if (over_ || snapshot.match != start_.match || !in_range || order <= newest_) return;
  if (!timeline_.add(snapshot.tick, snapshot.state, now)) return;
  newest_ = order;
  waiting_ = snapshot.waiting;
  resumes_at_ = now - snapshot.clock_ms * 1ms;
  if (driver_) driver_->receive(snapshot, timeline_.newest(), round_trip, now);
}

void LiveMatch::receive(const MatchEnd& end, Time now) {
  if (end.match != start_.match) return;
  if (end.tick >= timeline_.newest_tick() && end.tick <= last_tick) timeline_.add(end.tick, end.state, now);
  over_ = true;
  if (recorder_) recorder_->close_at(timeline_.newest_tick());
}

void LiveMatch::reconnected(std::uint32_t number) {
  start_.match = number;
  if (driver_) driver_->reconnected();
}

void LiveMatch::update(Time now) {
  timeline_.advance(now);
  if (Driver* playing = driver()) playing->update(now);
}

Tick LiveMatch::countdown(Time now) const {
  if (over_) return 0;
  if (driver_) return driver_->countdown();
  // A room commits a tick as it begins, so a running clock also reads up to a tick below zero.
  const auto ticks = static_cast<Tick>(ticks_in(resumes_at_ - now));
  return waiting_ || ticks < 2 ? 0 : ticks;
}

Standings LiveMatch::standings() const { return timeline_.bracket().from->standings(); }

Scene LiveMatch::draw_predicted(const Viewer& viewer) {
  const Prediction& prediction = driver_->prediction();
  if (over_ && !prediction.state().finished())
    return draw_between(timeline_.newest(), timeline_.newest(), 1, 0, viewer);
  prediction.look_ahead(driver_->controller().peek(), *next_);
  return draw_between(prediction.state(), *next_, 1, driver_->fraction(), viewer);
}

Scene LiveMatch::frame(SeatId followed, Time now) {
  const Viewer viewer = viewer_of(start_.players, seat().value_or(followed));
  const auto committed = [&, at = timeline_.bracket()] {
    return draw_between(*at.from, *at.to, at.ticks, at.fraction, viewer);
  };
  Scene scene = driver_ ? draw_predicted(viewer) : committed();
  if (driver_ && start_.players.size() > 1) merger_.merge(scene, committed(), viewer.followed, now);
  cues_.keep_new(scene.cues);
  scene.countdown = std::max(scene.countdown, countdown(now));
  return scene;
}

}  // namespace hopline::client
