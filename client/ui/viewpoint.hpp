// One look at a live match: a player's own while they race, and otherwise that of whoever is worth watching.
#pragma once

#include <optional>
#include <vector>

#include "client/netcode/live_match.hpp"
#include "client/ui/crowd.hpp"
#include "client/ui/director.hpp"
#include "client/ui/effects.hpp"
#include "client/ui/match_scene.hpp"
#include "client/ui/outfitter.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// One serves one match.
class Viewpoint {
 public:
  // A spectator has no seat.
  explicit Viewpoint(std::optional<SeatId> own = std::nullopt) : own_(own) {}

  void show(const LiveMatch& match, Marks marks, FieldView& view, std::vector<Sound>& sounds, Time now);
  // With all of the connection's seats on the one field, and none of them followed.
  void show_shared(const LiveMatch& match, View& view, Time now);

  // Steps through the director's choice and then each seat.
  void follow_next(const LiveMatch& match, int step);

  // As of the last frame.
  bool is_watching() const { return is_watching_; }
  SeatId followed() const { return followed_; }
  // Nothing while that is left to the director.
  std::optional<SeatId> chosen() const { return chosen_; }

 private:
  bool has_nothing_to_play(const LiveMatch& match, const Standings& standings, Time now);
  void choose_followed(const LiveMatch& match, const Standings& standings, Time now);

  std::optional<SeatId> own_;
  std::optional<Time> done_at_;  // when it finished the round
  bool is_watching_ = false;
  std::optional<SeatId> chosen_;
  SeatId followed_ = 0;

  MatchScene scene_;
  Effects effects_;
  Outfitter outfitter_;
  Crowd crowd_;
  Director director_;
};

}  // namespace hopline::client
