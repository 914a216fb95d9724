#include "client/netcode/cleaning.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/replay.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

void clean_word(std::string& word) { word = clean_text(word, longest_name); }

void clean_player_name(std::string& name) { name = clean_name(name); }

void clean_names(std::vector<Participant>& players) {
  for (Participant& player : players) clean_player_name(player.name);
}

bool is_possible(const CupView& cup) {
  return cup.played >= 0 && cup.played <= cup.races && cup.races <= UINT8_MAX &&
         cup.candidates.size() <= candidates_a_vote;
}

void clean_cup(CupView& cup) {
  for (CupStanding& standing : cup.standings) clean_player_name(standing.player.name);
  for (Candidate& candidate : cup.candidates) clean_names(candidate.voters);
}

}  // namespace

// Its message was made safe as it was decoded.
Refusal cleaned(Refusal refusal) {
  refusal.reason = clean_text(refusal.reason, longest_refusal);
  refusal.text = clean_text(refusal.text, longest_refusal);
  return refusal;
}

RoomView cleaned(RoomView view) {
  clean_word(view.code);
  for (MemberView& member : view.members) {
    clean_player_name(member.player.name);
    clean_names(member.companions);
  }

  if (view.cup && !is_possible(*view.cup)) view.cup.reset();
  if (view.cup) clean_cup(*view.cup);
  return view;
}

WouldLeaveOut cleaned(WouldLeaveOut warning) {
  std::ranges::for_each(warning.names, clean_player_name);
  return warning;
}

MatchStart cleaned(MatchStart start) {
  clean_names(start.players);
  return start;
}

RoomList cleaned(RoomList list) {
  for (RoomSummary& room : list.rooms) {
    for (std::string* word : {&room.code, &room.game, &room.mode}) clean_word(*word);
    std::ranges::for_each(room.players, clean_player_name);
  }
  return list;
}

Boards cleaned(Boards boards) {
  for (Board& board : boards.boards) {
    for (BoardScore& score : board.scores) clean_player_name(score.player.name);
  }
  return boards;
}

}  // namespace hopline::client
