// One row of a server's board, while its replay is fetched and then to race or to watch.
#pragma once

#include <optional>
#include <string>

#include "client/screens/connection.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/page.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class BoardRunScreen final : public Screen {
 public:
  // `connection` must outlive it.
  BoardRunScreen(Navigator& navigator, Routes& routes, Connection& connection, BoardRow row);

  void update(Time now) override;
  std::optional<Page> page() override;

 private:
  void take(const ReplayPart& part);

  Navigator& navigator_;
  Routes& routes_;
  Connection& connection_;
  BoardRow row_;
  std::string bytes_;
  Time ask_at_;
  std::optional<Replay> replay_;
  Text trouble_;
};

}  // namespace hopline::client
