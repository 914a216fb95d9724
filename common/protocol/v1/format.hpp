// Protocol 1, and version 1 of replay files: which fields of today's records they carry, and how.
// This is released, so the bytes that it makes never change. A field that is not named here keeps its
// default.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "common/codec/packed.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/routing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"

namespace hopline::v1 {

// Later rule sets have inputs that it cannot carry.
inline constexpr std::uint32_t newest_rules = 1;

template <class Message>
inline constexpr bool has =
    !is_listed<Message>(MessageList<UseSmallSnapshots, Reached, SmallSnapshot, SetPlayers, ChooseGame, Vote,
                                    Gesture, GestureSeen, WouldLeaveOut, Redirect, Bridge>{}) &&
    !is_listed<Message>(MessageList<SignIn, AskBoard, AskReplay, AskLinkCode, UseLinkCode, EraseMe,
                                    ReportName, SignedIn, BoardView, ReplayPart, LinkCode, Notice, Ranked>{});

// Parts ---------------------------------------------------------------------------------------------

void fields(auto& archive, Participant& player) { archive(player.name, player.character); }
void fields(auto& archive, GameVersion& entry) { archive(entry.game, entry.rules_version); }
void fields(auto& archive, Aim& aim) { archive(aim.x, aim.y); }
void fields(auto& archive, BoardScore& entry) { archive(entry.player, entry.score); }
void fields(auto& archive, Board& board) { archive(board.game, board.mode, board.scores); }

void fields(auto& archive, Setup& setup) {
  archive(setup.game, setup.mode, setup.rules_version, setup.seed, setup.seats, setup.options);
}

// A seat that has left is only absent.
void fields(auto& archive, InputRun& run) {
  SeatInput& input = run.input;
  archive(run.ticks);
  packed(archive, digit(input.held.bits), digit(input.pressed.bits), digit(input.absent));
  if (input.pressed.any()) archive(input.aim);
}

struct BotSkill {
  Skill skill = Skill::novice;
};

void fields(auto& archive, BotSkill& bot) { packed(archive, digit(bot.skill, Skill::expert)); }

template <class Archive>
void fields(Archive& archive, MemberView& member) {
  std::optional<BotSkill> bot;
  if (member.bot) bot = {std::min(*member.bot, Skill::expert)};

  archive(member.id, member.player, bot, member.ready, member.connected, member.round_trip_ms);

  if constexpr (Archive::reads) {
    if (bot) member.bot = bot->skill;
  }
}

void fields(auto& archive, RoomSummary& room) {
  archive(room.code, room.game, room.mode, room.players, room.seats, room.watchers, room.playing);
}

void fields(auto& archive, Replay& replay) {
  archive(replay.setup, replay.players, replay.ticks, replay.inputs, replay.checks, replay.hash);
}

// From the client -----------------------------------------------------------------------------------

void fields(auto& archive, Hello& hello) {
  archive(hello.oldest_version, hello.newest_version, hello.release, hello.games);
  archive(hello.player, hello.bot, hello.password);
}

void fields(auto& archive, Join& join) {
  packed(archive, digit(join.intent, Intent::watch));
  archive(join.room, join.game, join.mode, join.seed, join.is_private, join.start_at, join.bots,
          join.options);
}

void fields(auto& archive, Command& command) {
  packed(archive, digit(command.order, Order::set_option));
  archive(command.subject, command.value);
}

void fields(auto& archive, Padding& padding) { archive(padding.zeroes); }
void fields(auto& archive, Rejoin& rejoin) { archive(rejoin.room, rejoin.token); }
void fields(auto& archive, Inputs& inputs) {
  archive(inputs.match, inputs.absences, inputs.first, inputs.runs);
}
void fields(auto& archive, Ping& ping) { archive(ping.stamp, ping.round_trip_ms); }
void fields(auto& archive, PathResponse& response) { archive(response.challenge); }
void fields(auto& archive, UseUdp& use) { archive(use.on); }
void fields(auto& archive, Pause& pause) { archive(pause.match, pause.on, pause.tick); }
void fields(auto& archive, AskInputs& ask) { archive(ask.match, ask.first, ask.ticks); }
void fields(auto& /*archive*/, Leave& /*leave*/) {}
void fields(auto& /*archive*/, ListRooms& /*list*/) {}
void fields(auto& /*archive*/, AskBoards& /*ask*/) {}

// From the server -----------------------------------------------------------------------------------

void fields(auto& archive, Welcome& welcome) {
  archive(welcome.version, welcome.release);
  archive(welcome.keys.connection, welcome.keys.client_key, welcome.keys.server_key);
  archive(welcome.public_address);
}

// It has only the English.
template <class Archive>
void fields(Archive& archive, Refusal& refusal) {
  archive(refusal.reason, refusal.text);
  if constexpr (Archive::reads) refusal.message = safe_text({}, refusal.text);
}

// Every member is a player, so a television is left out.
template <class Archive>
void fields(Archive& archive, RoomView& view) {
  std::vector<MemberView> players = view.members;
  std::erase_if(players, [](const MemberView& member) { return member.is_television; });

  archive(view.code, view.game, view.mode, view.options, view.is_private, view.playing);
  archive(view.host, players, view.watchers, view.starts_in_seconds);

  if constexpr (Archive::reads) view.members = std::move(players);
}

// A connection has one seat at most.
template <class Archive>
void fields(Archive& archive, MatchStart& start) {
  std::optional<std::uint8_t> seat;
  if (!start.seats.empty()) seat = static_cast<std::uint8_t>(start.seats.front());

  archive(start.match, start.id, start.setup, start.players, seat);

  if constexpr (Archive::reads) {
    if (seat) start.seats = {*seat};
  }
}

// It always reports on one seat. A spectator's report is zeroes.
template <class Archive>
void fields(Archive& archive, Snapshot& snapshot) {
  SeatReport seat = snapshot.seats.empty() ? SeatReport{} : snapshot.seats.front();

  archive(snapshot.match, snapshot.tick, snapshot.clock_ms, snapshot.restarts);
  packed(archive, digit(snapshot.waiting), digit(snapshot.alone), digit(seat.inputs_ahead, 0, UINT16_MAX));
  archive(seat.absences, seat.early_ms, snapshot.state);

  if constexpr (Archive::reads) snapshot.seats = {seat};
}

void fields(auto& archive, Joined& joined) { archive(joined.room, joined.member, joined.token); }
void fields(auto& archive, MatchEnd& end) { archive(end.match, end.tick, end.state); }
void fields(auto& archive, Pong& pong) { archive(pong.stamp); }
void fields(auto& archive, PathChallenge& challenge) { archive(challenge.challenge); }
void fields(auto& archive, RoomList& list) { archive(list.rooms); }
void fields(auto& archive, CommittedInputs& piece) { archive(piece.match, piece.first, piece.seats); }
void fields(auto& archive, Boards& boards) { archive(boards.boards); }

void fields(auto& archive, Beacon& beacon) {
  archive(beacon.instance, beacon.name, beacon.players, beacon.needs_password);
}

struct Format {
  static constexpr bool grows = false;
  static void fields(auto& archive, auto& record) { v1::fields(archive, record); }
};

}  // namespace hopline::v1
