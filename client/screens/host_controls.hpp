// What only a room's host may do in its lobby. The connection's session must be in that room.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "client/screens/connection.hpp"
#include "client/screens/frame_clock.hpp"
#include "client/screens/navigator.hpp"
#include "client/ui/page.hpp"
#include "client/ui/pager.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class HostControls {
 public:
  HostControls(Navigator& navigator, const FrameClock& clock, Connection& connection)
      : navigator_(navigator), clock_(clock), connection_(connection) {}

  // To start this race, another, or a cup.
  void add_starters(Page& page, GameChoice race);
  // It adds one of middling skill.
  Item bot_item(GameChoice race);
  // The race's own, bots of each skill, and removing a player.
  std::vector<Item> options(GameChoice race);

 private:
  struct AskedOption {
    int value = 0;
    Time at;
  };

  const RoomView& room() const { return *connection_.session().room(); }

  Item start_item(GameChoice race);
  Item bot_item(GameChoice race, Skill skill, Message label);
  Item option_item(GameChoice choice, std::uint32_t index);
  int option_value(std::uint32_t index) const;
  Page kick_page();

  Navigator& navigator_;
  const FrameClock& clock_;
  Connection& connection_;
  std::map<std::uint32_t, AskedOption> asked_options_;  // by index
  Pager removable_{most_seats_in_a_race};
};

}  // namespace hopline::client
