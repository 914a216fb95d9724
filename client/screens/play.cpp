// How the play screen follows its session and takes keys. Its pages are in play_pages.cpp.
#include "client/screens/play.hpp"

#include "client/ui/catalogue.hpp"

namespace hopline::client {
namespace {

constexpr std::uint8_t practice_bots = 3;
// Long enough to see what happened, and to stop pressing keys.
constexpr Duration result_delay = 1100ms;
// Those who have nothing to press go back to the lobby by themselves.
constexpr Duration unattended_result_time = 12s;

}  // namespace

Join join_for(Intent intent, GameChoice choice, const std::string& room) {
  return {.intent = intent,
          .room = room,
          .game = std::string(choice.game->id),
          .mode = std::string(choice.mode->id)};
}

void play(Shell& shell, const std::optional<Address>& server, Join join) {
  if (!server && !choose_game(join.game, join.mode).mode->solo()) join.bots = practice_bots;
  shell.open<PlayScreen>(server ? Destination{*server} : own_server(), join);
}

void host(Shell& shell, std::uint16_t port, const std::string& room, std::uint8_t bots) {
  Join join = join_for(Intent::join_or_make, usual_race(), room);
  join.bots = bots;
  shell.open<PlayScreen>(hosted_server(shell, port), join);
}

void race_ghost(Shell& shell, const Replay& replay) {
  const Setup& setup = replay.setup;
  if (!can_be_ghost(setup))
    throw std::invalid_argument("only a solo run of a game that has ghosts can be raced");
  Join join = join_for(Intent::make, choose_game(setup.game, setup.mode));
  join.seed = setup.seed;
  join.options = setup.options;
  shell.open<PlayScreen>(own_server(board_day(setup)), join, replay);
}

PlayScreen::PlayScreen(Shell& shell, Destination destination, const Join& join, std::optional<Replay> ghost)
    : shell_(shell),
      join_(join),
      connection_(shell, std::move(destination), session_plan(), join),
      ghost_(std::move(ghost)) {}

SessionPlan PlayScreen::session_plan() {
  SessionPlan plan{.records = !shell_.options.autoplay && join_.intent != Intent::watch};
  if (!shell_.options.autoplay)
    plan.make_controller = [keys = keys_](const Simulation&, SeatId) { return keys; };
  return plan;
}

void PlayScreen::update(Time now) {
  connection_.update(now);
  if (session().match()) notice_match(now);
  if (session().room()) notice_room(*session().room(), now);
}

void PlayScreen::begin_match(const LiveMatch& match) {
  match_id_ = match.start().id;
  ended_at_.reset();
  result_shown_ = result_dismissed_ = menu_open_ = false;
  keeper_.emplace(shell_, match, ghost_);
  keys_->set_sends_held(shell_.preferences->hold_to_hop ||
                        !look_of(match.start().setup.game).handling.holding_repeats);
  // A match does not wait behind a page that was left open.
  if (match.seat()) shell_.bring_forward(*this);
}

void PlayScreen::notice_match(Time now) {
  const LiveMatch& match = *session().match();
  if (!keeper_ || match_id_ != match.start().id) begin_match(match);
  keeper_->update(match);
  keys_->set_running(match.driver() != nullptr && match.driver()->is_running());
  if (!match.is_over() || !match.timeline().has_caught_up()) return;
  if (!ended_at_) ended_at_ = now;
  const bool is_race = match.start().players.size() > 1;
  const bool unattended = !match.seat() || shell_.options.autoplay;
  if ((is_race || session().is_roaming()) && unattended && now - *ended_at_ > unattended_result_time)
    result_dismissed_ = true;
  if (!match.timeline().newest().finished()) result_dismissed_ = true;
  if (result_dismissed_ || (!is_race && now - *ended_at_ < result_delay) ||
      std::exchange(result_shown_, true))
    return;
  const bool lost = match.seat() && !match.standings().seats[*match.seat()].won;
  shell_.play(lost ? sounds::lost : sounds::won);
}

void PlayScreen::notice_room(const RoomView& room, Time now) {
  const std::size_t before = std::exchange(members_, room.members.size());
  if (before != 0 && before != members_) shell_.play(members_ > before ? sounds::join : sounds::leave);
  const MemberView* me = session().me();
  if (shell_.options.autoplay && me != nullptr && !me->ready && !room.playing && !shows_match() &&
      now - readied_at_ > 1s) {
    readied_at_ = now;
    session().send(Command{Order::ready});
  }
}

bool PlayScreen::shows_match() { return session().match() != nullptr && !result_dismissed_; }

bool PlayScreen::is_in_play() {
  return shows_match() && !session().match()->is_over() && session().room() &&
         session().status() != Session::Status::ended;
}

bool PlayScreen::stage(View& view, Time now) {
  if (!shows_match()) return false;
  stage_.show(session(), view, now);
  keeper_->decorate(*session().match(), view);
  if (session().match()->seat()) {
    if (!shell_.options.autoplay) view.handling = &look_of(session().match()->start().setup.game).handling;
    view.guide = shell_.with_keys(view.scene.guide);
    view.notice = view.scene.guide == view.notice ? std::string() : shell_.with_keys(view.notice);
  }
  if (result_shown_) view.scene.music = {};
  return true;
}

bool PlayScreen::key(Key key, bool down) {
  const std::optional<Button> button = button_of(key);
  if (!down && button) keys_->set(*button, false);
  if (down && key == Key::net_graph) stage_.toggle_net_graph();
  if (!down || !is_in_play()) return false;
  if (key == Key::pause || key == Key::back) {
    set_menu(!menu_open_);
    return true;
  }
  if (menu_open_ || !button) return false;
  if (session().match()->seat()) {
    keys_->set(*button, true, shell_.aim);
  } else if (key == Key::left || key == Key::right) {
    stage_.follow_next(*session().match(), key == Key::left ? -1 : 1);
  }
  return true;
}

// Among other people the race runs on behind the menu.
void PlayScreen::set_menu(bool open) {
  menu_open_ = open;
  keys_->release_all();
  shell_.play(open ? sounds::select : sounds::back);
  if (Driver* driver = session().match()->driver()) driver->pause(open);
}

void PlayScreen::lose_focus() {
  keys_->release_all();
  const Driver* driver = is_in_play() ? session().match()->driver() : nullptr;
  if (driver && driver->can_pause() && !menu_open_ && !shell_.options.autoplay) set_menu(true);
}

void PlayScreen::leave() {
  shell_.confirm_leaving(guests(), "Leave", [this] { shell_.close_from(*this); });
}

}  // namespace hopline::client
