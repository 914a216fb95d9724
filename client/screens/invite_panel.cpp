#include "client/screens/invite_panel.hpp"

#include <cstddef>
#include <string>

#include "client/netcode/session.hpp"
#include "client/platform/servers.hpp"
#include "client/profile/preferences.hpp"
#include "client/screens/connection.hpp"
#include "client/ui/page.hpp"
#include "common/protocol/address.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t longest_host_and_port = 260;

// A server may give anything as its public address. If that is no address, the one that we know serves.
Address public_or(const std::string& public_address, const Address& known) try {
  return public_address.empty() ? known : parse_game_address(public_address, known.port);
} catch (const BadInput&) {
  return known;
}

}  // namespace

void InvitePanel::add_to(Page& page, const Connection& connection) {
  const Address invite = invite_to(connection);
  page.items.push_back(copy_item(invite));
  page.items.push_back(hide_item());
  page.notes.push_back(link_note(invite));

  if (!connection.hosted_server()) return;

  page.items.push_back({tr("Public address"), [this] { ask_public_address(); }});
  page.notes.push_back(tr(
      "For friends elsewhere, forward TCP and UDP port {port} to this computer and give your public address.",
      {{"port", connection.address().port}}));
}

Address InvitePanel::invite_to(const Connection& connection) const {
  const Session& session = connection.session();
  const LocalServer* hosted = connection.hosted_server();

  Address known = connection.address();
  if (hosted) known.host = hosted->network_host();

  Address invite = public_or(hosted ? public_address_ : session.public_address(), known);
  invite.room = session.room()->code;
  invite.watch = false;
  invite.fingerprint = session.fingerprint();
  return invite;
}

Text InvitePanel::link_note(const Address& invite) const {
  const bool is_private = needs_.servers.is_private(invite.host);

  if (needs_.preferences->hide_invite)
    return is_private ? tr("The invite link is hidden  (this network only)")
                      : tr("The invite link is hidden");
  if (is_private) return tr("{link}  (this network only)", {{"link", invite.link()}});
  return Text::verbatim(invite.link());
}

Item InvitePanel::copy_item(const Address& invite) const {
  const auto copy = [this, link = invite.link()] {
    needs_.clipboard.copy(link);
    needs_.navigator.toast(tr("The invite link is copied. Paste it to your friends."));
  };
  return {tr("Copy invite"), copy};
}

Item InvitePanel::hide_item() const {
  const auto flip = [this] {
    needs_.preferences.edit([](Preferences& all) { all.hide_invite = !all.hide_invite; });
  };
  return {.label = needs_.preferences->hide_invite ? tr("Show it") : tr("Hide it"),
          .activate = flip,
          .hint = tr("Keeps the link and the code off a stream."),
          .beside = true};
}

void InvitePanel::ask_public_address() {
  const auto check = [](const std::string& text) {
    if (!text.empty()) parse_game_address(text);
  };

  needs_.routes.ask(
      {.id = "public-address",
       .heading = tr("Public address"),
       .detail = tr("The HOST[:PORT] that invite links should carry. Leave it empty for this network's."),
       .text = public_address_,
       .most = longest_host_and_port,
       .secret = needs_.preferences->hide_invite,
       .check = check,
       .answer = [this](const std::string& text) { public_address_ = text; }});
}

}  // namespace hopline::client
