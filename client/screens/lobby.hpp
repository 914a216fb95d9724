// A room between matches: who is in it, and the little that is usually wanted there. The rest is under More.
#pragma once

#include <optional>
#include <vector>

#include "client/profile/preferences.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/frame_clock.hpp"
#include "client/screens/gestures.hpp"
#include "client/screens/host_controls.hpp"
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

  // Where it leads.
  struct Ways {
    Action invite;
    Action options;
    Action leave;
    std::vector<Item> pastimes;
    std::optional<Item> television;
  };

  Lobby(const Needs& needs, Connection& connection, Gestures& gestures)
      : needs_(needs),
        connection_(connection),
        gestures_(gestures),
        host_controls_(needs.navigator, needs.clock, connection) {}

  // The connection's session must be in a room.
  Page page(const Ways& ways);
  Page options_page(const std::optional<Item>& television, const Action& back);

  // Its parts that other pages between matches have too.
  Text summary() const;
  Text status() const;
  Item ready_item(const MemberView& me);
  std::vector<Row> rows() const;

 private:
  const RoomView& room() const { return *connection_.session().room(); }
  std::optional<GameChoice> known_choice() const;
  std::optional<GameChoice> own_race() const;

  void add_rows(std::vector<Row>& rows, const MemberView& member) const;

  void add_own_items(Page& page) const;
  void add_company_items(Page& page, const Action& invite);
  std::vector<Item> option_items(const std::optional<Item>& television);
  Item sofa_item() const;

  Needs needs_;
  Connection& connection_;
  Gestures& gestures_;
  HostControls host_controls_;
  Pager members_{most_seats_in_a_race};
};

}  // namespace hopline::client
