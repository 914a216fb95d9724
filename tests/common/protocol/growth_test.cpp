// Protocol 2 grows: a later release adds fields, and both ends still read each other.
#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/codec/packed.hpp"
#include "common/codec/varint.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/text/text.hpp"

namespace hopline {
namespace {

// A later release's `MemberView`, in the middle of a list in the middle of a message.
struct LaterMember {
  MemberView today;
  int hat = 7;

  void serialize(auto& archive) {
    today.serialize(archive);
    archive(hat);
  }
};

// And its `RoomView`.
struct LaterView {
  static constexpr std::uint8_t type = RoomView::type;
  RoomView today;
  std::vector<LaterMember> members;
  std::string motto = "Hop!";
  bool is_cup = true;

  void serialize(auto& archive) {
    archive(today.code, today.game, today.mode, today.options, today.is_private, today.playing, today.host);
    archive(members, today.watchers, today.starts_in_seconds, today.rules_version, today.cup);
    archive(motto);
    packed(archive, digit(is_cup));
  }
};

template <class Message>
Bytes frame_in_protocol_2(const Message& message) {
  Bytes frame{Message::type};
  Writer<GrowingFormat>(frame).body(message);
  ByteWriter(frame).prefix_length(0);
  return frame;
}

template <class Message>
std::optional<Message> read_as(const Bytes& frame, Dialect dialect = Dialect(2)) {
  std::optional<Message> read;
  dialect.dispatch_all(MessageList<Message>{}, frame, [&](const Message& message) { read = message; });
  return read;
}

TEST(Growth, TodaysReaderSkipsAFieldAddedToAMessageAndToANestedRecord) {
  const LaterView later{
      .today = {.code = "POND", .watchers = 9, .rules_version = 2},
      .members = {{{.id = 1, .player = {"Ann", 3}}, 300}, {{.id = 2, .player = {"Bob", 4}}, -1}},
      .motto = "Ribbit"};

  const RoomView view = read_as<RoomView>(frame_in_protocol_2(later)).value();
  ASSERT_EQ(view.members.size(), 2U);
  EXPECT_EQ(view.members[0].player, (Participant{"Ann", 3}));
  EXPECT_EQ(view.members[1].player, (Participant{"Bob", 4}));
  EXPECT_EQ(view.watchers, 9U);
  EXPECT_EQ(view.rules_version, 2U);
}

TEST(Growth, ALaterReaderGivesTheFieldsThatTodayLacksTheirDefaults) {
  const RoomView view{.code = "POND", .members = {{.id = 1}, {.id = 2, .player = {"Bob", 4}}}, .watchers = 9};
  const Bytes frame = Dialect(2).frame_of(view);

  LaterView later;
  Reader<GrowingFormat> reader(ByteView(frame).subspan(2));
  reader.body(later);

  ASSERT_TRUE(reader.ok());
  ASSERT_EQ(later.members.size(), 2U);
  EXPECT_EQ(later.members[0].hat, 7);
  EXPECT_EQ(later.members[1].today.player, (Participant{"Bob", 4}));
  EXPECT_EQ(later.today.watchers, 9U);
  EXPECT_EQ(later.motto, "Hop!");
  EXPECT_TRUE(later.is_cup);
}

TEST(Growth, AFieldThatIsCutOrARecordLongerThanItsMessageDoesNotDecode) {
  EXPECT_TRUE(read_as<Rejoin>({3, Rejoin::type, 1, 'A'}));
  EXPECT_FALSE(read_as<Rejoin>({4, Rejoin::type, 1, 'A', 9}));
  EXPECT_TRUE(read_as<RoomList>({3, RoomList::type, 1, 0}));
  EXPECT_FALSE(read_as<RoomList>({3, RoomList::type, 1, 5}));
}

TEST(Growth, ARunOfInputHasNoLengthAndIsNeverPartial) {
  const Inputs inputs{
      1, 0, 0, {{{}, 2}, {{Buttons::of(Button::up), Buttons::of(Button::up), Aim{3, 4}}, 1}}, 1};
  const Bytes frame = Dialect(2).frame_of(inputs);

  EXPECT_EQ(frame, (Bytes{14, Inputs::type, 1, 0, 0, 2, 2, 0, 1, 0x81, 0x02, 0, 6, 8, 1}));
  EXPECT_EQ(read_as<Inputs>(frame)->runs, inputs.runs);
  EXPECT_FALSE(read_as<Inputs>({6, Inputs::type, 1, 0, 0, 1, 2}));
}

TEST(Growth, AnUnknownEnumValueLeavesTheRestOfItsMessageReadable) {
  const RoomView view{.members = {{.bot = static_cast<Skill>(9), .round_trip_ms = 40}}};

  const MemberView member = read_as<RoomView>(Dialect(2).frame_of(view))->members.at(0);
  EXPECT_FALSE(is_known(*member.bot));
  EXPECT_EQ(member.round_trip_ms, 40);
}

TEST(Refusals, TravelWithTheirArgumentsBesideTheEnglish) {
  const Refusal refusal =
      refuse_with(reasons::room_full,
                  tr_plural("{room} has {count} seat.", "{room} has {count} seats.", 8, {{"room", "POND"}}));

  const Refusal read = read_as<Refusal>(Dialect(2).frame_of(refusal)).value();
  EXPECT_EQ(read.text, "POND has 8 seats.");
  EXPECT_EQ(read.message.with({"room", "***"}).str(), "*** has 8 seats.");
}

// A client reads the answer to its hello before it knows the version.
TEST(Refusals, AndWelcomesOfProtocol1ReadAsProtocol2) {
  const Refusal refusal =
      refuse_with(reasons::password, tr("A {thing}\x1b is needed.", {{"thing", "{password}"}}));
  EXPECT_EQ(read_as<Refusal>(Dialect(1).frame_of(refusal))->message.str(), "A {password} is needed.");

  const Welcome welcome{.version = 1, .keys = {7, {1}, {2}}, .public_address = "pond"};
  const Welcome read = read_as<Welcome>(Dialect(1).frame_of(welcome)).value();
  EXPECT_EQ(Dialect(2).frame_of(read), Dialect(2).frame_of(welcome));
}

TEST(Refusals, OfAStrangerCannotBeMadeToSwellOrToHoldControlCharacters) {
  std::string slots;
  for (int slot = 0; slot < 50'000; ++slot) slots += "{a}";
  const Text text =
      safe_text({.pattern = "\x1b" + slots, .arguments = {{"a", "\a" + std::string(100'000, 'x')}}}, "");

  EXPECT_LT(text.str().size(), 30'000U);
  EXPECT_EQ(text.str().find_first_of("\x1b\a"), std::string::npos);
}

TEST(Protocol1, NeitherWritesNorReadsTheFieldsThatCameLater) {
  const Join alone{.game = "crossing"};
  Join party = alone;
  party.companions = {{"Bob", 1}};
  EXPECT_EQ(Dialect(1).frame_of(party), Dialect(1).frame_of(alone));
  EXPECT_TRUE(read_as<Join>(Dialect(2).frame_of(party), Dialect(1))->companions.empty());

  const CommittedInputs piece{.seats = {{{left_input, 5}}}};
  EXPECT_EQ(read_as<CommittedInputs>(Dialect(1).frame_of(piece), Dialect(1))->seats[0][0].input,
            absent_input);
}

TEST(Protocol1, IsShownNeitherATelevisionNorACup) {
  const RoomView plain{.members = {{.id = 2}}};
  const RoomView party{.members = {{.id = 1, .is_television = true}, {.id = 2}}, .cup = CupView{1, 3}};
  EXPECT_EQ(Dialect(1).frame_of(party), Dialect(1).frame_of(plain));
  EXPECT_EQ(read_as<RoomView>(Dialect(2).frame_of(party))->cup->races, 3);
}

TEST(Protocol1, RefusesAnEnumValueThatItNeverHad) {
  EXPECT_TRUE(read_as<Command>({4, Command::type, 5, 0, 0}, Dialect(1)));
  EXPECT_FALSE(read_as<Command>({4, Command::type, 6, 0, 0}, Dialect(1)));
}

TEST(Secrets, AGuessIsRightOnlyIfAllOfItIs) {
  EXPECT_TRUE(is_right_guess(bytes_of("lily"), bytes_of("lily")));
  for (const char* guess : {"", "l", "lil", "lilz", "Lily", "lilylily"})
    EXPECT_FALSE(is_right_guess(bytes_of(guess), bytes_of("lily"))) << guess;
}

}  // namespace
}  // namespace hopline
