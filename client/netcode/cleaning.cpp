#include "client/netcode/cleaning.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/replay.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t longest_address = 400;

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

std::string cleaned_address(std::string_view address) { return clean_text(address, longest_address); }

// Links are made of these, and shown.
Whereabouts cleaned(Whereabouts given) {
  const bool is_fingerprint = given.fingerprint.size() == fingerprint_length &&
                              given.fingerprint.find_first_not_of("0123456789abcdef") == std::string::npos;
  if (!is_fingerprint) given.fingerprint.clear();

  given.public_url = cleaned_address(given.public_url);
  return given;
}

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
