// A daily result as a few lines to send to friends, with a link to the same course.
#pragma once

#include <optional>
#include <string>

#include "common/protocol/address.hpp"
#include "common/sim/simulation.hpp"

namespace hopline::client {

// With no `server` to link to, it gives the command instead.
std::string result_to_share(const Simulation& last, const std::optional<Address>& server);

}  // namespace hopline::client
