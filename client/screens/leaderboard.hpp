// The best scores of each mode: this computer's, and a server's while there is a connection to one.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/platform/platform.hpp"
#include "client/profile/profile.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"

namespace hopline::client {

class LeaderboardScreen final : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Profile& profile;
    const Calendar& calendar;
  };

  // `connection` may be null. `board` is an index into the modes of `games_in_menus()`.
  LeaderboardScreen(const Needs& needs, Connection* connection, std::size_t board);

  std::optional<Page> page() override;
  void uncover() override { refresh(); }

 private:
  void refresh();
  std::vector<Row> local_rows() const;
  std::vector<Row> server_rows() const;
  std::vector<Item> items();
  void ask_reset();

  Needs needs_;
  Connection* connection_;
  std::vector<GameChoice> choices_ = choices_of(games_in_menus());
  std::size_t board_;
  bool shows_server_;
};

}  // namespace hopline::client
