// Finding a server: by address, by link, among recent ones or on this network; or hosting one.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/platform/clipboard.hpp"
#include "client/platform/servers.hpp"
#include "client/profile/preferences.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/player.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/page.hpp"
#include "common/protocol/address.hpp"

namespace hopline::client {

class OnlineScreen final : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Routes& routes;
    PreferenceFile& preferences;
    Player& player;
    Clipboard& clipboard;
    Servers& servers;
  };

  explicit OnlineScreen(const Needs& needs) : needs_(needs) { needs_.servers.refresh(); }

  std::optional<Page> page() override;
  void uncover() override { needs_.servers.refresh(); }

 private:
  void add_ways_in(std::vector<Item>& items);
  void add_ways_at_home(std::vector<Item>& items, const Address& home) const;
  Item royale_item() const;
  Item recent_item(const Address& server, std::size_t index) const;
  void paste_invite();
  void ask_address();

  Needs needs_;
};

}  // namespace hopline::client
