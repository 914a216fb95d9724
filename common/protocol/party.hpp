// The messages of an evening of races: who plays and what, the cup, and what people do while they wait.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"

namespace hopline {

using MemberId = std::uint32_t;

inline constexpr std::size_t most_seats_a_connection = 8;

enum class Emote : std::uint8_t { wave, laugh, wow, oops, grumble, love };
constexpr Emote last_of(Emote /*any*/) { return Emote::love; }
inline constexpr int emote_count = static_cast<int>(last_of(Emote{})) + 1;

// A player may show so many at once, and then one more in each interval.
inline constexpr int emotes_in_a_burst = 3;
inline constexpr Duration emote_interval = 2s;

// A cell of the pond on which frogs hop about in a lobby, from its top left.
struct PondSpot {
  std::uint8_t column = 0;
  std::uint8_t row = 0;

  bool operator==(const PondSpot&) const = default;
  void serialize(auto& archive) { archive(column, row); }
};

inline constexpr int pond_columns = 9;
inline constexpr int pond_rows = 6;

constexpr bool is_on_the_pond(PondSpot spot) { return spot.column < pond_columns && spot.row < pond_rows; }

inline constexpr int fewest_cup_races = 3;
inline constexpr int most_cup_races = 9;
inline constexpr std::size_t candidates_a_vote = 3;

// Each comes with a figure.
enum class Award : std::uint8_t {
  good_sport,      // races run; for whoever has earned no other
  most_wins,       // races won
  closest_finish,  // ticks from the nearest rival
  most_splashes,   // deaths
  safest,          // deaths
  most_coins,      // coins
  comeback,        // places gained in the standings, from the lowest
  most_podiums,    // races in the first three
  most_emotes,     // emotes shown
};
constexpr Award last_of(Award /*any*/) { return Award::most_emotes; }

struct CupStanding {
  Participant player;
  MemberId member = 0;  // 0 while they are not in the room
  int place = 1;        // equals share one
  int points = 0;
  int gained = 0;              // in the latest race
  std::optional<Award> award;  // once the cup is over
  int award_figure = 0;

  void serialize(auto& archive) { archive(player, member, place, points, gained, award, award_figure); }
};

// A race that may come next.
struct Candidate {
  std::string game;
  std::string mode;
  std::vector<Participant> voters;

  void serialize(auto& archive) { archive(game, mode, voters); }
};

struct CupView {
  std::uint32_t number = 0;  // counts up in a room
  int races = 0;
  int played = 0;
  std::vector<CupStanding> standings;  // the leader first; empty until a race has been played
  std::vector<Candidate> candidates;   // only between two of its races

  bool is_over() const { return played == races; }
  void serialize(auto& archive) { archive(number, races, played, standings, candidates); }
};

// From the client -----------------------------------------------------------------------------------

// Who plays at this machine, from the next match on. A host who names nobody is the room's television.
struct SetPlayers {
  static constexpr std::uint8_t type = 17;
  std::vector<Participant> players;  // as many are seated as there is room for
  void serialize(auto& archive) { archive(players); }
};

// From the host, in the lobby: what is played next.
struct ChooseGame {
  static constexpr std::uint8_t type = 18;
  std::string game;
  std::string mode;
  int cup_races = 0;        // if not 0, it is the first race of a cup of so many
  bool leaves_out = false;  // go ahead, even if some members cannot play it
  void serialize(auto& archive) { archive(game, mode, cup_races, leaves_out); }
};

struct Vote {
  static constexpr std::uint8_t type = 19;
  std::uint8_t own_seat = 0;
  std::uint8_t candidate = 0;
  void serialize(auto& archive) { archive(own_seat, candidate); }
};

// An emote, or a hop on the lobby's pond.
struct Gesture {
  static constexpr std::uint8_t type = 20;
  std::uint8_t own_seat = 0;
  std::optional<Emote> emote;
  std::optional<PondSpot> spot;
  void serialize(auto& archive) { archive(own_seat, emote, spot); }
};

// From the server -----------------------------------------------------------------------------------

// Passed on to everyone else in the room.
struct GestureSeen {
  static constexpr std::uint8_t type = 77;
  MemberId member = 0;  // 0 for a spectator
  Gesture gesture;
  void serialize(auto& archive) { archive(member, gesture); }
};

// To the host, whose choice has not been made: these players' releases lack it.
struct WouldLeaveOut {
  static constexpr std::uint8_t type = 78;
  ChooseGame choice;
  std::vector<std::string> names;
  void serialize(auto& archive) { archive(choice, names); }
};

}  // namespace hopline
