#include "client/screens/menus.hpp"

#include "client/screens/online.hpp"

#include "client/screens/records.hpp"
#include "client/screens/replays.hpp"
#include "client/screens/settings.hpp"
#include "client/screens/start.hpp"

namespace hopline::client {

void open_title(Shell& shell) {
  shell.open_page([&shell] {
    return Page{.style = Page::Style::title,
                .picture = {"ui/logo"},
                .items = {{"Start", [&] { open_start(shell, std::nullopt); }},
                          {"Online", [&] { open_online(shell); }},
                          {"Stats", [&] { open_stats(shell); }},
                          beside({"Leaderboard", [&] { open_leaderboard(shell); }}),
                          {"Characters", [&] { open_characters(shell); }},
                          beside({"Replays", [&] { open_replays(shell); }}),
                          {"Settings", [&] { open_settings(shell); }},
                          beside({"Credits", [&] { open_credits(shell); }}),
                          {"Quit", [&] { shell.quit(); }}}};
  });
}

}  // namespace hopline::client
