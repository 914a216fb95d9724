// Who and where a server says that it is, among many.
#pragma once

#include <cstdint>
#include <string>

#include "server/cluster/cards.hpp"
#include "server/ops/settings.hpp"

namespace hopline::server {

// With a new id. `port` is the one that it listens on.
ServerCard own_card(const Settings& settings, std::uint16_t port);

// For people.
std::string direct_address_of(const ServerCard& card);

}  // namespace hopline::server
