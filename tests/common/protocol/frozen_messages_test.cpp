// Protocol 2's bytes for each of its messages, with no field at its default. A field that a later release
// appends is at its default on both sides, so these pass as they stand for ever.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <tuple>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/routing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/system/files.hpp"
#include "common/text/text.hpp"

namespace hopline::test {
namespace {

struct FrozenMessages : testing::Test {
  auto from_a_client() const {
    return std::tuple{
        Hello{1, 2, "2.0.0", {{"trail", 2}}, {"Łucja", 3}, true, "lily"},
        Join{Intent::make, "POND", "trail", "race", 77, true, 4, 2, {5, -6}, {bob}, 7, 8, routing},
        Rejoin{"POND", secret, routing},
        Leave{},
        Inputs{1, 2, 300, runs, 4},
        Ping{123456, 78},
        PathResponse{0x1122334455667788},
        UseUdp{true},
        Pause{2, true, 300},
        Command{Order::set_option, 2, -3},
        ListRooms{},
        AskInputs{1, 200, 30},
        AskBoards{},
        UseSmallSnapshots{},
        Reached{1, 200},
        SetPlayers{{ann, bob}},
        choice,
        Vote{1, 2},
        gesture,
        SignIn{secret},
        board,
        AskReplay{900, 4096},
        AskLinkCode{},
        UseLinkCode{"ABCD2345"},
        EraseMe{},
        ReportName{"Bob"},
        Bridge{secret, Ip::v4(192, 0, 2, 7), Secret{9}, 40, 2, true}};
  }

  auto from_a_server() const {
    const CupView cup{2, 5, 3, {{ann, 7, 2, 18, 8, Award::comeback, 4}}, {{"ducks", "race", {bob}}}};
    const MemberView member{7, ann, Skill::expert, true, false, 45, {bob}, true};
    const SnapshotHead head{1, 600, -25, 3, true, false, {{12, 2, -7}}};

    return std::tuple{
        Welcome{
            2, "2.0.0", {5, secret, {9}}, "pond.example:7", {7460, "ab12", true, "https://a.example/"}, true},
        Refusal{"room_full", "2 seats", words},
        Joined{"POND", 7, secret},
        RoomView{"POND", "trail", "race", {1, 0}, true, false, 7, {member}, 3, 20, 2, cup},
        RoomView{.code = "REED", .playing = true},
        MatchStart{1, 0x1122334455, {"trail", "race", 2, 77, 3, {1}}, {ann, bob, bob}, {0, 1}, {2}},
        Snapshot{head, {1, 2, 3}, {4, 5}},
        MatchEnd{1, 600, {1, 2, 3}},
        Pong{123456, 30},
        PathChallenge{0x1122334455667788},
        RoomList{{{"POND", "trail", "race", {"Ann"}, 8, 3, true}}},
        CommittedInputs{1, 200, {runs}},
        Boards{{{"trail", "endless", {{ann, 120}}}}},
        SmallSnapshot{head, 3, {6, 7}, {8, 9, 10}},
        GestureSeen{7, gesture},
        WouldLeaveOut{choice, {"Bob"}},
        SignedIn{40, secret, {"Ann"}, "https://a.example/players/40"},
        BoardView{board, {{2, ann, "RDHX", 120, 900, true}}},
        ReplayPart{900, 4096, 5000, {1, 2}},
        LinkCode{"ABCD2345"},
        Notice{words},
        Ranked{0x1122334455, 900, true, {1, 2, 30}, "seed", {words}},
        Redirect{"pond.example", 7461},
        Beacon{0x1122334455, "Lily Pond", 12, true}};
  }

  template <class Message>
  static void expect_next(ByteView& recorded, const Message& wanted) {
    SCOPED_TRACE(static_cast<int>(Message::type));
    const Dialect dialect(2);
    Frame frame;
    ASSERT_EQ(take_frame(recorded, largest_server_frame, frame), Framing::whole);

    Bytes read;
    dialect.dispatch(MessageList<Message>{}, frame,
                     [&](const Message& got) { read = dialect.frame_of(got); });
    EXPECT_EQ(read, dialect.frame_of(wanted));
  }

  static void expect_recorded(const char* name, const auto& messages) {
    const std::string file = read_file(std::filesystem::path(HOPLINE_FIXTURES) / "v2" / name, 9999);
    ByteView recorded = bytes_of(file);

    std::apply([&](const auto&... each) { (expect_next(recorded, each), ...); }, messages);
    EXPECT_TRUE(recorded.empty());
  }

  Participant ann{"Łucja", 1, 2, 3};
  Participant bob{"Bob", 4, 5, 6};
  Secret secret{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
  Routing routing{true, 2, false};
  ChooseGame choice{"ducks", "race", 5, true};
  Gesture gesture{1, Emote::oops, PondSpot{4, 5}};
  AskBoard board{"trail", "daily", Period::week, true};
  Text words = tr_plural("{count} seat in {room}", "{count} seats in {room}", 2, {{"room", "POND"}});

  std::vector<InputRun> runs{{{Buttons::of(Button::up), Buttons::of(Button::primary), Aim{640, -3}}, 2},
                             {{.absent = true}, 300},
                             {{.absent = true, .left = true}, 1}};
};

TEST_F(FrozenMessages, AClientsReadAsTheyDid) { expect_recorded("client.frames", from_a_client()); }

TEST_F(FrozenMessages, AServersReadAsTheyDid) { expect_recorded("server.frames", from_a_server()); }

}  // namespace
}  // namespace hopline::test
