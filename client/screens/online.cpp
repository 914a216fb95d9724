#include "client/screens/online.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/screens/favourites.hpp"
#include "client/screens/name_item.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "common/text/game_titles.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t recent_shown = 3;
// A paste that the prompt cuts is then refused as too long, instead of losing its fingerprint.
constexpr std::size_t longest_typed_address = 2 * longest_invitation;

Item hinted(Text label, Text hint, Action activate) {
  return {.label = std::move(label), .activate = std::move(activate), .hint = std::move(hint)};
}

// Without its fingerprint, so that the pin is read afresh.
Address unpinned(const Address& server) {
  return {.host = server.host, .port = server.port, .web = server.web};
}

}  // namespace

std::optional<Page> OnlineScreen::page() {
  Page page{.id = "online", .heading = tr("Online"), .back = needs_.navigator.closer()};
  std::vector<Item>& items = page.items;

  add_ways_in(items);

  const std::vector<Address> recent = needs_.servers.recent();
  for (std::size_t index = 0; index < std::min(recent.size(), recent_shown); ++index)
    items.push_back(recent_item(recent[index], index));

  items.push_back(name_item(needs_.routes, needs_.player));
  items.push_back(needs_.navigator.back_item());
  return page;
}

void OnlineScreen::add_ways_in(std::vector<Item>& items) {
  if (const std::optional<Address> home = needs_.servers.home()) add_ways_at_home(items, *home);
  if (needs_.routes.can_host()) {
    items.push_back(hinted(tr("Host a race"), tr("Friends join this computer."),
                           [this] { needs_.routes.host_as_usual(); }));
    items.push_back(race_item(needs_.preferences));
  }
  items.push_back(royale_item());
  items.push_back(
      hinted(tr("Paste an invite"), tr("Joins the link on the clipboard."), [this] { paste_invite(); }));
  items.push_back(
      hinted(tr("Enter an address"), tr("To race, watch or play solo there."), [this] { ask_address(); }));
  if (needs_.routes.can_search()) {
    items.push_back(hinted(tr("Search this network"), tr("Finds races hosted nearby."),
                           [this] { needs_.routes.open_search(); }));
  }
}

// On the server that a browser's page came from.
void OnlineScreen::add_ways_at_home(std::vector<Item>& items, const Address& home) const {
  const auto joiner = [this, home](const Join& join) {
    return [=, this] { needs_.routes.play(home, join); };
  };
  const GameChoice race = chosen_race(*needs_.preferences);
  const Join private_room = private_room_for(race);

  items.push_back(
      hinted(tr("Quick match"), tr("Takes a seat in an open race."), joiner(join_for(Intent::join, race))));
  items.push_back(
      hinted(tr("Race with friends"), tr("A private room, with a link to send."), joiner(private_room)));
  items.push_back(hinted(tr("Rooms"), tr("Who is playing here, room codes, watching and the boards."),
                         [this, home] { needs_.routes.open_address(home); }));
}

Item OnlineScreen::royale_item() const {
  std::optional<Address> server = needs_.servers.usual();
  if (server) server = unpinned(*server);

  const Join join = join_for(server ? Intent::join : Intent::make, featured_royale());
  const Title& title = mode_title(featured_royale());
  const Message hint = server ? title.summary : tr("Against 99 bots, until you have been to a server.");
  return hinted(server ? Text(title.name) : tr("{mode} against bots", {{"mode", title.name}}), hint,
                [this, server, join] { needs_.routes.play(server, join); });
}

Item OnlineScreen::recent_item(const Address& server, std::size_t index) const {
  const Address address = unpinned(server);

  return {.label = needs_.preferences->hide_invite ? tr("Server {number}", {{"number", index + 1}})
                                                   : Text::verbatim(address.server()),
          .activate = [this, address] { needs_.routes.open_address(address); },
          .value = tr("recent")};
}

void OnlineScreen::paste_invite() {
  if (!needs_.clipboard.can_paste()) {
    ask_address();
    return;
  }

  const std::string text = needs_.clipboard.paste();
  if (!holds_link(text))
    throw BadInput(
        tr("The clipboard holds no invite link. Copy one first, or paste it into Enter an address."));
  needs_.routes.open_address(parse_address(text));
}

void OnlineScreen::ask_address() {
  needs_.routes.ask(
      {.id = "address",
       .heading = tr("Address"),
       .detail = tr("Type HOST[:PORT][/ROOM], or paste an invite link."),
       .most = longest_typed_address,
       .secret = needs_.preferences->hide_invite,
       .check = [](const std::string& text) { parse_address(text); },
       .answer = [this](const std::string& text) { needs_.routes.open_address(parse_address(text)); }});
}

}  // namespace hopline::client
