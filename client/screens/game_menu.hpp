// One game's own menu: its modes, its options and how to play.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "client/profile/preferences.hpp"
#include "client/profile/profile.hpp"
#include "client/screens/key_bindings.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/sim/rule_set.hpp"

namespace hopline::client {

class GameMenu final : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Routes& routes;
    Profile& profile;
    PreferenceFile& preferences;
    const KeyBindings& key_bindings;
  };

  // To play on `server`, or else on one of this client's own.
  GameMenu(const Needs& needs, const Game& game, std::optional<Address> server,
           std::optional<std::uint64_t> seed);

  std::optional<Page> page() override;

 private:
  std::vector<Item> items();
  Item mode_item(GameChoice choice);
  Item option_item(std::size_t index);
  Item ghost_item();
  bool offers_ghost() const;
  Page how_to_play_page() const;

  void start(GameChoice choice);
  void start_with_ghost(GameChoice choice);

  Needs needs_;
  const Game& game_;
  std::optional<Address> server_;
  std::optional<std::uint64_t> seed_;

  const ModeInfo& first_mode_;
  std::vector<int> options_;  // of the first mode
  bool is_private_ = false;
};

}  // namespace hopline::client
