// Turns `hopline-bot`'s flags into what each bot asks of the server.
#pragma once

#include <optional>
#include <string>

#include "client/bot/bot.hpp"
#include "client/bot/fleet.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// Throws std::invalid_argument for flags that do not go together.
BotPlan plan_bots(const FleetOptions& options, const std::string& room);

// How long the bots may stay. Nothing means until their match ends.
std::optional<Duration> time_allowed(const FleetOptions& options);

}  // namespace hopline::client
