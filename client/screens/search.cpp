#include "client/screens/search.hpp"

#include <optional>
#include <ranges>

#include "client/platform/searching.hpp"
#include "client/ui/page.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr int found_shown = 7;

}  // namespace

std::optional<Page> SearchScreen::page() {
  const bool is_done = search_->is_done();
  Page page{.id = is_done ? "search-results" : "searching",
            .heading = is_done ? tr("On this network") : tr("Searching"),
            .back = needs_.navigator.closer()};

  for (const FoundServer& server : std::views::take(search_->found(), found_shown))
    page.items.push_back(server_item(server));
  if (is_done && page.items.empty())
    page.lines = {tr("No server answered. Ask its host for the invite link.")};

  page.items.push_back({tr("Search again"), [this] { start(); }});
  page.items.push_back(beside(needs_.navigator.back_item()));
  return page;
}

Item SearchScreen::server_item(const FoundServer& server) const {
  const Text place =
      needs_.preferences.hide_invite ? Text(tr("Nearby")) : Text::verbatim(server.address.server());

  return {.label = Text::verbatim(server.beacon.name),
          .activate = [this, address = server.address] { needs_.routes.open_address(address); },
          .value = tr_plural("{count} here", "{count} here", server.beacon.players),
          .hint = server.beacon.needs_password ? tr("{place}, with a password", {{"place", place}}) : place};
}

}  // namespace hopline::client
