// What the player does on the play screen: its keys, and what its pages' items lead to.
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>

#include "client/netcode/driver.hpp"
#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/screens/play.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// Presses this close together are one flurry, and a result holds out against a flurry for so long.
constexpr Duration flurry_gap = 500ms;
constexpr Duration longest_flurry = 3s;

}  // namespace

bool PlayScreen::press(Key key) {
  if (key == Key::net_graph) stage_.toggle_net_graph();
  if (gestures_.press(key)) return true;
  if (!shows_match()) return session().room() && interval_.press(key);
  if (button_for(key) && swallow_leftover_press()) return true;

  // The keys that were being pressed at the finish must not skip it.
  if (phase_ == Phase::photo_finish && key == Key::back) {
    show_result(*session().match(), connection_.tempo().time_at(needs_.clock.now()));
    return true;
  }
  return is_in_play() && phase_ != Phase::out && press_in_play(key);
}

// Someone who played by keys or a pad means their click.
bool PlayScreen::click() {
  return shows_match() && played_on_ == Device::pointer && swallow_leftover_press();
}

// Whoever is still hammering keys or tapping has not yet seen the result, and must not choose from it.
bool PlayScreen::swallow_leftover_press() {
  const Time now = connection_.tempo().time_at(needs_.clock.now());
  const bool has_result = phase_ == Phase::showing_result || phase_ == Phase::out;
  const bool is_meant = now - played_at_ > flurry_gap || now - phase_since_ > longest_flurry;
  if (has_result && is_meant) return false;

  played_at_ = now;
  played_on_ = needs_.player.sofa().in_hand();
  return has_result;
}

bool PlayScreen::press_in_play(Key key) {
  if (key == Key::pause || key == Key::back) {
    set_menu_open(phase_ != Phase::in_menu);
    return true;
  }

  const std::optional<Button> button = button_for(key);
  if (!button || phase_ == Phase::in_menu) return false;

  press_button(*button);
  return true;
}

// Whoever has the arrows has Enter for an action button, since Space is someone else's.
std::optional<Button> PlayScreen::button_for(Key key) const {
  return key == Key::confirm && needs_.player.sofa().is_shared() ? Button::primary : button_of(key);
}

// For someone who watches, left and right choose whom to follow.
void PlayScreen::press_button(Button button) {
  const LiveMatch& match = *session().match();
  const std::size_t own_seat = needs_.player.sofa().seat_in_hand().value_or(0);

  if (match.is_playing() && !stage_.is_watching(own_seat)) {
    hands_.set(match, button, true, needs_.pointer_input.aim());
  } else if (button == Button::left || button == Button::right) {
    stage_.follow_next(match, own_seat, button == Button::left ? -1 : 1);
  }
}

void PlayScreen::release(Key key) {
  const std::optional<Button> button = button_for(key);
  if (button && session().match()) hands_.set(*session().match(), *button, false);
}

void PlayScreen::lose_focus() {
  hands_.release_all();
  if (!is_in_play() || is_autoplay()) return;

  const Driver* driver = session().match()->driver();
  const bool can_pause = driver != nullptr && driver->can_pause();
  if (can_pause && phase_ == Phase::playing) set_menu_open(true);
}

// Among other people the race runs on behind the menu.
void PlayScreen::set_menu_open(bool open) {
  phase_ = open ? Phase::in_menu : Phase::playing;
  hands_.release_all();
  needs_.navigator.play(open ? sounds::select : sounds::back);

  if (Driver* driver = session().match()->driver()) driver->pause(open);
}

// The match may have ended while another page was open.
void PlayScreen::resume() {
  if (phase_ == Phase::in_menu && is_in_play()) set_menu_open(false);
}

void PlayScreen::rematch() {
  phase_ = Phase::dismissed;
  session().send(Command{Order::ready});
}

// Strangers are left to it. Among friends or bots, the room moves on once everyone in it has asked.
void PlayScreen::go_to_next_match() {
  const bool is_among_strangers =
      connection_.is_remote() && join_.intent == Intent::join && join_.room.empty();
  if (is_among_strangers) {
    phase_ = Phase::dismissed;
    connection_.join(join_);
    return;
  }

  phase_ = Phase::playing;
  session().send(Command{Order::ready});
  if (has_company()) needs_.navigator.toast(tr("The next match starts once the others are done too."));
}

// Whether this is a player, and other people are in the room.
bool PlayScreen::has_company() const {
  const MemberView* me = session().me();
  if (!me || session().status() == Session::Status::ended) return false;

  const auto is_another_person = [me](const MemberView& member) {
    return !member.bot && member.id != me->id;
  };
  return std::ranges::any_of(session().room()->members, is_another_person);
}

Action PlayScreen::leaver() {
  return asking_first(tr("Leave"), [this] { needs_.navigator.close_from(*this); });
}

// One stray press must not take a player out of a room of friends.
Action PlayScreen::asking_first(const Text& verb, const Action& leave) {
  return [this, verb, leave] {
    const bool is_out = is_in_play() && session().match()->is_out();
    if (connection_.is_alone() && is_in_a_cup() && !session().room()->cup->is_over()) {
      needs_.navigator.confirm({"leave-cup", tr("Leave the cup?"), tr("This ends the cup."), verb, leave});
    } else if (guests() > 0 || !has_company() || is_out) {
      needs_.navigator.confirm_leaving(guests(), verb, leave);
    } else if (is_in_play() && session().match()->is_playing()) {
      needs_.navigator.confirm(
          {"leave-race", tr("Leave the race?"), tr("The others race on without you."), verb, leave});
    } else {
      needs_.navigator.confirm({"leave-room", tr("Leave the room?"), tr("The others stay."), verb, leave});
    }
  };
}

}  // namespace hopline::client
