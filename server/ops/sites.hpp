// Puts together what each of a dedicated server's ports serves over HTTP.
#pragma once

#include "common/protocol/address.hpp"
#include "server/http/status.hpp"
#include "server/net/web_settings.hpp"
#include "server/ops/configuration.hpp"
#include "server/records/archivist.hpp"

namespace hopline::server {

// `game` is the game port's address and fingerprint.
WebSettings web_settings(const Configuration& configuration, const Address& game, const Status& status,
                         Archivist& archivist);

}  // namespace hopline::server
