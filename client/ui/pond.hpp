// The pond on which a lobby's frogs hop about. It is for show, so each end keeps its own.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/ui/outfitter.hpp"
#include "client/ui/view.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// One of a member's players.
struct PlayerId {
  MemberId member = 0;
  std::size_t own_seat = 0;

  bool operator==(const PlayerId&) const = default;
};

class Pond {
 public:
  // Once a frame. Newcomers get a pad, and the server's bots hop by themselves.
  void update(const RoomView& room, Time now);

  void hop_to(PlayerId id, PondSpot spot, Time now);
  // Where that has taken it, if it could hop.
  std::optional<PondSpot> hop(PlayerId id, Button direction, Time now);
  std::optional<PondSpot> spot_of(PlayerId id) const;

  // A frog's seat is its index in `players`.
  void stage(View& view, MemberId own, Time now);
  std::vector<Participant> players() const;

 private:
  struct Frog {
    PlayerId id;
    Participant player;
    PondSpot from;
    PondSpot spot;
    float degrees = 180;
    Time hopped_at;
    Time restless_at;  // for a bot
  };

  Frog stay_of(PlayerId id, const Participant& player, std::size_t index) const;
  void amuse_bot(Frog& frog, Time now);
  static void leap(Frog& frog, PondSpot to, Time now);
  void add_frog(View& view, SeatId seat, bool is_own, Time now) const;

  std::vector<Frog> frogs_;
  Outfitter outfitter_;
  Random random_{0};
  Time staged_at_;
};

}  // namespace hopline::client
