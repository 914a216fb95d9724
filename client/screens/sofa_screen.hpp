// Where people sit down to share this screen: each presses a key or a button, and chooses a frog and a name.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/screens/key_bindings.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/player.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/screen.hpp"
#include "client/screens/sofa.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "common/protocol/entropy.hpp"

namespace hopline::client {

class SofaScreen final : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Routes& routes;
    Player& player;
    const KeyBindings& key_bindings;
    Entropy& entropy;
  };

  // From a room it leads only back there.
  SofaScreen(const Needs& needs, bool is_in_a_room) : needs_(needs), is_in_a_room_(is_in_a_room) {}

  std::optional<Page> page() override;
  bool press(Key key) override;

 private:
  std::vector<Sitter>& sitters() const { return needs_.player.sofa().sitters(); }
  void sit_down(Device device);
  void stand_up(std::size_t index);
  void change_frog(Sitter& sitter, int step);

  std::vector<Item> ways_on() const;
  Row sitter_row(const Sitter& sitter) const;
  Row free_row(Device device) const;
  Item rename_item(std::size_t index) const;

  Needs needs_;
  bool is_in_a_room_;
};

}  // namespace hopline::client
