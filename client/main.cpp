// hopline: the game. Each command only chooses the first screen.
#include "client/report/result_line.hpp"
#include "client/screens/play.hpp"
#include "client/screens/replays.hpp"
#include "client/screens/start.hpp"
#include "client/sdl/window.hpp"
#include "client/terminal/terminal.hpp"
#include "common/replays/read_replay.hpp"
#include "common/replays/replay_file.hpp"
#include "common/system/files.hpp"
#include "common/system/program.hpp"

namespace hopline::client {
namespace {

struct Arguments {
  AppOptions options{.data_dir = usual_data_folder()};
  std::string game;
  std::string mode;
  std::optional<std::uint64_t> seed;
  std::string address;
  std::uint16_t port = default_port;
  std::string room;
  unsigned bots = 0;
  std::string file;
  bool check = false;
  bool terminal = false;
  std::string ghost;
};

using Begin = std::function<void(Shell&)>;

void declare_common_flags(CLI::App& app, AppOptions& options) {
  app.add_option("--name", options.name, "The name that others see");
  app.add_option("--password", options.password, "The password of the server that you join or host");
  app.add_option("--data-dir", options.data_dir, "Where your data is kept");
  app.add_flag("--autoplay", options.autoplay, "Let the pilot play");
  app.add_flag("--mute", options.mute, "No sound");
}

void declare_replay(CLI::App& app, Arguments& arguments) {
  CLI::App* replay = app.add_subcommand("replay", "Watch a replay");
  replay->add_option("file", arguments.file, "The replay")->required();
  replay->add_flag("--check", arguments.check,
                   "Open no window: play it again, print each seat's result, and fail on a mismatch");
}

void print_checked(const Replay& replay) {
  const std::unique_ptr<Simulation> last = check_replay(replay);
  for (SeatId seat = 0; seat < replay.setup.seats; ++seat)
    std::cout << result_line(*last, replay.ticks, "", seat, std::nullopt) << '\n';
}

void declare_commands(CLI::App& app, Arguments& arguments) {
  app.require_subcommand(0, 1)->fallthrough();
  CLI::App* play = app.add_subcommand("play", "Play alone");
  play->add_option("game", arguments.game, "The game");
  play->add_option("--mode", arguments.mode, "Its mode");
  play->add_option("--seed", arguments.seed, "The course's seed")->transform(whole_number());
  play->add_option("--server", arguments.address, "Play on that server, where others can watch");
  play->add_option("--ghost", arguments.ghost, "Race this replay, on its course")
      ->excludes("game", "--mode", "--seed", "--server");
  CLI::App* host = app.add_subcommand("host", "Host a race on this computer");
  host->add_option("--port", arguments.port, "The TCP and UDP port")->transform(whole_number());
  host->add_option("--room", arguments.room, "The room's code");
  host->add_option("--bots", arguments.bots, "How many bots join")
      ->check(CLI::Range(std::size_t{0}, max_seats - 1));
  host->add_option("--public-address", arguments.options.public_address, "The HOST[:PORT] for invite links");
  const char* const address_help = "HOST[:PORT][/ROOM], or an invite link";
  app.add_subcommand("join", "Join a race")
      ->add_option("address", arguments.address, address_help)
      ->required();
  app.add_subcommand("watch", "Watch a match")
      ->add_option("address", arguments.address, address_help)
      ->required();
}

Begin begin_hosting(const Arguments& arguments) {
  if (!arguments.room.empty() && !room_code(arguments.room)) {
    throw std::invalid_argument("--room: " + std::string(room_code_rule));
  }
  if (!arguments.options.public_address.empty()) parse_address(arguments.options.public_address);
  return [&](Shell& shell) {
    host(shell, arguments.port, arguments.room, static_cast<std::uint8_t>(arguments.bots));
  };
}

Replay read_checked(const std::string& file) {
  Replay replay = read_replay_file(file);
  check_replay(replay);
  return replay;
}

// Checks the arguments before any window opens.
Begin first_screen(const CLI::App& app, const Arguments& arguments) {
  if (app.get_subcommands().empty()) return [](Shell&) {};
  if (app.got_subcommand("host")) return begin_hosting(arguments);
  if (app.got_subcommand("replay"))
    return [replay = read_checked(arguments.file)](Shell& shell) { view_replay(shell, replay); };
  if (!arguments.ghost.empty())
    return [replay = read_checked(arguments.ghost)](Shell& shell) { race_ghost(shell, replay); };
  const bool plays = app.got_subcommand("play");
  const auto server =
      plays && arguments.address.empty() ? std::nullopt : std::optional(parse_address(arguments.address));
  Join join = join_for(
      app.got_subcommand("watch") || (server && server->watch) ? Intent::watch : Intent::join,
      plays ? choose_game(arguments.game, arguments.mode) : usual_race(), server ? server->room : "");
  if (plays) join.intent = Intent::make;
  join.seed = arguments.seed;
  const Game* game = find_game(join.game);
  if (plays && look_of(game->id).has_start_screen && !arguments.options.autoplay)
    return [=](Shell& shell) { open_game(shell, *game, server, join.seed); };
  return [=](Shell& shell) { play(shell, server, join); };
}

void run_in_window(const AppOptions& options, const Begin& begin) {
  Window window(options);
  begin(window.app().shell());
  window.run();
}

void run_in_terminal(const AppOptions& options, const Begin& begin) {
  const Assets assets(assets_folder());
  terminal::Terminal terminal(options, assets);
  Speaker speaker(assets, options.mute);
  begin(terminal.app().shell());
  terminal.run([&](const View& view) { speaker.play(view); });
}

int run(CLI::App& app, int argc, char** argv) {
  Arguments arguments;
  declare_common_flags(app, arguments.options);
  app.add_flag("--terminal", arguments.terminal,
               "Play in this terminal, as it does by itself with no display");
  declare_commands(app, arguments);
  declare_replay(app, arguments);
  app.parse(argc, argv);
  if (arguments.check) {
    print_checked(read_replay_file(arguments.file));
  } else {
    const bool in_terminal = arguments.terminal || terminal::is_the_only_choice();
    (in_terminal ? run_in_terminal : run_in_window)(arguments.options, first_screen(app, arguments));
  }
  return 0;
}

}  // namespace
}  // namespace hopline::client

int main(int argc, char** argv) {
  return hopline::run_program("hopline",
                              "A frog, a road and a river, and four more games: play, race or watch.",
                              hopline::client::run, argc, argv);
}
