// What one match means for the profile: the best score to beat, a ghost, and what is earned at its end.
#pragma once

#include <optional>
#include <vector>

#include "client/netcode/live_match.hpp"
#include "client/profile/profile.hpp"
#include "client/screens/earnings.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/player.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "client/ui/replay_player.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/protocol/tempo.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class RunKeeper {
 public:
  struct Needs {
    Navigator& navigator;
    Routes& routes;
    Profile& profile;
    const Player& player;
  };

  // Without a `ghost`, the player's best run on the same course is one.
  RunKeeper(const Needs& needs, const LiveMatch& match, const std::optional<Replay>& ghost, Tempo tempo);

  // Only a game that is played to its end, by hand, counts. One who never pressed anything sat a race out.
  void update(const LiveMatch& match);
  Marks marks() const { return {best_.value_or(0), best_today_}; }
  void decorate(const LiveMatch& match, View& view);
  // Says what the match has earned. If the score has made the board, offers to sign it.
  void add_to(Page& page);
  // Only the first of those, for a party, where a board of one's own is beside the point.
  void add_earnings(Page& page) const;

 private:
  bool is_ranked() const { return has_usual_options(setup_) && !is_slow_; }
  void find_ghost(const std::optional<Replay>& given);
  void keep_replay_so_far(const LiveMatch& match);
  void record(const Simulation& last, SeatId seat);
  void add_high_score(Page& page) const;
  void add_coins(Page& page) const;
  std::optional<int> board_place() const;
  void offer_signing(Page& page, int place);
  void ask_tag();

  Needs needs_;
  Setup setup_;
  std::optional<int> best_;  // before this match, if known; a spectator has none
  int best_today_ = 0;
  std::optional<ReplayPlayer> ghost_;
  bool has_given_ghost_;
  bool is_slow_;
  Earnings earnings_;
  std::vector<Text> news_;

  std::optional<OwnRun> run_;
  Standing standing_;  // once there is a run
  bool sat_out_ = false;
  bool replay_kept_ = false;
};

}  // namespace hopline::client
