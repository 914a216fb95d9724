// One server's rooms, and all the ways to play on it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "client/platform/clipboard.hpp"
#include "client/profile/preferences.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/connector.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/page.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class RoomsScreen final : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Routes& routes;
    PreferenceFile& preferences;
    Connector& connector;
    Clipboard& clipboard;
  };

  RoomsScreen(const Needs& needs, Address server);

  void update(Time now) override;
  void doze(Time now) override { update(now); }
  std::optional<Page> page() override;
  void cover() override { is_covered_ = true; }
  void uncover() override { is_covered_ = false; }

 private:
  void dial();
  void hang_up();
  Join race_entry(Intent intent, const std::string& room = "") const;
  void enter(const Join& join);
  void play_solo();

  Page list_page();
  Item you_item();
  std::vector<Item> ways_to_play();
  Item entry_item(Text label, Text hint, const Join& join);
  Item room_item(const RoomSummary& room);
  void offer_join_or_watch(const std::string& code);
  void ask_code();

  Needs needs_;
  Address server_;
  std::optional<Connection> connection_;  // none while the player is in a room
  Time asked_at_;
  bool is_covered_ = false;
  std::size_t first_shown_ = 0;
};

}  // namespace hopline::client
