// What invites others to a room: the links, a QR code, and a host's public address.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "client/platform/clipboard.hpp"
#include "client/platform/servers.hpp"
#include "client/profile/preferences.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/invites.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "client/ui/qr_code.hpp"
#include "common/protocol/address.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class InvitePanel {
 public:
  struct Needs {
    Navigator& navigator;
    Routes& routes;
    PreferenceFile& preferences;
    Clipboard& clipboard;
    Servers& servers;
  };

  InvitePanel(const Needs& needs, std::string public_address)
      : needs_(needs), public_address_(std::move(public_address)) {}

  // The connection's session must be in a room.
  Page page(const Connection& connection, const Action& back);
  // Only the link and its QR code, with nothing to choose.
  void show_on(Page& page, const Connection& connection);

  const std::string& public_address() const { return public_address_; }

 private:
  void show_on(Page& page, const Connection& connection, const Invites& invites);
  std::shared_ptr<const QrCode> qr_code_of(const Address& invite);
  void add_for_host(Page& page, const Connection& connection);
  Invites invites_for(const Connection& connection) const;
  Text link_note(const Address& invite) const;
  Item copy_item(const Text& label, const Address& invite) const;
  Item hide_item() const;
  void ask_public_address();

  Needs needs_;
  std::string public_address_;
  std::shared_ptr<const QrCode> qr_code_;  // the latest, since a page is built for each frame
};

}  // namespace hopline::client
