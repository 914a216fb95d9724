// Several servers store races of four in one PostgreSQL, as fast as it takes them.
//   hopline_records_load URL SERVERS SECONDS
// Prints the matches a second, and how many players then have rows.
#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <exception>
#include <future>
#include <random>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "server/records/store.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/standstills.hpp"

namespace hopline::server {
namespace {

FinishedMatch random_race(std::mt19937& random) {
  FinishedMatch match{
      .room = "POND", .own_seed = true, .bots = std::vector(4, false), .flows = std::vector(4, Flow::steady)};
  std::vector<Participant> players;

  for (PeerId seat = 1; seat <= 4; ++seat) {
    const auto who = static_cast<std::uint16_t>(random());
    players.push_back({fmt::format("Newt {:x}", who)});
    match.people.push_back(
        {.name = players.back().name,
         .ip = Ip::v4(10, 0, static_cast<std::uint8_t>(who >> 8U), static_cast<std::uint8_t>(who)),
         .connection = seat});
    match.standings.seats.push_back({.score = 1 + static_cast<int>(random() % 5000), .won = seat == 1});
  }

  match.replay = Replay(*start_simulation({"crossing", "race", 2, 1, 4, {3, 3}}), players);
  match.replay.checks.assign(1000, UINT32_MAX);
  return match;
}

int store_for(const std::string& url, std::chrono::seconds length, std::uint32_t seed) {
  Store store({.url = url});
  std::mt19937 random(seed);

  int stored = 0;
  for (const Time end = std::chrono::steady_clock::now() + length; std::chrono::steady_clock::now() < end;
       ++stored)
    store.add(std::vector{random_race(random)});
  return stored;
}

void measure_records(const std::string& url, std::uint32_t servers, int seconds) {
  const Store store({.url = url});
  std::vector<std::future<int>> running;
  running.reserve(servers);
  for (std::uint32_t seed = 0; seed < servers; ++seed)
    running.push_back(std::async(std::launch::async, store_for, url, std::chrono::seconds(seconds), seed));

  double stored = 0;
  for (std::future<int>& each : running) stored += each.get();
  fmt::print("{} {}\n", stored / seconds,
             store.database().run("SELECT count(*) FROM players").first_number());
}

}  // namespace
}  // namespace hopline::server

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv, argv + argc);
  hopline::server::measure_records(words.at(1), static_cast<std::uint32_t>(std::stoul(words.at(2))),
                                   std::stoi(words.at(3)));
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
