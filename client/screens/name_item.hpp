// Changing the name that others see, from any menu that offers it.
#pragma once

#include <functional>
#include <string>

#include "client/screens/player.hpp"
#include "client/screens/question.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {

inline Question name_question(const std::string& name,
                              const std::function<void(const std::string&)>& answer) {
  return {.id = "name",
          .heading = tr("Name"),
          .detail = tr("What others see in a race."),
          .text = name,
          .most = longest_name,
          .answer = answer};
}

inline Question name_question(Player& player) {
  return name_question(player.participant().name,
                       [&player](const std::string& name) { player.rename(name); });
}

inline Item name_item(Routes& routes, Player& player) {
  return {tr("Name"), [&routes, &player] { routes.ask(name_question(player)); },
          Text::verbatim(player.participant().name)};
}

}  // namespace hopline::client
