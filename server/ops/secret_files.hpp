// Secrets that are kept in files, as Docker, Kubernetes and systemd hand them over.
#pragma once

#include "server/ops/settings.hpp"

namespace hopline::server {

// With the password from its file, if one is named. Throws unless that holds one, so that a mistake never
// leaves the server open.
Settings with_secrets(Settings settings);

}  // namespace hopline::server
