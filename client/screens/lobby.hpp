// A room between matches: who is in it, how to invite more, and the host's controls.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "client/profile/preferences.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/frame_clock.hpp"
#include "client/screens/gestures.hpp"
#include "client/screens/invite_panel.hpp"
#include "client/screens/key_bindings.hpp"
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
    const KeyBindings& key_bindings;
    const FrameClock& clock;
  };

  Lobby(const Needs& needs, Connection& connection, Gestures& gestures)
      : needs_(needs), connection_(connection), gestures_(gestures) {}

  // The connection's session must be in a room.
  // `pastimes` are the items that lead away from it while one waits.
  Page page(const Action& leave, const std::vector<Item>& pastimes);

  // Its parts that other pages between matches have too.
  Text summary() const;
  Text status() const;
  Item ready_item(const MemberView& me);
  std::vector<Row> rows() const;

 private:
  struct AskedOption {
    int value = 0;
    Time at;
  };

  const RoomView& room() const { return *connection_.session().room(); }
  std::optional<GameChoice> known_choice() const;
  Action sender_of(Command command);

  void add_rows(std::vector<Row>& rows, const MemberView& member) const;

  void add_own_items(Page& page) const;
  void add_game_items(Page& page);
  void add_host_controls(Page& page, GameChoice choice);
  void add_bot_items(Page& page, const ModeInfo& mode);
  Item option_item(GameChoice choice, std::uint32_t index);
  int option_value(std::uint32_t index) const;
  Page kick_page();

  Needs needs_;
  Connection& connection_;
  Gestures& gestures_;
  std::map<std::uint32_t, AskedOption> asked_options_;  // by index
  Pager members_{most_seats_in_a_race};
  Pager removable_{most_seats_in_a_race};
};

}  // namespace hopline::client
