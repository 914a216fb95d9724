// A room between matches: who is in it, how to invite more, and the host's controls.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "client/profile/preferences.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/frame_clock.hpp"
#include "client/screens/invite_panel.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/player.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "client/ui/pager.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class Lobby {
 public:
  struct Needs {
    Navigator& navigator;
    InvitePanel& invite_panel;
    Routes& routes;
    Player& player;
    const Preferences& preferences;
    const FrameClock& clock;
  };

  Lobby(const Needs& needs, Connection& connection) : needs_(needs), connection_(connection) {}

  // The connection's session must be in a room.
  Page page(const Action& leave);

 private:
  struct AskedOption {
    int value = 0;
    Time at;
  };

  const RoomView& room() const { return *connection_.session().room(); }
  std::optional<GameChoice> known_choice() const;
  Action sender_of(Command command);

  Text summary(const std::optional<GameChoice>& choice) const;
  Text status(const std::optional<GameChoice>& choice) const;
  void add_rows(Page& page, const MemberView& member) const;

  Item rename_item() const;
  Item ready_item(const MemberView& me);
  void add_host_controls(Page& page, GameChoice choice);
  void add_bot_items(Page& page, const ModeInfo& mode);
  Item option_item(GameChoice choice, std::uint32_t index);
  int option_value(std::uint32_t index) const;
  Page kick_page();

  Needs needs_;
  Connection& connection_;
  std::map<std::uint32_t, AskedOption> asked_options_;  // by index
  Pager members_{most_seats_in_a_race};
  Pager removable_{most_seats_in_a_race};
};

}  // namespace hopline::client
