#include "client/ui/match_scene.hpp"

#include <algorithm>
#include <vector>

#include "client/netcode/driver.hpp"
#include "client/netcode/live_match.hpp"
#include "client/netcode/prediction.hpp"
#include "client/netcode/timeline.hpp"
#include "client/ui/blend.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

Scene draw_committed(const LiveMatch& match, const Viewer& viewer) {
  const Timeline::Bracket at = match.timeline().bracket();
  return draw_between(*at.from, *at.to, at.ticks, at.fraction, viewer);
}

Viewer viewer_of(const std::vector<Participant>& players, SeatId followed) {
  Viewer viewer{.followed = followed, .players = players};
  viewer.characters.reserve(players.size());
  for (const Participant& player : players) viewer.characters.push_back(&character_at(player.character));
  return viewer;
}

}  // namespace

Viewer watcher_of(const std::vector<Participant>& players, SeatId followed) {
  Viewer viewer = viewer_of(players, followed);
  viewer.watched = players[followed].name;
  return viewer;
}

Scene MatchScene::frame(const LiveMatch& match, SeatId followed, Marks marks, Time now) {
  const std::vector<Participant>& players = match.start().players;
  Viewer viewer = match.is_playing() ? viewer_of(players, *match.seat()) : watcher_of(players, followed);
  viewer.marks = marks;

  Scene scene = match.is_playing() ? draw_predicted(match, viewer) : draw_committed(match, viewer);
  if (match.is_playing() && players.size() > 1)
    merger_.merge(scene, draw_committed(match, viewer), viewer.followed, now);

  cues_.keep_new(scene.cues);
  scene.countdown = std::max(scene.countdown, match.countdown(now));
  return scene;
}

Scene MatchScene::draw_predicted(const LiveMatch& match, Viewer viewer) {
  viewer.needs_rivals = false;
  const Driver& driver = *match.last_driver();
  const Prediction& prediction = driver.prediction();

  // A match that was cut short stops where the server stopped it.
  const Simulation& newest = match.timeline().newest();
  if (match.is_over() && !prediction.state().finished()) return draw_between(newest, newest, 1, 0, viewer);

  // A press is drawn before its tick has ended.
  if (!next_) next_ = newest.clone();
  prediction.look_ahead(driver.controller().peek(), *next_);
  return draw_between(prediction.state(), *next_, 1, driver.fraction(), viewer);
}

}  // namespace hopline::client
