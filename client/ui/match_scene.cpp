#include "client/ui/match_scene.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <vector>

#include "client/netcode/driven_seat.hpp"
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

Viewer viewer_of(std::span<const Participant> players, SeatId followed) {
  Viewer viewer{.followed = followed, .players = players};
  viewer.characters.reserve(players.size());
  for (const Participant& player : players) viewer.characters.push_back(&character_at(player.character));
  return viewer;
}

// Puts that seat into `scene` as it is in its `own`. A banner would hide the others, so it lies by the frog.
void take_seat(Scene& scene, const Scene& own, SeatId seat) {
  const auto is_its = [seat](const auto& item) { return item.seat == seat; };

  std::erase_if(scene.sprites, is_its);
  std::ranges::copy_if(own.sprites, std::back_inserter(scene.sprites), is_its);
  std::erase_if(scene.cues, is_its);
  std::ranges::copy_if(own.cues, std::back_inserter(scene.cues), is_its);

  constexpr float distance = 84;
  const float drop = own.focus.y < own.field.centre().y ? distance : -distance;
  if (own.banner) scene.labels.push_back({own.banner->title, {own.focus.x, own.focus.y + drop}});
}

}  // namespace

Viewer watcher_of(std::span<const Participant> players, SeatId followed) {
  Viewer viewer = viewer_of(players, followed);
  viewer.watched = players[followed].name;
  return viewer;
}

Scene MatchScene::frame(const LiveMatch& match, SeatId followed, Marks marks, Time now) {
  const std::vector<Participant>& players = match.start().players;
  const bool is_played_here = match.plays(followed);
  Viewer viewer = is_played_here ? viewer_of(players, followed) : watcher_of(players, followed);
  viewer.marks = marks;

  Scene scene = is_played_here ? draw_with_rivals(match, viewer, now) : draw_committed(match, viewer);
  finish(scene, match, now);
  return scene;
}

Scene MatchScene::shared_frame(const LiveMatch& match, Time now) {
  const std::vector<Participant>& players = match.start().players;
  Scene scene = draw_with_rivals(match, viewer_of(players, *match.seat()), now);
  scene.banner.reset();
  std::erase_if(scene.hud_left, [](const HudField& field) { return field.is_personal; });

  // Only those who are here are named, and none of them makes way for a rival.
  for (Sprite& sprite : scene.sprites) sprite.tagged = false;
  for (const SeatId seat : match.start().seats)
    take_seat(scene, draw_predicted(match, viewer_of(players, seat)), seat);
  finish(scene, match, now);

  // None of them is to be heard as softly as a rival.
  for (Cue& cue : scene.cues) {
    if (cue.seat && match.is_own(*cue.seat)) cue.seat.reset();
  }
  return scene;
}

void MatchScene::finish(Scene& scene, const LiveMatch& match, Time now) {
  cues_.keep_new(scene.cues);
  scene.countdown = std::max(scene.countdown, match.countdown(now));
}

Scene MatchScene::draw_with_rivals(const LiveMatch& match, const Viewer& viewer, Time now) {
  Scene scene = draw_predicted(match, viewer);
  if (viewer.players.size() > 1) merger_.merge(scene, draw_committed(match, viewer), viewer.followed, now);
  return scene;
}

Scene MatchScene::draw_predicted(const LiveMatch& match, Viewer viewer) {
  viewer.needs_rivals = false;
  const Driver& driver = *match.last_driver();
  const DrivenSeat& seat = *std::ranges::find(driver.seats(), viewer.followed, &DrivenSeat::id);
  const Prediction& prediction = seat.prediction();

  // A match that was cut short stops where the server stopped it.
  const Simulation& newest = match.timeline().newest();
  if (match.is_over() && !prediction.state().finished()) return draw_between(newest, newest, 1, 0, viewer);

  // A press is drawn before its tick has ended.
  if (!next_) next_ = newest.clone();
  prediction.look_ahead(seat.controller().peek(), *next_);
  return draw_between(prediction.state(), *next_, 1, driver.fraction(), viewer);
}

}  // namespace hopline::client
