#include "client/screens/online.hpp"

#include <fmt/format.h>

#include "client/native/search.hpp"
#include "client/screens/play.hpp"
#include "client/screens/prompt.hpp"
#include "client/screens/rooms.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t recent_shown = 3;
constexpr std::size_t found_shown = 7;

// An address with a room leads into it; one without leads to the server's list.
void go_to(Shell& shell, const Address& address) {
  if (address.room.empty() && !address.watch) {
    open_rooms(shell, address);
  } else {
    play(shell, address, join_for(address.watch ? Intent::watch : Intent::join, usual_race(), address.room));
  }
}

void ask_address(Shell& shell) {
  shell.open<Prompt>(
      Question{.heading = "Address",
               .detail = "Type HOST[:PORT][/ROOM], or paste an invite link.",
               .most = 400,
               .secret = shell.preferences->hide_invite,
               .check = [](const std::string& text) { parse_address(text); },
               .answer = [&shell](const std::string& text) { go_to(shell, parse_address(text)); }});
}

// A link is often copied together with the message around it.
void paste_invite(Shell& shell) {
  if (!shell.desktop.can_paste()) {
    ask_address(shell);
    return;
  }
  const std::string text = shell.desktop.paste();
  const std::size_t start = text.find("hopline://");
  if (start == std::string::npos)
    throw std::invalid_argument(
        "The clipboard holds no invite link. Copy one first, or paste it into Enter an address.");
  go_to(shell, parse_address(text.substr(start, text.find_first_of(" \t\r\n", start) - start)));
}

// If something else has the usual port, any other serves: the invite link carries it.
void host_from_menu(Shell& shell) try {
  host(shell, default_port, "", 0);
} catch (const std::runtime_error&) {
  host(shell, 0, "", 0);
  shell.toast(
      fmt::format("Port {} is taken, so this race is on another. Send the invite link.", default_port));
}

class SearchScreen final : public Screen {
 public:
  explicit SearchScreen(Shell& shell) : shell_(shell), search_(std::in_place, shell.loop, shell.now) {}

  void update(Time now) override { search_->update(now); }

  std::optional<Page> page() override {
    Page page{.heading = search_->is_done() ? "On this network" : "Searching", .back = shell_.closer()};
    for (const FoundServer& server : search_->found()) {
      if (page.items.size() == found_shown) break;
      page.items.push_back({.label = server.beacon.name,
                            .activate = [this, address = server.address] { go_to(shell_, address); },
                            .value = fmt::format("{} here", server.beacon.players),
                            .hint = (shell_.preferences->hide_invite ? "Nearby" : server.address.server()) +
                                    (server.beacon.needs_password ? ", with a password" : "")});
    }
    if (page.items.empty() && search_->is_done())
      page.lines = {"No server answered. Ask its host for the invite link."};
    page.items.push_back({"Search again", [this] { search_.emplace(shell_.loop, shell_.now); }});
    page.items.push_back(beside({"Back", shell_.closer()}));
    return page;
  }

 private:
  Shell& shell_;
  std::optional<NetworkSearch> search_;
};

Page online_page(Shell& shell, const std::vector<Address>& recent) {
  Page page{.heading = "Online",
            .items = {{.label = "Host a race",
                       .activate = [&] { host_from_menu(shell); },
                       .hint = "Friends join this computer."},
                      {.label = "Paste an invite",
                       .activate = [&] { paste_invite(shell); },
                       .hint = "Joins the link on the clipboard."},
                      {.label = "Enter an address",
                       .activate = [&] { ask_address(shell); },
                       .hint = "To race, watch or play solo there."},
                      {.label = "Search this network",
                       .activate = [&] { shell.open<SearchScreen>(); },
                       .hint = "Finds races hosted nearby."}}};
  for (std::size_t index = 0; index < std::min(recent.size(), recent_shown); ++index) {
    // Without its fingerprint, so that the pin is read afresh.
    const Address address{recent[index].host, recent[index].port};
    page.items.push_back(
        {.label = shell.preferences->hide_invite ? fmt::format("Server {}", index + 1) : address.server(),
         .activate = [&shell, address] { go_to(shell, address); },
         .value = "recent"});
  }
  page.items.push_back({"Back", shell.closer()});
  return page;
}

}  // namespace

void open_online(Shell& shell) {
  shell.open_page([&shell, recent = shell.known_servers.all()] { return online_page(shell, recent); });
}

}  // namespace hopline::client
