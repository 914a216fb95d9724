// Who the player is on one server: their names and page, linking a second device, and having it all erased.
#pragma once

#include <optional>

#include "client/netcode/server_records.hpp"
#include "client/platform/clipboard.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/page.hpp"

namespace hopline::client {

class YouScreen final : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Routes& routes;
    Clipboard& clipboard;
  };

  // `connection` must outlive it.
  YouScreen(const Needs& needs, Connection& connection) : needs_(needs), connection_(connection) {}

  std::optional<Page> page() override;

 private:
  ServerRecords& records() { return connection_.session().records(); }
  void add_own_items(Page& page);
  void show_link_code();
  void ask_link_code();
  void ask_to_erase();

  Needs needs_;
  Connection& connection_;
  bool has_asked_to_erase_ = false;
};

}  // namespace hopline::client
