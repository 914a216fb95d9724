// The best scores of each mode: this computer's, and a server's while there is a connection to one.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/platform/platform.hpp"
#include "client/profile/profile.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class LeaderboardScreen final : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Routes& routes;
    Profile& profile;
    const Calendar& calendar;
  };

  // `connection` may be null. `board` is an index into the modes of `games_in_menus()`.
  LeaderboardScreen(const Needs& needs, Connection* connection, std::size_t board);

  void update(Time now) override;
  std::optional<Page> page() override;
  void uncover() override { refresh(); }

 private:
  // Release 1's servers have one board for each mode, and give no replays.
  bool has_periods() const { return shows_server_ && connection_->session().records().are_kept; }

  void refresh();
  AskBoard wanted() const;
  bool is_waiting() const;
  std::vector<LocalScore> local_scores() const;
  std::vector<BoardRow> server_scores() const;
  std::vector<Row> rows() const;
  std::vector<Item> items();
  std::vector<Item> ghost_items();
  void open_ghosts();
  void ask_reset();

  Needs needs_;
  Connection* connection_;
  std::vector<GameChoice> choices_ = choices_of(games_in_menus());
  std::size_t board_;
  std::size_t period_ = 0;
  bool shows_server_;
  bool is_stale_ = true;
  Time asked_at_;
};

}  // namespace hopline::client
