#include "client/screens/interval.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/screens/cup_pages.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/members.hpp"
#include "client/ui/page.hpp"
#include "client/ui/podium.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/scene/game_look.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr Handling pond_handling{.pointing = Pointing::hops};
// For those who have nothing to press.
constexpr Duration unattended_prize_time = 30s;

}  // namespace

void Interval::update() {
  if (!session().room()) return;

  // A page that is reloaded finds itself as it was.
  if (!std::exchange(has_come_in_, true)) is_television_ = session().is_television();
  if (std::optional<WouldLeaveOut> warning = session().take_warning()) warning_ = std::move(warning);

  const std::optional<GameChoice> choice = find_choice(room().game, room().mode);
  std::vector<Participant> players{needs_.player.participant()};
  if (choice && !choice->mode->solo())
    std::ranges::copy(needs_.player.companions(), std::back_inserter(players));

  if (is_television_) players.clear();
  session().set_players(players);
}

// Which page

bool Interval::has_prizes() const {
  const std::optional<CupView>& cup = room().cup;
  return cup && cup->is_over() && !cup->standings.empty() && cup->number != cup_seen_;
}

bool Interval::has_pond() const {
  return session().has_parties() && !room().playing && seats_taken(room()) <= most_seats_in_a_race;
}

Interval::Showing Interval::usual() const {
  if (has_prizes()) return Showing::prizes;
  if (room().cup && !room().cup->candidates.empty()) return Showing::vote;

  return session().is_television() && has_pond() ? Showing::television : Showing::lobby;
}

Interval::Showing Interval::showing() const {
  if (chosen_ == Showing::pond && !has_pond()) return Showing::lobby;
  return chosen_.value_or(usual());
}

Action Interval::shower_of(std::optional<Showing> showing) {
  return [this, showing] { chosen_ = showing; };
}

Page Interval::page(const Action& leave) {
  if (warning_) return warning_page();

  const Action to_lobby = usual() == Showing::lobby ? shower_of({}) : shower_of(Showing::lobby);

  switch (showing()) {
    case Showing::invite: return needs_.invite_panel.page(connection_, to_lobby);
    case Showing::options: return lobby_.options_page(television_item(), to_lobby);
    case Showing::pond: return pond_page();
    case Showing::television: return television_page();
    case Showing::vote: return ballot_page();
    case Showing::prizes: return prizes_page();
    default: return lobby_page(leave);
  }
}

// The pages

Page Interval::lobby_page(const Action& leave) {
  Page page = lobby_.page({.invite = shower_of(Showing::invite),
                           .options = shower_of(Showing::options),
                           .leave = leave,
                           .pastimes = pastimes(),
                           .television = television_item()});
  if (usual() != Showing::lobby) page.back = shower_of({});
  return page;
}

std::vector<Item> Interval::pastimes() {
  const Action visit_pond = usual() == Showing::television ? shower_of({}) : shower_of(Showing::pond);

  std::vector<Item> items;
  if (usual() == Showing::vote) items.push_back({tr("Vote"), shower_of({})});
  if (has_pond()) items.push_back({session().has_seat() ? tr("Hop about") : tr("Pond"), visit_pond});
  if (gestures_.are_of_use()) items.push_back(gestures_.emote_item());
  return items;
}

std::optional<Item> Interval::television_item() {
  const bool may_be_one = is_television_ || (session().is_host() && !connection_.is_alone());
  if (!may_be_one || !session().has_parties()) return std::nullopt;

  const auto flip = [this] {
    is_television_ = !is_television_;
    chosen_.reset();
  };

  if (is_television_) return Item{tr("Take a seat"), flip};
  return Item{.label = tr("Be the TV"),
              .activate = flip,
              .hint = tr("This screen takes no seat, and shows the race to the room.")};
}

// The directions hop, so its first item is the only one that keys can choose.
Page Interval::pond_page() {
  Page page{.id = "pond",
            .style = Page::Style::aside,
            .heading = tr("The pond"),
            .lines = {lobby_.status()},
            .back = shower_of({})};

  if (session().has_seat()) page.items.push_back(lobby_.ready_item(*session().me()));
  page.items.push_back({tr("Back"), page.back});
  page.items.push_back(beside(gestures_.emote_item()));

  if (session().has_seat())
    page.notes = {needs_.key_bindings.is_by_touch() ? tr("Tap or swipe on the pond to hop.")
                                                    : tr("The directions hop, and Esc goes back.")};
  return page;
}

Page Interval::television_page() {
  Page page{.id = "television",
            .style = Page::Style::aside,
            .heading = tr("Scan to join"),
            .lines = {lobby_.summary(), lobby_.status()},
            .items = {{tr("Lobby"), shower_of(Showing::lobby)}},
            .back = shower_of(Showing::lobby)};

  needs_.invite_panel.show_on(page, connection_);
  if (!page.qr_code) page.heading = tr("Come and race");
  return page;
}

Page Interval::ballot_page() {
  std::function<void(std::size_t)> cast;
  if (session().has_seat()) cast = [this](std::size_t candidate) { vote(candidate); };

  Page page = vote_page(*room().cup, session().own_id(), gestures_, cast);
  page.lines = {
      session().has_seat() ? tr("Vote for the next race") : tr("The players are voting for the next race"),
      lobby_.status()};
  page.back = shower_of(Showing::lobby);
  page.items.push_back({tr("Lobby"), page.back});
  page.items.push_back(beside(gestures_.emote_item()));

  if (needs_.player.sofa().is_shared() && session().has_seat())
    page.notes = {tr("Take turns: move to your choice, and press your own action key.")};
  if (session().is_television()) needs_.invite_panel.show_on(page, connection_);
  return page;
}

// A click is from the first on the sofa who has yet to vote.
void Interval::vote(std::size_t candidate) {
  const std::vector<Participant> players = players_of(*session().me());
  const auto next = std::ranges::find_if_not(
      players, [&](const Participant& player) { return has_voted(*room().cup, player); });
  const auto by_turn = static_cast<std::size_t>(next - players.begin()) % players.size();

  const std::size_t own_seat = needs_.player.sofa().seat_in_hand().value_or(by_turn);
  session().send(Vote{static_cast<std::uint8_t>(own_seat), static_cast<std::uint8_t>(candidate)});
}

Page Interval::prizes_page() {
  Page page = awards_page(*room().cup, session().own_id());
  page.back = [this] { cup_seen_ = room().cup->number; };

  page.items.push_back({tr("Lobby"), page.back});
  page.items.push_back(beside(gestures_.emote_item()));
  awards_.cut(page.rows, page.items);
  return page;
}

Page Interval::warning_page() {
  std::vector<Text> names;
  for (const std::string& name : warning_->names) names.push_back(Text::verbatim(name));

  const auto insist = [this] {
    warning_->choice.leaves_out = true;
    session().send(warning_->choice);
    warning_.reset();
  };
  const Action cancel = [this] { warning_.reset(); };

  return {.id = "leave-out",
          .heading = tr("Leave someone out?"),
          .lines = {tr_plural("This player has an older release, which cannot play that. They would be told "
                              "so, and leave the room.",
                              "These players have an older release, which cannot play that. They would be "
                              "told so, and leave the room.",
                              static_cast<int>(names.size())),
                    dotted_list(names)},
          .items = {{tr("Cancel"), cancel}, beside({tr("Go ahead"), insist})},
          .back = cancel};
}

// The field

bool Interval::has_field() const {
  return showing() == Showing::pond || showing() == Showing::television || showing() == Showing::prizes;
}

bool Interval::stage(View& view, Time now) {
  if (showing() != Showing::prizes) prizes_since_.reset();
  if (!has_field()) return false;

  if (showing() == Showing::prizes) {
    stage_prizes(view, now);
  } else {
    gestures_.stage_pond(view, now);
    if (session().has_seat()) view.handling = &pond_handling;
  }
  return true;
}

void Interval::stage_prizes(View& view, Time now) {
  if (!prizes_since_) {
    prizes_since_ = now;
    needs_.navigator.play(sounds::cheer);
  }

  const Duration age = now - *prizes_since_;
  stage_podium(view,
               {.placed = places_in(*room().cup),
                .bubbles = gestures_.bubbles(),
                .has_cup = true,
                .is_still = needs_.preferences.reduce_motion},
               age);
  if (!session().has_seat() && age > unattended_prize_time) cup_seen_ = room().cup->number;
}

bool Interval::press(Key key) {
  const std::optional<Button> button = button_of(key);
  const bool hops = button && direction_buttons.has(*button) && showing() == Showing::pond &&
                    session().has_seat() && !warning_;
  if (hops) gestures_.hop(*button);
  return hops;
}

}  // namespace hopline::client
