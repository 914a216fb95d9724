// What the play screen shows behind its pages: a match, its photo finish, its podium, or the wait for the
// next.
#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "client/netcode/driver.hpp"
#include "client/netcode/live_match.hpp"
#include "client/screens/key_bindings.hpp"
#include "client/screens/play.hpp"
#include "client/screens/results.hpp"
#include "client/screens/sofa.hpp"
#include "client/ui/bubbles.hpp"
#include "client/ui/curtain.hpp"
#include "client/ui/podium.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/messages.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

namespace {

// A spectator may be the player's second screen.
bool stands_still(const LiveMatch& match) {
  if (match.is_over()) return false;
  return match.driver() ? match.driver()->is_paused() : match.is_waiting();
}

}  // namespace

bool PlayScreen::stage(View& view, Time now) {
  if (!shows_match()) return session().room() && interval_.stage(view, now);

  now = connection_.tempo().time_at(now);
  const LiveMatch& match = *session().match();
  const std::vector<Participant>& players = match.start().players;

  if (phase_ == Phase::photo_finish) {
    photo_finish_.show(view, players, now - phase_since_, now);
  } else if (phase_ == Phase::showing_result && players.size() > 1) {
    const Podium podium{.placed = places_in(players, match.standings()),
                        .bubbles = gestures_.bubbles(),
                        .is_still = needs_.preferences->reduce_motion};
    stage_podium(view, podium, now - phase_since_);
  } else {
    stage_match(match, view, now);
    if (stands_still(match)) draw_curtains(view);
  }
  return true;
}

void PlayScreen::stage_match(const LiveMatch& match, View& view, Time now) {
  const std::vector<Participant>& players = match.start().players;
  stage_.show(session(), marks_for(match), view, now);
  keeper_->decorate(match, view);

  const std::vector<Bubble> bubbles = gestures_.bubbles();
  if (view.panes.empty()) add_bubbles(view, bubbles, players);
  for (Pane& pane : view.panes) add_bubbles(pane, bubbles, players);

  if (players.size() > 1 && view.scene.countdown == 0) expect_podium(view.scene);
  if (phase_ == Phase::showing_result) view.scene.music = {};
  if (!match.is_playing() || view.is_watching) return;

  explain_controls(match, view);
  hands_.show_sights(view);
  if (!is_autoplay()) view.handling = &look_of(match.start().setup.game).handling;
}

// On the day's course, the day's best is also that of everyone on the server.
Marks PlayScreen::marks_for(const LiveMatch& match) const {
  const Setup& setup = match.start().setup;
  Marks marks = keeper_->marks();
  if (!match.seat() || board_day(setup) == 0 || !session().boards()) return marks;

  for (const Board& board : session().boards()->boards) {
    const bool is_this_one = board.game == setup.game && board.mode == setup.mode && !board.scores.empty();
    if (is_this_one) marks.best_today = std::max(marks.best_today, board.scores.front().score);
  }
  return marks;
}

// A player is told what to press, but not twice over.
void PlayScreen::explain_controls(const LiveMatch& match, View& view) const {
  const KeyBindings& keys = needs_.key_bindings;
  const GameLook& look = look_of(match.start().setup.game);

  if (needs_.player.sofa().is_shared()) {
    if (view.notice == look.controls) explain_to_each(match, view);
    return;
  }

  if (keys.is_by_touch()) {
    if (view.notice == look.controls) view.notice = look.touch_controls;
    view.guide = view.scene.touch_guide;
    return;
  }

  if (view.notice == view.scene.guide) view.notice = {};
  view.notice = keys.fill_in(view.notice);
  view.guide = keys.fill_in(view.scene.guide);
}

// A cup drops a sofa into games that it has never seen, and each player has other keys.
void PlayScreen::explain_to_each(const LiveMatch& match, View& view) const {
  const Setup& setup = match.start().setup;
  const std::vector<Sitter>& sitters = needs_.player.sofa().sitters();

  // The top of a split screen is for its players' names.
  view.notice = mode_title(*choice_of(setup)).summary;
  if (!view.panes.empty()) view.guide = std::exchange(view.notice, {});

  for (std::size_t index = 0; index < std::min(view.panes.size(), sitters.size()); ++index)
    view.panes[index].notice =
        needs_.key_bindings.fill_in(look_of(setup.game).pane_controls, sitters[index].device);
}

}  // namespace hopline::client
