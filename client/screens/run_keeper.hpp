// What one match means for the profile: the best score to beat, a ghost, and what is earned at its end.
#pragma once

#include "client/netcode/live_match.hpp"
#include "client/screens/shell.hpp"
#include "client/ui/replay_player.hpp"

namespace hopline::client {

class RunKeeper {
 public:
  // Without a `ghost`, the player's best run on the same course is one.
  RunKeeper(Shell& shell, const LiveMatch& match, const std::optional<Replay>& ghost);

  // Only a game that is played to its end, by hand, counts.
  void update(const LiveMatch& match);
  void decorate(const LiveMatch& match, View& view);
  // If the score has made the board: says so, and offers to name it.
  void add_to(Page& page);

 private:
  void ask_tag();

  Shell& shell_;
  int best_ = 0;
  std::optional<ReplayPlayer> ghost_;
  std::optional<RunId> run_;
  std::optional<int> score_;  // of a finished solo run that is ranked
  std::optional<int> place_;
  bool replay_kept_ = false;
  bool named_ = false;
};

}  // namespace hopline::client
