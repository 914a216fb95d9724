#include "client/screens/sharing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/address.hpp"
#include "common/scene/game_look.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// From YYYYMMDD.
std::string iso_date(std::uint64_t day) {
  return fmt::format("{}-{:02}-{:02}", day / 10'000, day / 100 % 100, day % 100);
}

std::string way_to(const Setup& setup, const std::optional<Address>& server) {
  if (!server) return fmt::format("hopline play {} --mode {}", setup.game, setup.mode);
  return fmt::format("{}play?game={}&mode={}", server->web_top(), setup.game, setup.mode);
}

Text figures_of(const Simulation& last, const Outcome& outcome) {
  std::vector figures{tr("Score {score}", {{"score", figure(last.standings().seats[0].score)}})};
  for (const Progress& progress : outcome.progress)
    figures.push_back(tr("{title}: {value}", {{"title", progress.title}, {"value", progress.value}}));
  return dotted_list(figures);
}

}  // namespace

std::string result_to_share(const Simulation& last, const std::optional<Address>& server) {
  const Setup& setup = last.setup();
  const Outcome outcome = outcome_of(last, 0);
  const Text heading =
      tr("Hopline {game}, {date}", {{"game", title_of(*choice_of(setup))}, {"date", iso_date(setup.seed)}});

  std::vector lines{heading.str(), figures_of(last, outcome).str(), outcome.emblems, way_to(setup, server)};
  std::erase(lines, "");
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace hopline::client
