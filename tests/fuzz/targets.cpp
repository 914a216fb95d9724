// libFuzzer targets for all that either end decodes. HOPLINE_FUZZ_TARGET names the one to run.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "client/link/secure_transport.hpp"
#include "client/link/wire.hpp"
#include "client/netcode/replica.hpp"
#include "client/netcode/session.hpp"
#include "client/ui/match_scene.hpp"
#include "common/codec/bytes.hpp"
#include "common/codec/hash.hpp"
#include "common/codec/varint.hpp"
#include "common/crypto/seal.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/http/messages.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/discovery.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/input_changes.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/timing.hpp"
#include "common/replays/replay_file.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "common/text/unicode.hpp"
#include "server/net/proxies.hpp"
#include "tests/support/every_mode.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

// A client's run from 1, and a server's are fewer.
constexpr int types_a_side = Gesture::type;

// Cuts the input into frames of known types, so that the fuzzer spends its time inside the messages.
std::vector<Bytes> frames_from(ByteView input, std::uint8_t first_type) {
  std::vector<Bytes> frames;
  while (input.size() >= 2) {
    const ByteView body = input.subspan(2).first(std::min<std::size_t>(input[1], input.size() - 2));
    Bytes& frame = frames.emplace_back(1, static_cast<std::uint8_t>(first_type + input[0] % types_a_side));
    frame.insert(frame.end(), body.begin(), body.end());
    ByteWriter(frame).prefix_length(0);
    input = input.subspan(2 + body.size());
  }
  return frames;
}

// Half of all inputs are read as each protocol.
Dialect dialect_for(ByteView input) { return Dialect(input.size() / 2 % 2 == 0 ? 1 : protocol_version); }

void server_stream(ByteView input) {
  Network network;
  RawClient(network).send_bytes(input);
  RawClient player(network);
  player.dialect = dialect_for(input);
  RawClient rival(network);
  for (RawClient* raw : {&player, &rival}) raw->greet().send(race_join(input.size() % 2 == 0 ? 2 : 0));
  if (input.size() % 3 == 0) player.send(ChooseGame{"crossing", "race", fewest_cup_races});
  for (const Bytes& frame : frames_from(input, 1)) {
    (frame.size() % 4 == 0 ? rival : player).send_bytes(frame);
    network.run_for(400ms);
  }
}

void server_datagram(ByteView input) {
  Network network;
  RawClient player(network);
  player.dialect = dialect_for(input);
  player.greet().send(UseSmallSnapshots{});
  player.send(solo_join("arcade"));
  network.gateway().receive(player.endpoint, input, network.now());
  Sealer sealer(player.last<Welcome>()->keys.client_key, player.last<Welcome>()->keys.connection);
  Bytes datagram;
  for (const Bytes& frame : frames_from(input, 1)) {
    sealer.seal(frame, datagram);
    network.gateway().receive(player.endpoint, datagram, network.now());
    network.run_for(400ms);
  }
}

// A client in a match, whose server then says whatever the input does.
void client_messages(ByteView input, bool by_udp) {
  struct Feed final : client::Wire {
    explicit Feed(client::WireArrivals& source) : arrivals(source) {}
    client::WireArrivals take() override { return std::exchange(arrivals, {}); }
    void send_stream(ByteView /*bytes*/) override {}
    void send_datagram(ByteView /*bytes*/) override {}
    client::WireArrivals& arrivals;
  };
  const Dialect dialect = dialect_for(input);
  client::WireArrivals arrivals{.fingerprint = "", .stream = dialect.frame_of(Welcome{dialect.version()})};
  const hopline::Setup setup{"crossing", "race", 1, 1, 2, {1, 1}};
  dialect.append_frame(arrivals.stream, Joined{"ROOM", 1});
  dialect.append_frame(arrivals.stream, RoomView{});
  dialect.append_frame(
      arrivals.stream,
      MatchStart{
          1, 1, setup, {{}, {}}, input.size() % 2 == 0 ? std::vector<SeatId>{0} : std::vector<SeatId>{}});
  dialect.append_frame(arrivals.stream,
                       Snapshot{{.match = 1, .seats = {{}}}, start_simulation(setup)->saved()});
  Time now = Time{} + 1h;
  client::Session session({.records = true},
                          client::secure_dial([&] { return std::make_unique<Feed>(arrivals); }, ""), now);
  session.join({});
  session.update(now);
  Sealer sealer({}, std::nullopt);
  for (const Bytes& frame : frames_from(input, Welcome::type)) {
    if (by_udp) sealer.seal(frame, arrivals.datagrams.emplace_back());
    if (!by_udp) arrivals.stream = frame;
    session.update(now += 100ms);
    if (session.match()) client::MatchScene().frame(*session.match(), 0, {}, now);
  }
  arrivals = {.stream = {input.begin(), input.end()}, .datagrams = {{input.begin(), input.end()}}};
  session.update(now);
}

// The input is laid over a real state, of which a random one would rarely pass for any.
void game_state(ByteView input) {
  static const std::vector<hopline::Setup> setups = every_setup(1);
  if (input.empty()) return;
  PilotedGame game(setups[input[0] % setups.size()]);
  Bytes bytes = game.simulation->saved();
  bytes.resize(std::max(bytes.size(), input.size() - 1));
  for (std::size_t index = 1; index < input.size(); ++index) bytes[index - 1] ^= input[index];
  if (!game.simulation->load(bytes)) return;
  const Viewer viewer{0, std::vector(game.pilots.size(), characters.data())};
  for (int tick = 0; tick < 10; ++tick) {
    Scene scene;
    draw(*game.simulation, viewer, scene);
    require(game.simulation->standings().seats.size() == game.pilots.size());
    game.step(game.decide());
  }
}

// The input is what the seats hold, and then the changes of a small snapshot.
void input_changes(ByteView input) {
  static const std::vector<hopline::Setup> setups = every_setup(1);
  if (input.size() < 3) return;
  const auto start = start_simulation(setups[input[0] % setups.size()]);
  const ByteView held = input.subspan(3).first(std::min<std::size_t>(input[1] % 8, input.size() - 3));
  const ByteView changes = input.subspan(3 + held.size());

  client::Replica replica(*start);
  require(replica.take(Snapshot{{.tick = input[1] / 8}, start->saved(), {held.begin(), held.end()}}));
  const Tick ticks = input[2] % (most_ticks_a_snapshot + 1);
  const SmallSnapshot small{
      {.tick = std::max(ticks, replica.tick())}, ticks, {}, {changes.begin(), changes.end()}};
  require(replica.take(small) != replica.is_lost());

  // Whatever was read can be written, and reads back the same.
  const std::size_t seats = start->setup().seats;
  ChangeLog log(seats);
  for (auto rest = replica.steps(); !rest.empty(); rest = rest.subspan(seats)) log.add(rest.first(seats));

  Bytes written;
  log.copy_since(0, written);
  ChangeReader reader(written);
  std::vector<SeatInput> line(seats);
  for (auto rest = replica.steps(); !rest.empty(); rest = rest.subspan(seats)) {
    reader.next_tick(line);
    require(std::ranges::equal(line, rest.first(seats)));
  }
}

// The checksum is put right, as a forger would.
void replay_file(ByteView input) {
  Replay seed(*start_simulation(every_setup(1)[input.size() % every_setup(1).size()]), {{}});
  seed.ticks = 30;
  seed.inputs = {{{tap(Button::up), 30}}};
  std::string file = encode_replay_file(seed);
  file.resize(std::max(file.size() - 16, 16 + input.size()));
  for (std::size_t index = 0; index < input.size(); ++index)
    file[16 + index] = static_cast<char>(file[16 + index] ^ input[index]);
  try {
    check_replay(decode_replay_file(file + fmt::format("{:016x}", hash_of(Bytes(file.begin(), file.end())))));
  } catch (const BadReplay&) {
    return;
  }
}

void text(ByteView input) {
  const std::string words(input.begin(), input.end());
  const std::string name = clean_name(words);
  require(std::ranges::none_of(
      code_points_of(name), [](char32_t point) { return point < 0x20 || (point >= 0x7f && point < 0xa0); }));
  require(distinct_name(name, {name}) != name);
  read_beacon(input);
  try {
    const Address address = parse_address(words);
    require(address.port != 0 && !address.host.empty());
  } catch (const std::invalid_argument&) {
    return;
  }
}

// Alone, and after each start that the fuzzer would be slow to find.
void first_bytes(ByteView input) {
  using namespace std::string_literals;
  static const std::vector<Subnet> everyone = server::parse_networks("::/0");

  for (const std::string& start : {""s, "PROXY TCP6 "s, "\r\n\r\n\0\r\nQUIT\n"s, "GET /r/?a"s,
                                   "GET / HTTP/1.1\r\nHost: h\r\nForwarded: for="s}) {
    std::string bytes = start + std::string(input.begin(), input.end()) + " HTTP/1.1\r\n\r\n";
    require(server::proxy_header_in(bytes).size <= bytes.size());

    try {
      const std::optional<HttpRequest> request = take_request(bytes);
      if (!request) continue;

      server::origin_of(*request, false, {}, everyone);
      require(server::client_of(*request, {}, {}) == Ip{});
      server::client_of(*request, {}, everyone);
    } catch (const HttpError& error) {
      require(error.status() >= http_status::bad_request);
    }
  }
}

using Target = void (*)(ByteView);

Target chosen_target() {
  const std::map<std::string, Target> targets{
      {"server_stream", server_stream},
      {"server_datagram", server_datagram},
      {"client_stream", [](ByteView input) { client_messages(input, false); }},
      {"client_datagram", [](ByteView input) { client_messages(input, true); }},
      {"game_state", game_state},
      {"input_changes", input_changes},
      {"replay_file", replay_file},
      {"first_bytes", first_bytes},
      {"text", text}};
  const char* name =
      std::getenv("HOPLINE_FUZZ_TARGET");  // NOLINT(concurrency-mt-unsafe): nothing sets variables
  if (name) return targets.at(name);
  for (const auto& [each, target] : targets) std::cout << each << '\n' << std::flush;
  std::_Exit(0);
}

}  // namespace
}  // namespace hopline::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const hopline::test::Target target = hopline::test::chosen_target();
  target({data, size});
  return 0;
}
