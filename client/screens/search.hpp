// The servers that answer on this network.
#pragma once

#include <memory>
#include <optional>

#include "client/platform/searching.hpp"
#include "client/profile/preferences.hpp"
#include "client/screens/frame_clock.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/page.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class SearchScreen final : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Routes& routes;
    const Preferences& preferences;
    Searching& searching;
    const FrameClock& clock;
  };

  explicit SearchScreen(const Needs& needs) : needs_(needs) { start(); }

  void update(Time now) override { search_->update(now); }
  std::optional<Page> page() override;

 private:
  void start() { search_ = needs_.searching.start_search(needs_.clock.now()); }
  Item server_item(const FoundServer& server) const;

  Needs needs_;
  std::unique_ptr<Search> search_;
};

}  // namespace hopline::client
