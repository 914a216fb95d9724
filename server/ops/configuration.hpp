// All that the service reads from outside itself, at the start and again on SIGHUP.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/net/identity.hpp"
#include "server/ops/setting_options.hpp"
#include "server/ops/settings.hpp"

namespace hopline::server {

struct Configuration {
  Settings settings;
  Identity identity;
  std::optional<Identity> web_identity;
  bool has_browser_game = false;  // it is on, and its files are there
};

// The server's own key is made if need be.
Configuration first_configuration(const Settings& settings);

struct Reload {
  Configuration configuration;  // what needs a restart is left as it was
  std::vector<std::string> changes;
  std::vector<std::string> warnings;
};

// Reads the files again, and says in lines for the log what differs. Throws if any of them is bad.
Reload reload(const SettingOptions& options, const Configuration& running);

}  // namespace hopline::server
