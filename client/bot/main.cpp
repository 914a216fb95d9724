// hopline-bot: a real client with no window.
#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>

#include "client/bot/fleet.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/sim/rule_set.hpp"
#include "common/system/program.hpp"

namespace hopline::client {
namespace {

constexpr std::uint64_t most_bots = 10'000;
constexpr int most_seconds = 1'000'000;

// Empty if there is none.
std::string seconds_complaint(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);

  const bool is_number = !text.empty() && *end == '\0';
  if (is_number && seconds >= 0 && seconds <= most_seconds) return "";
  return fmt::format("{} is not a number of seconds from 0 to {}, such as 30 or 2.5", quoted_argument(text),
                     most_seconds);
}

void declare_match_flags(CLI::App& app, FleetOptions& options) {
  app.add_option("--game", options.game, "The game of a room that it makes");
  app.add_option("--mode", options.mode, "That game's mode");
  app.add_option("--seed", options.seed, "The course's seed (default: the server chooses)")
      ->transform(whole_number());
  app.add_option("--option", options.options, "An option of the mode, such as rounds=1")
      ->allow_extra_args(false);
  app.add_option("--room-size", options.room_size,
                 "Start when this many seats are taken (default: all the bots')")
      ->transform(whole_number());
  app.add_option("--script", options.script, "Play TICK ACTION lines from this file instead of the pilot");
}

void declare_connection_flags(CLI::App& app, FleetOptions& options) {
  app.add_flag("--tcp", options.tcp, "Never use UDP");
  app.add_flag("--websocket", options.websocket, "Connect as a browser does");
  app.add_flag("--whole-snapshots", options.whole_snapshots, "Never ask for small snapshots");
  app.add_option("--data-dir", options.data_dir, "Pin servers' certificates in this folder");
  app.add_option("--name", options.name, "The name that others see");
  app.add_option("--password", options.password, "The server's password");
}

void declare_run_flags(CLI::App& app, FleetOptions& options, CLI::Option* address) {
  app.add_option("--count", options.count, fmt::format("How many bots, up to {}", most_bots))
      ->transform(whole_number(1, most_bots));
  CLI::Option* seats =
      app.add_option("--seats", options.seats, "How many seats each bot plays, on its one connection")
          ->transform(whole_number(1, most_seats_in_a_race));
  app.add_flag("--watch", options.watch, "Watch instead of playing")->needs(address)->excludes(seats);
  app.add_flag("--load", options.load, "Play cheaply, match after match, until --seconds");
  app.add_option("--seconds", options.seconds, "Leave by then (default: 60 in an endless mode)")
      ->check(seconds_complaint);
  app.add_option("--record", options.record, "Save the first bot's match as this replay file");
}

int play(CLI::App& app, int argc, char** argv) {
  FleetOptions options;
  CLI::Option* address = app.add_option(
      "address", options.address, "HOST[:PORT][/ROOM] or an invite link (default: a server of its own)");
  declare_match_flags(app, options);
  declare_run_flags(app, options, address);
  declare_connection_flags(app, options);

  app.parse(argc, argv);
  if (!options.address.empty() && parse_address(options.address).watch) options.watch = true;

  run_fleet(options, std::cout);
  return 0;
}

}  // namespace
}  // namespace hopline::client

int main(int argc, char** argv) {
  return hopline::run_program("hopline-bot",
                              "Plays or watches Hopline with no window, and prints the result as JSON.",
                              hopline::client::play, argc, argv);
}
