#include "client/screens/router.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/platform/platform.hpp"
#include "client/platform/servers.hpp"
#include "client/screens/characters.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/credits.hpp"
#include "client/screens/game_menu.hpp"
#include "client/screens/keys_page.hpp"
#include "client/screens/leaderboard.hpp"
#include "client/screens/online.hpp"
#include "client/screens/play.hpp"
#include "client/screens/prompt.hpp"
#include "client/screens/question.hpp"
#include "client/screens/replays.hpp"
#include "client/screens/rooms.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/search.hpp"
#include "client/screens/settings.hpp"
#include "client/screens/start.hpp"
#include "client/screens/stats.hpp"
#include "client/screens/title.hpp"
#include "client/screens/viewer.hpp"
#include "client/ui/replay_player.hpp"
#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr std::uint8_t practice_bots = 3;

}  // namespace

Router::Router(const Parts& parts, const std::string& password, const std::string& public_address)
    : parts_(parts),
      key_bindings_(parts.preferences, parts.platform.key_labels()),
      connector_(parts.platform.servers(), parts.player, parts.clock, password),
      invite_panel_(
          {parts.navigator, *this, parts.preferences, parts.platform.clipboard(), parts.platform.servers()},
          public_address) {}

void Router::open_title() {
  parts_.navigator.open_page([this] { return title_page(*this); });
}

void Router::open_start(const std::optional<Address>& server) {
  parts_.navigator.open_page(
      [this, server] { return start_page(parts_.navigator, *this, parts_.profile, server); });
}

void Router::open_game(const Game& game, const std::optional<Address>& server,
                       std::optional<std::uint64_t> seed) {
  parts_.demo.feature(game);

  const GameMenu::Needs needs{parts_.navigator, *this, parts_.profile, key_bindings_};
  parts_.navigator.open(std::make_unique<GameMenu>(needs, game, server, seed));
}

void Router::play(const std::optional<Address>& server, Join join) {
  if (server) {
    open_play(Destination::remote(*server), join);
    return;
  }

  if (!choose_game(join.game, join.mode).mode->solo()) join.bots = practice_bots;
  open_play(Destination::alone(parts_.platform.servers().start_local(0)), join);
}

void Router::race_ghost(const Replay& replay) {
  const Setup& setup = replay.setup;
  if (!can_be_ghost(setup)) throw BadInput(tr("only a solo run of a game that has ghosts can be raced"));

  Join join = join_for(Intent::make, choose_game(setup.game, setup.mode));
  join.seed = setup.seed;
  join.options = setup.options;
  open_play(Destination::alone(parts_.platform.servers().start_local(board_day(setup))), join, replay);
}

void Router::host(std::uint16_t port, const std::string& room, std::uint8_t bots) {
  const Text name = tr("{name}'s race", {{"name", parts_.player.participant().name}});
  const HostSettings settings{port, name.str(), connector_.given_password(), invite_panel_.public_address()};

  Join join = join_for(Intent::join_or_make, usual_race(), room);
  join.bots = bots;
  open_play(Destination::hosted(parts_.platform.hosting()->host(settings)), join);
}

void Router::open_play(Destination destination, const Join& join, std::optional<Replay> ghost) {
  const PlayScreen::Needs needs{.navigator = parts_.navigator,
                                .routes = *this,
                                .connector = connector_,
                                .invite_panel = invite_panel_,
                                .profile = parts_.profile,
                                .preferences = *parts_.preferences,
                                .player = parts_.player,
                                .key_bindings = key_bindings_,
                                .pointer_input = parts_.pointer_input,
                                .clock = parts_.clock};
  parts_.navigator.open(std::make_unique<PlayScreen>(needs, std::move(destination), join, std::move(ghost)));
}

void Router::open_online() {
  Platform& platform = parts_.platform;
  const OnlineScreen::Needs needs{parts_.navigator, *this, *parts_.preferences, platform.clipboard()};
  parts_.navigator.open(std::make_unique<OnlineScreen>(needs, platform.servers().recent()));
}

void Router::open_address(const Address& address) {
  const bool leads_into_a_room = !address.room.empty() || address.watch;
  if (leads_into_a_room) {
    play(address, join_for(address.watch ? Intent::watch : Intent::join, usual_race(), address.room));
    return;
  }

  const RoomsScreen::Needs needs{parts_.navigator, *this, *parts_.preferences, connector_};
  parts_.navigator.open(std::make_unique<RoomsScreen>(needs, address));
}

void Router::open_search() {
  const SearchScreen::Needs needs{parts_.navigator, *this, *parts_.preferences, *parts_.platform.searching(),
                                  parts_.clock};
  parts_.navigator.open(std::make_unique<SearchScreen>(needs));
}

void Router::open_stats() {
  parts_.profile.refresh();
  parts_.navigator.open_page([this] { return stats_page(parts_.navigator, parts_.profile); });
}

void Router::open_leaderboard(Connection* connection, std::size_t first_board) {
  const LeaderboardScreen::Needs needs{parts_.navigator, parts_.profile, parts_.platform.calendar()};
  parts_.navigator.open(std::make_unique<LeaderboardScreen>(needs, connection, first_board));
}

void Router::open_characters() {
  parts_.profile.refresh();
  parts_.navigator.open_page([this] { return characters_page(parts_.navigator, parts_.profile); });
}

void Router::open_replays() {
  const ReplaysScreen::Needs needs{parts_.navigator, *this, parts_.profile, parts_.platform.files()};
  parts_.navigator.open(std::make_unique<ReplaysScreen>(needs));
}

void Router::view_replay(const Replay& replay) {
  const ViewerScreen::Needs needs{parts_.navigator, *this, parts_.clock};
  parts_.navigator.open(std::make_unique<ViewerScreen>(needs, replay));
}

void Router::open_settings() {
  parts_.navigator.open_page(
      [this] { return settings_page(parts_.navigator, *this, parts_.preferences, parts_.player); });
}

void Router::open_keys() {
  parts_.navigator.open_page([this] { return keys_page(parts_.navigator, key_bindings_); });
}

void Router::open_credits() {
  parts_.navigator.open_page([this] { return credits_page(parts_.navigator); });
}

void Router::ask(Question question) {
  parts_.navigator.open(
      std::make_unique<Prompt>(parts_.navigator, parts_.platform.clipboard(), std::move(question)));
}

void Router::quit() {
  parts_.navigator.confirm_quitting([this] { parts_.platform.quitting()->quit(); });
}

}  // namespace hopline::client
