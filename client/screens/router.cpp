#include "client/screens/router.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "client/platform/platform.hpp"
#include "client/platform/room_observer.hpp"
#include "client/platform/servers.hpp"
#include "client/profile/preferences.hpp"
#include "client/screens/alone.hpp"
#include "client/screens/app_options.hpp"
#include "client/screens/characters.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/credits.hpp"
#include "client/screens/favourites.hpp"
#include "client/screens/friendly_name.hpp"
#include "client/screens/game_menu.hpp"
#include "client/screens/keys_page.hpp"
#include "client/screens/language_page.hpp"
#include "client/screens/leaderboard.hpp"
#include "client/screens/mission_pages.hpp"
#include "client/screens/name_item.hpp"
#include "client/screens/online.hpp"
#include "client/screens/play.hpp"
#include "client/screens/profile_page.hpp"
#include "client/screens/prompt.hpp"
#include "client/screens/question.hpp"
#include "client/screens/quit.hpp"
#include "client/screens/replays.hpp"
#include "client/screens/rooms.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/search.hpp"
#include "client/screens/settings.hpp"
#include "client/screens/sofa_screen.hpp"
#include "client/screens/start.hpp"
#include "client/screens/stats.hpp"
#include "client/screens/title.hpp"
#include "client/screens/viewer.hpp"
#include "client/ui/replay_player.hpp"
#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

Join join_by(const Address& link) {
  return join_for(link.watch ? Intent::watch : Intent::join, usual_race(), link.room);
}

}  // namespace

Router::Router(const Parts& parts, const AppOptions& options)
    : parts_(parts),
      options_(options),
      key_bindings_(parts.preferences, parts.platform.key_labels()),
      connector_(parts.platform.servers(), parts.player, parts.profile, parts.clock, options.password),
      invite_panel_(
          {parts.navigator, *this, parts.preferences, parts.platform.clipboard(), parts.platform.servers()},
          options.public_address),
      replay_files_(parts.navigator, *this, parts.platform.storage(), parts.platform.files()) {}

void Router::open_title() {
  parts_.navigator.open_page(
      [this] { return title_page(parts_.navigator, *this, last_played(*parts_.preferences)); });
}

void Router::update() {
  replay_files_.update();

  const bool was_waiting = std::exchange(waits_to_host_, false);
  if (was_waiting && parts_.navigator.is_showing("online")) host_as_usual();
}

void Router::open_start(const std::optional<Address>& server) {
  parts_.profile.refresh();
  parts_.navigator.open_page(
      [this, server] { return start_page(parts_.navigator, *this, parts_.profile, server); });
}

void Router::open_game(const Game& game, const std::optional<Address>& server,
                       std::optional<std::uint64_t> seed) {
  parts_.demo.feature(game);

  const GameMenu::Needs needs{parts_.navigator, *this, parts_.profile, parts_.preferences, key_bindings_};
  parts_.navigator.open(std::make_unique<GameMenu>(needs, game, server, seed));
}

void Router::play(const std::optional<Address>& server, Join join) {
  if (!server) join = with_bots(join);
  open_play(server ? Destination::remote(*server) : destination_alone(alone_needs(), join), join);
}

void Router::play_party() {
  Join join = private_room_for(chosen_race(*parts_.preferences));
  join.bots = parts_.player.sofa().is_shared() ? 0 : practice_bots;
  open_play(Destination::alone(parts_.platform.servers(), 0), join);
}

void Router::open_sofa(bool is_in_a_room) {
  const SofaScreen::Needs needs{parts_.navigator, *this, parts_.player, key_bindings_,
                                parts_.platform.entropy()};
  parts_.navigator.open(std::make_unique<SofaScreen>(needs, is_in_a_room));
}

AloneNeeds Router::alone_needs() const {
  return {parts_.navigator, parts_.platform.servers(), *parts_.preferences};
}

void Router::resume(const RoomPlace& place) {
  Destination destination = Destination::remote(parse_address(place.link));
  destination.held_place = place.joined;
  open_play(std::move(destination), place.join);
}

void Router::name_newcomer() {
  if (!parts_.player.has_own_name()) parts_.player.rename(friendly_name(parts_.platform.entropy()));
}

void Router::race_ghost(const Replay& replay, const std::optional<Address>& server) {
  const Setup& setup = replay.setup;
  if (!can_be_ghost(setup)) throw BadInput(tr("only a solo run can be raced"));

  Join join = join_for(Intent::make, choose_game(setup.game, setup.mode));
  join.seed = setup.seed;
  join.options = setup.options;
  if (server && board_day(setup) == parts_.platform.calendar().today()) {
    join.seed.reset();
    open_play(Destination::remote(*server), join, replay);
    return;
  }

  open_play(local_destination(alone_needs(), board_day(setup)), join, replay);
}

void Router::host(GameChoice race, std::uint16_t port, const std::string& room, std::uint8_t bots) {
  const Text name = tr("{name}'s race", {{"name", parts_.player.participant().name}});
  const HostSettings settings{port, name.str(), connector_.given_password(), invite_panel_.public_address(),
                              options_.hosts_browsers};

  Join join = join_for(Intent::join_or_make, race, room);
  join.bots = bots;
  std::unique_ptr<LocalServer> server = parts_.platform.hosting()->host(settings);
  server->set_open_to_internet(std::exchange(options_.opens_to_internet, false));
  open_play(Destination::hosted(std::move(server)), join);
}

void Router::host_as_usual() {
  waits_to_host_ = !parts_.platform.hosting()->is_ready();
  if (waits_to_host_) return;

  const GameChoice race = chosen_race(*parts_.preferences);

  // If something else has the usual port, any other serves: the invite link carries it.
  try {
    host(race, default_port, "", 0);
  } catch (const std::runtime_error&) {
    host(race, 0, "", 0);
    parts_.navigator.toast(tr("Port {port} is taken, so this race is on another. Send the invite link.",
                              {{"port", default_port}}));
  }
}

void Router::open_play(Destination destination, Join join, std::optional<Replay> ghost) {
  const std::optional<GameChoice> choice = find_choice(join.game, join.mode);
  if (choice && !choice->mode->solo()) join.companions = parts_.player.companions();

  const PlayScreen::Needs needs{.navigator = parts_.navigator,
                                .routes = *this,
                                .connector = connector_,
                                .invite_panel = invite_panel_,
                                .profile = parts_.profile,
                                .preferences = parts_.preferences,
                                .player = parts_.player,
                                .demo = parts_.demo,
                                .clipboard = parts_.platform.clipboard(),
                                .servers = parts_.platform.servers(),
                                .key_bindings = key_bindings_,
                                .pointer_input = parts_.pointer_input,
                                .clock = parts_.clock,
                                .observer = parts_.platform.room_observer()};
  parts_.navigator.open(std::make_unique<PlayScreen>(needs, std::move(destination), join, std::move(ghost)));
}

void Router::open_online() {
  Platform& platform = parts_.platform;
  if (can_host()) platform.hosting()->prepare();

  const OnlineScreen::Needs needs{
      parts_.navigator, *this, parts_.preferences, parts_.player, platform.clipboard(), platform.servers()};
  parts_.navigator.open(std::make_unique<OnlineScreen>(needs));
  ask_name_once();
}

void Router::ask_name_once() {
  if (parts_.player.has_own_name() || parts_.preferences->asked_name) return;

  parts_.preferences.edit([](Preferences& all) { all.asked_name = true; });
  Question question = name_question(parts_.player);
  question.heading = tr("What shall we call you?");
  ask(std::move(question));
}

void Router::open_link(const std::string& text) {
  try {
    const Address address = parse_address(text);
    name_newcomer();
    play(address, join_by(address));
  } catch (const BadInput& error) {
    parts_.navigator.show_error(tr("That link does not work"), error.text());
  } catch (const std::runtime_error& error) {
    parts_.navigator.show_failure(error);
  }
}

void Router::open_address(const Address& address) {
  const bool leads_into_a_room = !address.room.empty() || address.watch;
  if (leads_into_a_room) {
    play(address, join_by(address));
    return;
  }

  const RoomsScreen::Needs needs{parts_.navigator, *this, parts_.preferences, connector_,
                                 parts_.platform.clipboard()};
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
  const LeaderboardScreen::Needs needs{parts_.navigator, *this, parts_.profile, parts_.platform.calendar()};
  parts_.navigator.open(std::make_unique<LeaderboardScreen>(needs, connection, first_board));
}

void Router::open_characters() {
  parts_.profile.refresh();
  const CharactersScreen::Needs needs{parts_.navigator, parts_.profile, *parts_.preferences, parts_.clock};
  parts_.navigator.open(std::make_unique<CharactersScreen>(needs));
}

void Router::open_missions() {
  parts_.profile.refresh();
  parts_.navigator.open_page([this] { return missions_page(parts_.navigator, *this, parts_.profile); });
}

void Router::open_replays() {
  const ReplaysScreen::Needs needs{parts_.navigator, *this, parts_.profile, replay_files_};
  parts_.navigator.open(std::make_unique<ReplaysScreen>(needs));
}

void Router::view_replay(const Replay& replay) {
  const ViewerScreen::Needs needs{parts_.navigator, *this, parts_.clock};
  parts_.navigator.open(std::make_unique<ViewerScreen>(needs, replay));
}

void Router::open_settings() {
  parts_.navigator.open_page([this] {
    return settings_page(parts_.navigator, *this, parts_.preferences, parts_.player, key_bindings_);
  });
}

void Router::open_language() {
  parts_.navigator.open_page([this] { return language_page(parts_.navigator, parts_.interpreter); });
}

void Router::open_access() {
  parts_.navigator.open_page(
      [this] { return access_page(parts_.navigator, parts_.preferences, options_.can_enlarge_text); });
}

void Router::open_profile() {
  parts_.profile.refresh();
  parts_.navigator.open_page([this] {
    return profile_page(parts_.navigator, *parts_.platform.transfers(), parts_.profile, parts_.preferences);
  });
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

void Router::quit() { quit_with_care(parts_.navigator, parts_.profile, *parts_.platform.quitting()); }

}  // namespace hopline::client
