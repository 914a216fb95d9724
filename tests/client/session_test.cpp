// A session whose server says what no honest one would.
#include <gtest/gtest.h>

#include <chrono>
#include <memory>
#include <utility>

#include "client/netcode/session.hpp"
#include "client/netcode/transport.hpp"
#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/games/list.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"

namespace hopline::test {
namespace {

struct ScriptedServer : testing::Test {
  struct Feed final : client::Transport {
    explicit Feed(client::Arrivals& source) : arrivals(source) {}
    client::Arrivals take() override { return std::exchange(arrivals, {}); }
    void send_stream(ByteView /*frames*/) override {}
    client::Arrivals& arrivals;
  };

  void say(const auto&... messages) {
    (Dialect().append_frame(arrivals.stream, messages), ...);
    session.update(now += 100ms);
  }

  client::Arrivals arrivals{.opened = true};
  Time now = Time{} + 1h;
  client::Session session{{}, [this] { return std::make_unique<Feed>(arrivals); }, now};
};

TEST_F(ScriptedServer, ThatChoosesAProtocolWhichWasNotOfferedIsLeft) {
  say(Welcome{.version = protocol_version + 1});

  EXPECT_EQ(session.status(), client::Session::Status::ended);
  EXPECT_EQ(session.problem()->reason, client::troubles::protocol);
}

TEST_F(ScriptedServer, WhoseStateLeadsOutOfItsRangesEndsTheSessionAndNotTheProgram) {
  const hopline::Setup setup = usual_setup(choose_game("ducks", ""), 1);
  session.join({});
  say(Welcome{protocol_version}, Joined{"ROOM", 1}, RoomView{.playing = true},
      MatchStart{1, 1, setup, {{}}, {0}});

  // A state begins with whether it has finished and its tick, which is here the last that there can be.
  const Bytes first_state = start_simulation(setup)->saved();
  Bytes state = encode(2U * last_tick);
  state.insert(state.end(), first_state.begin() + 1, first_state.end());
  say(Snapshot{{.match = 1, .tick = 1, .seats = {{}}}, state});
  say();

  EXPECT_EQ(session.status(), client::Session::Status::ended);
  EXPECT_EQ(session.problem()->text, "It has sent a state that the rules cannot reach.");
}

}  // namespace
}  // namespace hopline::test
