// hopline: the game. Each command only chooses the first screen.
#include <CLI/CLI.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <iostream>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "client/desktop/assets.hpp"
#include "client/desktop/link_handler.hpp"
#include "client/desktop/native_platform.hpp"
#include "client/report/result_line.hpp"
#include "client/screens/app.hpp"
#include "client/screens/app_options.hpp"
#include "client/screens/routes.hpp"
#include "client/sdl/keyboard.hpp"
#include "client/sdl/speaker.hpp"
#include "client/sdl/window.hpp"
#include "client/terminal/console.hpp"
#include "client/terminal/terminal.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/languages/languages.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "common/replays/read_replay.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/system/machine.hpp"
#include "common/system/program.hpp"

namespace hopline::client {
namespace {

struct Arguments {
  AppOptions options;
  std::filesystem::path data_dir = usual_data_folder();
  bool terminal = false;
  bool mute = false;

  // play, join and watch
  std::string game;
  std::string mode;
  std::optional<std::uint64_t> seed;
  std::string address;
  std::string ghost;

  // host
  std::uint16_t port = default_port;
  std::string room;
  unsigned bots = 0;

  // replay
  std::string file;
  bool check = false;
};

// Opens a command's screen, over the title screen.
using FirstScreen = std::function<void(Routes&)>;

CLI::Validator known_language() {
  std::string codes;
  for (const Language language : languages()) codes += std::string(language.code) + '|';
  codes += stretched_language.code;

  const auto complain = [codes](const std::string& tag) {
    return language_for(tag) ? "" : quoted_argument(tag) + " is not one of " + codes;
  };
  return {complain, codes};
}

std::string by_default(std::string_view id) { return " (default: " + std::string(id) + ")"; }

void declare_common_flags(CLI::App& app, Arguments& arguments) {
  app.add_option("--name", arguments.options.name, "The name that others see");
  app.add_option("--language", arguments.options.language,
                 "The language (default: the settings', or the system's)")
      ->check(known_language());
  app.add_option("--password", arguments.options.password,
                 "The password of the server that you join or host");
  app.add_option("--data-dir", arguments.data_dir, "Where your data is kept");
  app.add_flag("--autoplay", arguments.options.autoplay, "Let the pilot play");
  app.add_flag("--mute", arguments.mute, "No sound");
#ifndef _WIN32
  app.add_flag("--terminal", arguments.terminal,
               "Play in this terminal, as it does by itself with no display");
#endif
}

void declare_play(CLI::App& play, Arguments& arguments) {
  play.add_option("game", arguments.game, "The game");
  play.add_option("--mode", arguments.mode, "Its mode");
  play.add_option("--seed", arguments.seed, "The course's seed")->transform(whole_number());
  play.add_option("--server", arguments.address, "Play on that server, where others can watch");
  play.add_option("--ghost", arguments.ghost, "Race this replay, on its course")
      ->excludes("game", "--mode", "--seed", "--server");
}

void declare_host(CLI::App& host, Arguments& arguments) {
  const std::size_t most_bots = usual_race().mode->most_seats - 1;

  host.add_option("--game", arguments.game, "The game to race in" + by_default(usual_race().game->id));
  host.add_option("--mode", arguments.mode, "Its mode" + by_default(usual_race().mode->id));
  host.add_option("--port", arguments.port, "The TCP and UDP port")->transform(whole_number<std::uint16_t>());
  host.add_option("--room", arguments.room, "The room's code");
  host.add_option("--bots", arguments.bots, "How many bots join")
      ->transform(whole_number<std::size_t>(0, most_bots));
  host.add_option("--public-address", arguments.options.public_address, "The HOST[:PORT] for invite links");
  host.add_flag("--open-to-internet", arguments.options.opens_to_internet,
                "Ask the router to forward the port, by UPnP or NAT-PMP");
  host.add_option("--web", arguments.options.hosts_browsers, "Whether browsers may play (default: true)")
      ->type_name("true|false");
}

void declare_address(CLI::App& command, Arguments& arguments) {
  command.add_option("address", arguments.address, "HOST[:PORT][/ROOM], or an invite link")->required();
}

void declare_join(CLI::App& join, Arguments& arguments) {
  declare_address(join, arguments);
  join.add_option("--game", arguments.game,
                  "The game, for a quick match or a new room" + by_default(usual_race().game->id));
  join.add_option("--mode", arguments.mode, "Its mode" + by_default(usual_race().mode->id));
}

void declare_replay(CLI::App& replay, Arguments& arguments) {
  replay.add_option("file", arguments.file, "The replay")->required();
  replay.add_flag("--check", arguments.check,
                  "Open no window: play it again, print each seat's result, and fail on a mismatch");
}

void declare_commands(CLI::App& app, Arguments& arguments) {
  app.require_subcommand(0, 1)->fallthrough();

  declare_play(*app.add_subcommand("play", "Play alone"), arguments);
  declare_host(*app.add_subcommand("host", "Host a race on this computer"), arguments);
  declare_join(*app.add_subcommand("join", "Join a race"), arguments);
  declare_address(*app.add_subcommand("watch", "Watch a match"), arguments);
  declare_address(
      *app.add_subcommand("open", "Open an invite link for the desktop; a bad one is explained in the game"),
      arguments);
  declare_replay(*app.add_subcommand("replay", "Watch a replay"), arguments);
}

Replay read_checked(const std::string& file) {
  Replay replay = read_replay_file(file);
  check_replay(replay);
  return replay;
}

FirstScreen play_command(const Arguments& arguments) {
  if (!arguments.ghost.empty())
    return
        [replay = read_checked(arguments.ghost)](Routes& routes) { routes.race_ghost(replay, std::nullopt); };

  std::optional<Address> server;
  if (!arguments.address.empty()) server = parse_address(arguments.address);
  const GameChoice choice = choose_game(arguments.game, arguments.mode);

  const bool opens_at_menu =
      choice.mode->solo() && look_of(choice.game->id).has_start_screen && !arguments.options.autoplay;
  if (opens_at_menu)
    return [choice, server, seed = arguments.seed](Routes& routes) {
      routes.open_game(*choice.game, server, seed);
    };

  Join join = join_for(Intent::make, choice, server ? server->room : "");
  join.seed = arguments.seed;
  return [server, join](Routes& routes) { routes.play(server, join); };
}

FirstScreen host_command(const Arguments& arguments) {
  if (!arguments.room.empty() && !room_code(arguments.room))
    throw std::invalid_argument("--room: " + std::string(room_code_rule));
  if (!arguments.options.public_address.empty()) parse_game_address(arguments.options.public_address);

  return [&arguments, race = choose_race(arguments.game, arguments.mode)](Routes& routes) {
    routes.host(race, arguments.port, arguments.room, static_cast<std::uint8_t>(arguments.bots));
  };
}

// A link that asks to watch is watched, whatever the command.
FirstScreen join_command(const Arguments& arguments, Intent intent) {
  const Address server = parse_address(arguments.address);
  const Join join = join_for(server.watch ? Intent::watch : intent,
                             choose_race(arguments.game, arguments.mode), server.room);
  return [server, join](Routes& routes) { routes.play(server, join); };
}

FirstScreen replay_command(const Arguments& arguments) {
  return [replay = read_checked(arguments.file)](Routes& routes) { routes.view_replay(replay); };
}

// Throws for bad arguments, before any window opens.
FirstScreen first_screen(const CLI::App& app, const Arguments& arguments) {
  if (app.got_subcommand("play")) return play_command(arguments);
  if (app.got_subcommand("host")) return host_command(arguments);
  if (app.got_subcommand("join")) return join_command(arguments, Intent::join);
  if (app.got_subcommand("watch")) return join_command(arguments, Intent::watch);
  if (app.got_subcommand("open"))
    return [&arguments](Routes& routes) { routes.open_link(arguments.address); };
  if (app.got_subcommand("replay")) return replay_command(arguments);
  return [](Routes& /*routes*/) {};
}

void print_checked(const Replay& replay) {
  const std::unique_ptr<Simulation> last = check_replay(replay);
  for (SeatId seat = 0; seat < replay.setup.seats; ++seat)
    std::cout << result_line(*last, replay.ticks, "", seat, std::nullopt) << '\n';
}

void run_in_window(const Arguments& arguments, const FirstScreen& open) {
  offer_to_open_links();

  WindowClipboard clipboard;
  const LayoutKeyLabels key_labels;
  NativePlatform platform(arguments.data_dir, clipboard, key_labels);

  Window window(platform, arguments.options, arguments.mute, NativePlatform::now());
  open(window.app().routes());
  window.run(platform);
  window.app().save_before_exit();
}

#ifndef _WIN32
void run_in_terminal(const Arguments& arguments, const FirstScreen& open) {
  terminal::TerminalClipboard clipboard;
  const terminal::TerminalKeyLabels key_labels;
  NativePlatform platform(arguments.data_dir, clipboard, key_labels);

  const Assets assets(assets_folder());
  terminal::Terminal terminal(platform, arguments.options, assets);
  Speaker speaker(assets, arguments.mute);
  open(terminal.app().routes());
  terminal.run([&](const View& view) { speaker.play(view); });
  terminal.app().save_before_exit();
}
#endif

void run_in_front_end(const Arguments& arguments, const FirstScreen& open) {
#ifndef _WIN32
  if (arguments.terminal || terminal::is_the_only_choice()) {
    run_in_terminal(arguments, open);
    return;
  }
#endif
  run_in_window(arguments, open);
}

int run(CLI::App& app, int argc, char** argv) {
  Arguments arguments;
  declare_common_flags(app, arguments);
  declare_commands(app, arguments);
  app.parse(argc, argv);

  if (arguments.check) {
    print_checked(read_replay_file(arguments.file));
  } else {
    run_in_front_end(arguments, first_screen(app, arguments));
  }
  return 0;
}

}  // namespace
}  // namespace hopline::client

int main(int argc, char** argv) {
  return hopline::run_program(
      "hopline", "A frog, a road and a river, an endless trail and four more games: play, race or watch.",
      hopline::client::run, argc, argv);
}
