// The frogs, hats and trails, to wear or to buy.
#pragma once

#include <optional>

#include "client/profile/preferences.hpp"
#include "client/profile/profile.hpp"
#include "client/profile/wares.hpp"
#include "client/screens/frame_clock.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/page.hpp"

namespace hopline::client {

class CharactersScreen final : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Profile& profile;
    const Preferences& preferences;
    const FrameClock& clock;
  };

  explicit CharactersScreen(const Needs& needs) : needs_(needs) {}

  std::optional<Page> page() override;

 private:
  Item shelf_item();
  Item ware_item(Ware ware);
  void offer(Ware ware);
  void buy(Ware ware);

  Needs needs_;
  Shelf shelf_ = Shelf::frogs;
};

}  // namespace hopline::client
