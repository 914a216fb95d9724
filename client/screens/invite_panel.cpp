#include "client/screens/invite_panel.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "client/platform/servers.hpp"
#include "client/profile/preferences.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/internet.hpp"
#include "client/screens/invites.hpp"
#include "client/ui/page.hpp"
#include "client/ui/qr_code.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t longest_host_and_port = 260;

// A browser has no use for the fingerprint, and without it a web link can be read out or typed.
std::string link_on_show(Address invite) {
  if (invite.web) invite.fingerprint.clear();
  return invite.link();
}

}  // namespace

Page InvitePanel::page(const Connection& connection, const Action& back) {
  const Invites invites = invites_for(connection);
  Page page{.id = "invite",
            .style = Page::Style::wide,
            .heading = tr("Invite friends"),
            .items = {copy_item(tr("Copy invite"), invites.best())},
            .back = back};
  show_on(page, connection, invites);

  if (connection.hosted_server()) add_for_host(page, connection);
  if (invites.for_anyone) {
    page.items.push_back(copy_item(tr("Copy app link"), invites.for_app));
    page.items.back().hint = tr("A hopline:// link, which opens the installed game.");
  }

  page.items.push_back(hide_item());
  page.items.push_back({tr("Back"), back});
  if (!page.qr_code) page.style = Page::Style::dialog;
  return page;
}

void InvitePanel::show_on(Page& page, const Connection& connection) {
  show_on(page, connection, invites_for(connection));
}

void InvitePanel::show_on(Page& page, const Connection& connection, const Invites& invites) {
  page.notes.push_back(link_note(invites.best()));
  if (invites.for_anyone && !needs_.preferences->hide_invite) page.qr_code = qr_code_of(*invites.for_anyone);

  const LocalServer* const hosted = connection.hosted_server();
  if (hosted && hosted->lacks_browser_game())
    page.notes.emplace_back(tr("For friends with only a browser, run scripts/build-web and host again."));
}

// An address that the host has given goes first: it may be a name for the router's.
Invites InvitePanel::invites_for(const Connection& connection) const {
  const LocalServer* const hosted = connection.hosted_server();
  const std::optional<Opening> opening = hosted ? hosted->opening() : std::nullopt;

  const bool uses_routers = opening && public_address_.empty();
  return invites_to(connection, uses_routers ? opening->public_address : public_address_, needs_.servers);
}

std::shared_ptr<const QrCode> InvitePanel::qr_code_of(const Address& invite) {
  const std::string link = link_on_show(invite);
  if (!qr_code_ || qr_code_->text() != link) qr_code_ = std::make_shared<const QrCode>(link);
  return qr_code_;
}

void InvitePanel::add_for_host(Page& page, const Connection& connection) {
  const InternetNeeds needs{needs_.navigator, needs_.routes, *needs_.preferences, needs_.servers};
  page.items.push_back(internet_item(needs, connection));
  page.items.push_back({.label = tr("Public address"),
                        .activate = [this] { ask_public_address(); },
                        .hint = tr("For when you forward TCP and UDP port {port} yourself.",
                                   {{"port", connection.address().port}})});

  if (const std::optional<Opening> opening = connection.hosted_server()->opening())
    page.notes.emplace_back(news_of(opening->state));
}

Text InvitePanel::link_note(const Address& invite) const {
  const bool is_private = needs_.servers.is_private(invite.host);

  if (needs_.preferences->hide_invite)
    return is_private ? tr("The invite link is hidden  (this network only)")
                      : tr("The invite link is hidden");
  if (is_private) return tr("{link}  (this network only)", {{"link", link_on_show(invite)}});
  return Text::verbatim(link_on_show(invite));
}

Item InvitePanel::copy_item(const Text& label, const Address& invite) const {
  const auto copy = [this, link = invite.link()] {
    needs_.clipboard.copy(link);
    needs_.navigator.toast(tr("The invite link is copied. Paste it to your friends."));
  };
  return {label, copy};
}

Item InvitePanel::hide_item() const {
  const auto flip = [this] {
    needs_.preferences.edit([](Preferences& all) { all.hide_invite = !all.hide_invite; });
  };
  return {.label = needs_.preferences->hide_invite ? tr("Show the link") : tr("Hide the link"),
          .activate = flip,
          .hint = tr("Keeps the links and the codes off a stream.")};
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
