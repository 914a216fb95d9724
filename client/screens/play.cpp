// How the play screen follows its session. Its keys are in play_actions.cpp, its pages in play_pages.cpp, and
// its field in play_stage.cpp.
#include "client/screens/play.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>
#include <utility>

#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/platform/room_observer.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/favourites.hpp"
#include "client/screens/hands.hpp"
#include "client/screens/run_keeper.hpp"
#include "client/ui/catalogue.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/scene/game_look.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

// Long enough to see what happened, and to stop pressing keys.
constexpr Duration result_delay = 1100ms;
// Those who have nothing to press go back to the lobby by themselves.
constexpr Duration unattended_result_time = 12s;
constexpr Duration cup_result_time = 7s;
// The room has this long to answer before the pilot says again that it is ready.
constexpr Duration ready_interval = 1s;
// The last seconds before a race starts by itself are heard, for someone who has looked away.
constexpr int seconds_counted_aloud = 5;

bool is_race(const LiveMatch& match) { return match.start().players.size() > 1; }

bool is_crowd(const LiveMatch& match) { return match.start().players.size() > most_seats_in_a_race; }

}  // namespace

PlayScreen::PlayScreen(const Needs& needs, Destination destination, const Join& join,
                       std::optional<Replay> ghost)
    : needs_(needs),
      join_(join),
      ghost_(std::move(ghost)),
      is_resumed_(destination.held_place.has_value()),
      connection_(needs.connector, needs.navigator, std::move(destination), session_plan(), join),
      gestures_({needs.navigator, needs.preferences, needs.player.sofa(), needs.key_bindings, needs.clock},
                connection_),
      interval_({needs.navigator, needs.invite_panel, needs.routes, needs.player, *needs.preferences,
                 needs.key_bindings, needs.clock},
                connection_, gestures_) {}

PlayScreen::~PlayScreen() {
  if (reported_token_) needs_.observer->place_changed(std::nullopt);
}

SessionPlan PlayScreen::session_plan() {
  SessionPlan plan;
  if (needs_.observer)
    plan.on_match_over = [this](const LiveMatch& match) { needs_.observer->match_ended(session(), match); };
  if (is_autoplay()) return plan;

  plan.make_controller = std::bind_front(&Hands::controller_for, &hands_);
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
  interval_.update();
  gestures_.update(shows_match() || (session().room() && interval_.has_field()));
  if (needs_.observer) report_place();

  if (const LiveMatch* match = session().match()) {
    if (match_id_ != match->start().id) begin_match(*match, connection_.tempo().time_at(now));
    follow_match(*match, connection_.tempo().time_at(now));
  }

  if (const std::optional<RoomView>& room = session().room()) {
    news_.update(*room, session().own_id());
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

void PlayScreen::begin_match(const LiveMatch& match, Time now) {
  // The earlier run of the program has shown and counted that one.
  const bool is_old_news = is_resumed_ && !match_id_ && session().room() && !session().room()->playing;

  match_id_ = match.start().id;
  has_gone_out_ = false;
  phase_ = is_old_news ? Phase::dismissed : Phase::playing;
  stage_.begin_match(match, now);
  photo_finish_ = {};
  interval_.end();
  if (is_old_news) return;

  keeper_.emplace(RunKeeper::Needs{needs_.navigator, needs_.routes, needs_.profile, needs_.player}, match,
                  ghost_, connection_.tempo());

  if (!match.seat()) return;

  note_played(needs_.preferences, match.start().setup);
  if (board_day(match.start().setup) != 0 && connection_.is_remote()) session().send(AskBoards{});

  // A match does not wait behind a page that was left open.
  needs_.navigator.bring_forward(*this);
}

void PlayScreen::follow_match(const LiveMatch& match, Time now) {
  if (!keeper_) return;

  keeper_->update(match);
  hands_.update(match, needs_.preferences->hold_to_hop, now);
  if (is_race(match) && !is_crowd(match))
    photo_finish_.film(match.timeline().newest(), match.timeline().newest_tick());
  if (match.is_out() && !has_gone_out_) note_going_out(match, now);

  // What is on show trails the server, so the end comes a moment after we hear of it.
  const bool end_is_on_show = match.is_over() && match.timeline().has_caught_up();
  if (!end_is_on_show) return;

  if (phase_ < Phase::ended) end_match(match, now);
  if (phase_ == Phase::ended) show_result_when_due(match, now);
  if (phase_ == Phase::photo_finish && now - phase_since_ >= photo_finish_.length()) show_result(match, now);
  if (phase_ == Phase::showing_result) dismiss_unattended_result(match, now);
}

// The last to go out has only a moment to wait for the podium.
void PlayScreen::note_going_out(const LiveMatch& match, Time now) {
  has_gone_out_ = true;
  hands_.release_all();

  const std::optional<Knockout> knockout = match.timeline().newest().standings().knockout;
  const bool goes_on = knockout && knockout->left > 1;
  if (!goes_on || phase_ >= Phase::ended || is_autoplay()) return;

  phase_ = Phase::out;
  phase_since_ = now;
}

// A match that was cut short has no result to show.
void PlayScreen::end_match(const LiveMatch& match, Time now) {
  phase_ = match.timeline().newest().finished() ? Phase::ended : Phase::dismissed;
  phase_since_ = now;
}

void PlayScreen::show_result_when_due(const LiveMatch& match, Time now) {
  const bool has_been_seen = is_race(match) || look_of(match.start().setup.game).plays_out_its_end;
  if (!has_been_seen && now - phase_since_ < result_delay) return;

  if (photo_finish_.length() == 0s) {
    show_result(match, now);
    return;
  }

  phase_ = Phase::photo_finish;
  needs_.navigator.play(sounds::shutter);
}

void PlayScreen::show_result(const LiveMatch& match, Time now) {
  phase_ = Phase::showing_result;
  phase_since_ = now;

  const Standings standings = match.standings();
  const auto has_won = [&](SeatId seat) { return standings.seats[seat].won; };
  const bool has_lost = match.seat() && std::ranges::none_of(match.start().seats, has_won);
  needs_.navigator.play(has_lost ? sounds::lost : sounds::won);
}

void PlayScreen::dismiss_unattended_result(const LiveMatch& match, Time now) {
  // A cup's vote does not wait for whoever is still admiring the podium.
  if (is_in_a_cup() && now - phase_since_ > cup_result_time) phase_ = Phase::dismissed;

  const bool is_attended = match.seat() && !is_autoplay();
  if (is_attended) return;

  const bool more_will_follow = is_race(match) || session().is_roaming();
  if (!more_will_follow) return;

  if (now - phase_since_ > unattended_result_time) phase_ = Phase::dismissed;
}

void PlayScreen::count_down(const RoomView& room) {
  const bool is_new = room.starts_in_seconds != starts_in_seconds_;
  starts_in_seconds_ = room.starts_in_seconds;
  if (!is_new || !starts_in_seconds_ || !session().me()) return;

  if (*starts_in_seconds_ <= seconds_counted_aloud) needs_.navigator.play(sounds::count);
}

void PlayScreen::ready_the_pilot(const RoomView& room, Time now) {
  if (!session().has_seat() || session().me()->ready) return;
  if (room.playing || shows_match()) return;
  if (now - readied_at_ <= ready_interval) return;

  readied_at_ = now;
  session().send(Command{Order::ready});
}

}  // namespace hopline::client
