#include "client/screens/internet.hpp"

#include <cstdlib>
#include <optional>
#include <string>

#include "client/platform/servers.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

using State = Opening::State;

bool has_failed(State state) { return state != State::asking && state != State::open; }

Join private_room_like(const Connection& connection) {
  const std::optional<RoomView>& room = connection.session().room();
  const std::optional<GameChoice> choice = room ? find_choice(room->game, room->mode) : std::nullopt;
  return private_room_for(choice.value_or(usual_race()));
}

// The hosted race goes on until there is somewhere else to go.
void ask_for_server(const InternetNeeds& needs, const Connection& connection) {
  const auto move_to = [needs, &connection](const std::string& text) {
    const auto go = [needs, server = parse_address(text), join = private_room_like(connection)] {
      needs.navigator.close_all();
      needs.routes.play(server, join);
    };
    needs.navigator.confirm_leaving(connection.guests(), tr("Leave"), go);
  };

  const std::optional<Address> usual = needs.servers.usual();
  needs.routes.ask({.id = "address",
                    .heading = tr("Address"),
                    .detail = tr("The server on which to make a private room."),
                    .text = usual ? usual->server() : "",
                    .most = longest_invitation,
                    .secret = needs.preferences.hide_invite,
                    .check = [](const std::string& text) { parse_address(text); },
                    .answer = move_to});
}

// Back gives up, since a port that has once been open is otherwise asked for again and again.
void add_ways_round(Page& page, const InternetNeeds& needs, const Connection& connection,
                    const Action& give_up) {
  const auto ask_again = [hosted = connection.hosted_server()] {
    hosted->set_open_to_internet(false);
    hosted->set_open_to_internet(true);
  };

  page.mood = Page::Mood::sad;
  page.heading = tr("Not open");
  page.lines.emplace_back(tr("A private room on a server needs no router."));
  page.items = {{tr("Private room on a server"), [needs, &connection] { ask_for_server(needs, connection); }},
                {tr("Try again"), ask_again},
                {tr("Back"), give_up}};
  page.back = give_up;
}

Page internet_page(const InternetNeeds& needs, const Connection& connection) {
  LocalServer* const hosted = connection.hosted_server();
  const State state = hosted->opening().value_or(Opening{}).state;
  Page page{.id = "internet", .heading = tr("Open to the internet"), .lines = {news_of(state)}};

  const auto give_up = [needs, hosted] {
    hosted->set_open_to_internet(false);
    needs.navigator.close();
  };

  if (has_failed(state)) {
    add_ways_round(page, needs, connection, give_up);
  } else {
    page.items = {needs.navigator.back_item(),
                  {state == State::open ? tr("Close it again") : tr("Cancel"), give_up}};
  }
  return page;
}

}  // namespace

Item internet_item(const InternetNeeds& needs, const Connection& connection) {
  const auto open = [needs, &connection] {
    connection.hosted_server()->set_open_to_internet(true);
    needs.navigator.open_page([needs, &connection] { return internet_page(needs, connection); });
  };

  const std::optional<Opening> opening = connection.hosted_server()->opening();
  return {.label = tr("Open to the internet"),
          .activate = open,
          .hint = tr("Asks your router to let friends elsewhere in."),
          .marked = opening && opening->state == State::open};
}

Message news_of(State state) {
  switch (state) {
    case State::asking: return tr("Asking your router...");
    case State::open: return tr("Friends anywhere can join by the invite link, until you leave.");
    case State::no_router:
      return tr("No router here opens a port when asked. Its UPnP and NAT-PMP may be turned off.");
    case State::refused: return tr("Your router would not open the port.");
    case State::second_nat:
      return tr("There is a second router beyond yours, perhaps your provider's, and it lets nobody in.");
  }
  std::abort();
}

}  // namespace hopline::client
