// The room directory under many simulated servers. Each is a real Atlas with rooms that are only cards.
//   hopline_directory_load URL SERVERS ROOMS SECONDS
// Prints one line of figures for bench_cluster.py.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <future>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "server/cluster/atlas.hpp"
#include "server/cluster/cards.hpp"
#include "server/records/shared_schema.hpp"

namespace hopline::server {
namespace {

// Of a server's rooms, in each second: a room of four lasts 200 s, and starts or ends a race every 25 s.
constexpr std::size_t rooms_a_new_room = 200;
constexpr std::size_t rooms_a_change = 25;
constexpr int players_a_room = 4;

Time now() { return std::chrono::steady_clock::now(); }

struct Tally {
  std::vector<Duration> searches;
  std::vector<Duration> heartbeats;
  Duration longest_silence{};
  std::int64_t misses = 0;    // codes that were not found, and live servers that were not seen
  std::int64_t failures = 0;  // jobs
};

class SimulatedServer {
 public:
  SimulatedServer(const std::string& url, ServerId id, std::size_t rooms)
      : atlas_(url, id), id_(id), rooms_(rooms) {
    for (RoomCard& room : rooms_) room = new_room();
    atlas_.report(card(), rooms_);
  }

  Tally run(Time start, int seconds, std::size_t servers) {
    Time heard_at = start;
    for (int second = 0; second < seconds; ++second) {
      std::this_thread::sleep_until(start + second * heartbeat_interval);
      try {
        // The others are all there only between everyone's start and anyone's end.
        const bool are_all_running = second > 10 && now() < start + (seconds - 1) * heartbeat_interval;
        beat(are_all_running ? servers : 0);
        tally_.longest_silence = std::max(tally_.longest_silence, now() - std::exchange(heard_at, now()));
        for (std::size_t count = 0; count < rooms_.size() / rooms_a_new_room; ++count) replace_a_room();
      } catch (const std::exception&) {
        ++tally_.failures;
      }
    }
    return tally_;
  }

 private:
  ServerCard card() const {
    return {.id = id_, .most_clients = 4096, .rooms = rooms_.size(), .most_rooms = 2048};
  }

  RoomCard new_room() {
    const std::string code = fmt::format("S{}R{}", id_, ++rooms_made_);
    const RoomSummary summary{
        code, "trail", "race", {"Jolly Newt", "Brave Toad", "Quick Frog", "Sleepy Eft"}, 8};
    return {
        .code = code, .listed = ListedRoom{summary, id_}, .kind = "trail/race", .free_seats = 4, .appeal = 4};
  }

  RoomCard& next_room() { return rooms_[turn_++ % rooms_.size()]; }

  void beat(std::size_t servers_expected) {
    for (std::size_t count = 0; count < rooms_.size() / rooms_a_change; ++count) {
      RoomCard& room = next_room();
      room.listed->is_running = room.listed->summary.playing = !room.listed->is_running;
      room.appeal = room.listed->is_running ? 4 : 1004;
    }

    const Time began = now();
    atlas_.report(card(), rooms_);
    if (atlas_.survey().servers.size() < servers_expected) ++tally_.misses;
    tally_.heartbeats.push_back(now() - began);
  }

  // Half of its players come by its code, and half by quick match.
  void replace_a_room() {
    RoomCard& room = next_room();
    room = new_room();

    for (int player = 0; player < players_a_room; ++player) {
      const Time began = now();
      const Location found = player % 2 == 0 ? atlas_.gather({.kind = room.kind, .seats = 1}, id_)
                                             : atlas_.locate(room.code, {id_});
      tally_.searches.push_back(now() - began);

      if (found.state != Location::State::found) ++tally_.misses;
      atlas_.update(room);
    }
  }

  Atlas atlas_;
  ServerId id_;
  int rooms_made_ = 0;
  std::size_t turn_ = 0;
  std::vector<RoomCard> rooms_;
  Tally tally_;
};

double percentile_ms(std::vector<Duration>& times, std::size_t percent) {
  std::ranges::sort(times);
  return 1000 * seconds_in(times.at((times.size() - 1) * percent / 100));
}

void measure(const std::string& url, std::size_t count, std::size_t rooms, int seconds) {
  migrate_shared_tables(url);
  std::vector<SimulatedServer> servers;
  servers.reserve(count);
  while (servers.size() < count) servers.emplace_back(url, std::ssize(servers) + 1, rooms);

  // Their seconds are spread evenly.
  const Time start = now();
  std::vector<std::future<Tally>> running;
  for (SimulatedServer& server : servers) {
    const Duration offset = heartbeat_interval * std::ssize(running) / std::ssize(servers);
    running.push_back(
        std::async(std::launch::async, &SimulatedServer::run, &server, start + offset, seconds, count));
  }

  Tally all;
  for (std::future<Tally>& each : running) {
    const Tally tally = each.get();
    all.searches.insert(all.searches.end(), tally.searches.begin(), tally.searches.end());
    all.heartbeats.insert(all.heartbeats.end(), tally.heartbeats.begin(), tally.heartbeats.end());
    all.longest_silence = std::max(all.longest_silence, tally.longest_silence);
    all.misses += tally.misses;
    all.failures += tally.failures;
  }

  fmt::print("{} {} {} {} {} {} {} {} {}\n", seconds_in(now() - start), all.searches.size(),
             percentile_ms(all.searches, 50), percentile_ms(all.searches, 99),
             percentile_ms(all.heartbeats, 50), percentile_ms(all.heartbeats, 99),
             seconds_in(all.longest_silence), all.misses, all.failures);
}

}  // namespace
}  // namespace hopline::server

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv, argv + argc);
  hopline::server::measure(words.at(1), std::stoul(words.at(2)), std::stoul(words.at(3)),
                           std::stoi(words.at(4)));
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
