// How the play screen follows its session. Its keys are in play_actions.cpp, and its pages in play_pages.cpp.
#include "client/screens/play.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/platform/room_observer.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/favourites.hpp"
#include "client/screens/key_bindings.hpp"
#include "client/screens/run_keeper.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/return_guard.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// Long enough to see what happened, and to stop pressing keys.
constexpr Duration result_delay = 1100ms;
// Those who have nothing to press go back to the lobby by themselves.
constexpr Duration unattended_result_time = 12s;
// The room has this long to answer before the pilot says again that it is ready.
constexpr Duration ready_interval = 1s;
// The last seconds before a race starts by itself are heard, for someone who has looked away.
constexpr int seconds_counted_aloud = 5;

bool is_race(const LiveMatch& match) { return match.start().players.size() > 1; }

const Handling& handling_of(const LiveMatch& match) { return look_of(match.start().setup.game).handling; }

std::shared_ptr<Controller> controller_for(const std::shared_ptr<KeyController>& keys,
                                           const Simulation& simulation, SeatId seat) {
  if (!look_of(simulation.setup().game).handling.drops_presses_on_return) return keys;
  return std::make_shared<ReturnGuard>(keys, seat);
}

}  // namespace

PlayScreen::PlayScreen(const Needs& needs, Destination destination, const Join& join,
                       std::optional<Replay> ghost)
    : needs_(needs),
      join_(join),
      ghost_(std::move(ghost)),
      is_resumed_(destination.held_place.has_value()),
      connection_(needs.connector, needs.navigator, std::move(destination), session_plan(), join),
      lobby_(
          {needs.navigator, needs.invite_panel, needs.routes, needs.player, *needs.preferences, needs.clock},
          connection_) {}

PlayScreen::~PlayScreen() {
  if (reported_token_) needs_.observer->place_changed(std::nullopt);
}

SessionPlan PlayScreen::session_plan() {
  SessionPlan plan;
  if (needs_.observer)
    plan.on_match_over = [this](const LiveMatch& match) { needs_.observer->match_ended(session(), match); };
  if (is_autoplay()) return plan;

  plan.make_controller = std::bind_front(controller_for, keys_);
  plan.records = join_.intent != Intent::watch;
  return plan;
}

bool PlayScreen::shows_match() const { return session().match() != nullptr && phase_ != Phase::dismissed; }

bool PlayScreen::is_in_play() const {
  if (!shows_match() || session().match()->is_over()) return false;
  return session().room() && session().status() != Session::Status::ended;
}

void PlayScreen::update(Time now) {
  connection_.update(now);
  session().rename(needs_.player.participant().name);
  if (needs_.observer) report_place();

  if (const LiveMatch* match = session().match()) {
    if (match_id_ != match->start().id) begin_match(*match);
    follow_match(*match, now);
  }

  if (const std::optional<RoomView>& room = session().room()) {
    news_.update(*room, session().me() ? session().me()->id : 0);
    if (const Game* game = find_game(room->game)) needs_.demo.feature(*game);
    count_down(*room);
    if (is_autoplay()) ready_the_pilot(*room, now);
  }
}

// A game alone that is over leaves nothing to come back to.
void PlayScreen::report_place() {
  const std::optional<Joined>& place = session().place();
  const LiveMatch* match = session().match();
  const bool is_done = match != nullptr && match->is_over() && !is_race(*match);
  const bool has_seat = place && place->member != 0 && connection_.is_remote() && !is_done;

  const std::optional<Secret> token = has_seat ? std::optional(place->token) : std::nullopt;
  if (token == reported_token_) return;

  reported_token_ = token;
  needs_.observer->place_changed(
      has_seat ? std::optional(RoomPlace{connection_.address().link(), join_, *place}) : std::nullopt);
}

void PlayScreen::begin_match(const LiveMatch& match) {
  // The earlier run of the program has shown and counted that one.
  const bool is_old_news = is_resumed_ && !match_id_ && session().room() && !session().room()->playing;

  match_id_ = match.start().id;
  has_gone_out_ = false;
  phase_ = is_old_news ? Phase::dismissed : Phase::playing;
  if (is_old_news) return;

  keeper_.emplace(RunKeeper::Needs{needs_.navigator, needs_.routes, needs_.profile, needs_.player}, match,
                  ghost_);

  if (!match.seat()) return;

  note_played(needs_.preferences, match.start().setup);
  if (board_day(match.start().setup) != 0 && connection_.is_remote()) session().send(AskBoards{});

  // A match does not wait behind a page that was left open.
  needs_.navigator.bring_forward(*this);
}

void PlayScreen::follow_match(const LiveMatch& match, Time now) {
  if (!keeper_) return;

  keeper_->update(match);
  keys_->set_sends_held(needs_.preferences->hold_to_hop || !handling_of(match).holding_repeats);
  keys_->set_running(match.takes_presses());
  if (match.is_out() && !has_gone_out_) note_going_out(match);

  // What is on show trails the server, so the end comes a moment after we hear of it.
  const bool end_is_on_show = match.is_over() && match.timeline().has_caught_up();
  if (!end_is_on_show) return;

  if (phase_ < Phase::ended) end_match(match, now);
  if (phase_ == Phase::ended) show_result_when_due(match, now);
  if (phase_ == Phase::showing_result) dismiss_unattended_result(match, now);
}

// The last to go out has only a moment to wait for the podium.
void PlayScreen::note_going_out(const LiveMatch& match) {
  has_gone_out_ = true;
  keys_->release_all();

  const std::optional<Knockout> knockout = match.timeline().newest().standings().knockout;
  const bool goes_on = knockout && knockout->left > 1;
  if (goes_on && phase_ < Phase::ended && !is_autoplay()) phase_ = Phase::out;
}

// A match that was cut short has no result to show.
void PlayScreen::end_match(const LiveMatch& match, Time now) {
  phase_ = match.timeline().newest().finished() ? Phase::ended : Phase::dismissed;
  ended_at_ = now;
}

void PlayScreen::show_result_when_due(const LiveMatch& match, Time now) {
  const bool has_been_seen = is_race(match) || look_of(match.start().setup.game).plays_out_its_end;
  if (!has_been_seen && now - ended_at_ < result_delay) return;

  phase_ = Phase::showing_result;

  const bool has_lost = match.seat() && !match.standings().seats[*match.seat()].won;
  needs_.navigator.play(has_lost ? sounds::lost : sounds::won);
}

void PlayScreen::dismiss_unattended_result(const LiveMatch& match, Time now) {
  const bool is_attended = match.seat() && !is_autoplay();
  if (is_attended) return;

  const bool more_will_follow = is_race(match) || session().is_roaming();
  if (!more_will_follow) return;

  if (now - ended_at_ > unattended_result_time) phase_ = Phase::dismissed;
}

void PlayScreen::count_down(const RoomView& room) {
  const bool is_new = room.starts_in_seconds != starts_in_seconds_;
  starts_in_seconds_ = room.starts_in_seconds;
  if (!is_new || !starts_in_seconds_ || !session().me()) return;

  if (*starts_in_seconds_ <= seconds_counted_aloud) needs_.navigator.play(sounds::count);
}

void PlayScreen::ready_the_pilot(const RoomView& room, Time now) {
  const MemberView* me = session().me();
  if (!me || me->ready) return;
  if (room.playing || shows_match()) return;
  if (now - readied_at_ <= ready_interval) return;

  readied_at_ = now;
  session().send(Command{Order::ready});
}

bool PlayScreen::stage(View& view, Time now) {
  if (!shows_match()) return false;

  const LiveMatch& match = *session().match();
  stage_.show(session(), marks_for(match), view, now);
  keeper_->decorate(match, view);
  if (phase_ == Phase::showing_result) view.scene.music = {};
  if (!match.is_playing()) return true;

  explain_controls(match, view);
  if (!is_autoplay()) view.handling = &handling_of(match);
  return true;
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

  if (keys.is_by_touch()) {
    if (view.notice == look.controls) view.notice = look.touch_controls;
    view.guide = view.scene.touch_guide;
    return;
  }

  if (view.notice == view.scene.guide) view.notice = {};
  view.notice = keys.fill_in(view.notice);
  view.guide = keys.fill_in(view.scene.guide);
}

}  // namespace hopline::client
