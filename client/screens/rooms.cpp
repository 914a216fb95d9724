#include "client/screens/rooms.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "client/netcode/session.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/connection_pages.hpp"
#include "client/screens/favourites.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/you.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t rooms_a_page = 4;
constexpr std::size_t longest_typed_code = 12;
constexpr Duration refresh_interval = 1500ms;

Text names_in(const RoomSummary& room) {
  std::string names;
  for (const std::string& name :
       std::span(room.players).first(std::min(room.players.size(), most_seats_in_a_race)))
    names += names.empty() ? name : ", " + name;
  return Text::verbatim(names);
}

Text state_of(const RoomSummary& room) {
  const std::optional<GameChoice> choice = find_choice(room.game, room.mode);
  return dotted_list({choice ? title_of(*choice) : Text::verbatim(room.mode),
                      tr("{players}/{seats}", {{"players", room.players.size()}, {"seats", room.seats}}),
                      room.playing ? tr("live") : tr("in the lobby")});
}

}  // namespace

RoomsScreen::RoomsScreen(const Needs& needs, Address server) : needs_(needs), server_(std::move(server)) {
  dial();
}

void RoomsScreen::dial() {
  connection_.emplace(needs_.connector, needs_.navigator, Destination::remote(server_), SessionPlan{},
                      std::nullopt);
}

// Play has a connection of its own, beside which this one would count twice and be dropped as idle.
void RoomsScreen::hang_up() {
  if (connection_) server_ = connection_->address();
  connection_.reset();
}

Join RoomsScreen::race_entry(Intent intent, const std::string& room) const {
  return join_for(intent, chosen_race(*needs_.preferences), room);
}

void RoomsScreen::enter(const Join& join) {
  hang_up();
  needs_.routes.play(server_, join);
}

void RoomsScreen::play_solo() {
  hang_up();
  needs_.routes.open_start(server_);
}

void RoomsScreen::update(Time now) {
  if (!connection_) return;
  connection_->update(now);

  if (is_covered_) return;
  if (connection_->session().status() != Session::Status::connected) return;
  if (now - asked_at_ < refresh_interval) return;

  asked_at_ = now;
  connection_->session().send(ListRooms{});
}

// It dials again only when it is shown, and not when it is uncovered on the way to the title screen.
std::optional<Page> RoomsScreen::page() {
  if (!connection_) dial();

  std::optional<Page> trouble =
      connection_page(*connection_, needs_.routes, *needs_.preferences, needs_.navigator.closer());
  if (trouble) return trouble;
  return list_page();
}

Page RoomsScreen::list_page() {
  const std::vector<RoomSummary> rooms = connection_->session().room_list().value_or(RoomList{}).rooms;
  Page page{.id = "rooms",
            .style = Page::Style::wide,
            .heading = tr("Rooms"),
            .lines = {rooms.empty() ? tr("Nobody is here yet. A quick match opens a room.")
                                    : tr("Choose a room, or take any open seat.")},
            .items = ways_to_play(),
            .back = needs_.navigator.closer()};

  if (first_shown_ >= rooms.size()) first_shown_ = 0;
  const std::size_t end = std::min(rooms.size(), first_shown_ + rooms_a_page);
  for (std::size_t index = first_shown_; index < end; ++index) page.items.push_back(room_item(rooms[index]));

  page.items.push_back(needs_.navigator.back_item());
  page.items.push_back(
      beside({tr("Leaderboard"), [this] { needs_.routes.open_leaderboard(&*connection_, 0); }}));
  if (connection_->session().records().self) page.items.push_back(beside(you_item()));
  if (rooms.size() > rooms_a_page)
    page.items.push_back(beside({tr("More rooms"), [this] { first_shown_ += rooms_a_page; }}));
  return page;
}

Item RoomsScreen::you_item() {
  const auto open = [this] {
    const YouScreen::Needs needs{needs_.navigator, needs_.routes, needs_.clipboard};
    needs_.navigator.open(std::make_unique<YouScreen>(needs, *connection_));
  };
  return {.label = tr("You"),
          .activate = open,
          .hint = tr("Your name here, a second device, and erasing it all.")};
}

std::vector<Item> RoomsScreen::ways_to_play() {
  const Join private_room = private_room_for(chosen_race(*needs_.preferences));

  return {entry_item(tr("Quick match"), tr("Takes a seat in an open race."), race_entry(Intent::join)),
          beside(entry_item(tr("Watch"), tr("Shows the liveliest match."), race_entry(Intent::watch))),
          beside({.label = tr("Play solo"),
                  .activate = [this] { play_solo(); },
                  .hint = tr("Alone, on this server.")}),
          entry_item(tr("New room"), tr("Anyone can join it."), race_entry(Intent::make)),
          beside(entry_item(tr("New private room"), tr("Only those with its code can join or watch."),
                            private_room)),
          beside({tr("Enter a code"), [this] { ask_code(); }}),
          race_item(needs_.preferences),
          entry_item(tr("Royale"), mode_title(featured_royale()).summary,
                     join_for(Intent::join, featured_royale()))};
}

Item RoomsScreen::entry_item(Text label, Text hint, const Join& join) {
  return {.label = std::move(label), .activate = [this, join] { enter(join); }, .hint = std::move(hint)};
}

Item RoomsScreen::room_item(const RoomSummary& room) {
  const Text names = names_in(room);
  const Text label =
      needs_.preferences->hide_invite ? names : dotted_list({Text::verbatim(room.code), names});

  Item item = entry_item(label, tr("Watch it."), race_entry(Intent::watch, room.code));
  item.value = state_of(room);

  const bool has_seat = room.players.size() < room.seats;
  if (has_seat) {
    item.activate = [this, code = room.code] { offer_join_or_watch(code); };
    item.hint = tr("Join it, or watch.");
  }
  return item;
}

void RoomsScreen::offer_join_or_watch(const std::string& code) {
  const auto enter_to = [this, code](Intent intent) {
    return [=, this] {
      needs_.navigator.close();
      enter(race_entry(intent, code));
    };
  };

  needs_.navigator.open_page([=, this] {
    return Page{.id = "join-or-watch",
                .heading = needs_.preferences->hide_invite ? Text(tr("That room"))
                                                           : tr("Room {code}", {{"code", code}}),
                .items = {{tr("Join"), enter_to(Intent::join)},
                          {tr("Watch"), enter_to(Intent::watch)},
                          needs_.navigator.back_item()}};
  });
}

void RoomsScreen::ask_code() {
  const auto check = [](const std::string& text) {
    if (!room_code(text)) throw BadInput(room_code_advice());
  };

  needs_.routes.ask({.id = "room-code",
                     .heading = tr("Room code"),
                     .detail = tr("Its players can see it in their lobby."),
                     .most = longest_typed_code,
                     .secret = needs_.preferences->hide_invite,
                     .capitals = true,
                     .check = check,
                     .answer = [this](const std::string& code) { offer_join_or_watch(code); }});
}

}  // namespace hopline::client
