#include "server/ops/configuration.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "common/net/identity.hpp"
#include "common/system/files.hpp"
#include "server/cluster/atlas.hpp"
#include "server/ops/logging.hpp"
#include "server/ops/secret_files.hpp"
#include "server/ops/setting_options.hpp"
#include "server/ops/settings.hpp"
#include "server/records/shared_schema.hpp"
#include "server/web/web_files.hpp"

namespace hopline::server {
namespace {

// A second reading would wait for ever, or find it empty and so drop the password.
void refuse_pipe(const std::filesystem::path& file) {
  std::error_code left_to_the_reader;
  if (!std::filesystem::is_fifo(file, left_to_the_reader)) return;

  throw std::runtime_error(fmt::format("{} is a pipe, which cannot be read again", file.string()));
}

Settings read_again(const SettingOptions& options) {
  refuse_pipe(options.config_file().value_or(""));
  const Settings settings = options.read();

  refuse_pipe(settings.password_file);
  return with_secrets(settings);
}

std::string change_of(const Setting& before, const Setting& after) {
  if (before.is_secret) return fmt::format("{} changed", before.name);
  return fmt::format("{} changed from {} to {}", before.name, in_quotes(before.get()),
                     in_quotes(after.get()));
}

void compare_settings(Settings running, Settings wanted, Reload& result) {
  const std::vector<Setting> before = table_of(running);
  const std::vector<Setting> after = table_of(wanted);

  for (std::size_t row = 0; row < before.size(); ++row) {
    if (before[row].get() == after[row].get()) continue;

    const std::string change = change_of(before[row], after[row]);
    if (before[row].needs_restart) {
      result.warnings.push_back(change + ", which needs a restart");
    } else {
      result.changes.push_back(change);
    }
  }

  const bool loses_password = !running.server.hub.password.empty() && wanted.server.hub.password.empty();
  if (loses_password) result.warnings.emplace_back("there is no password any more, so anyone may come in");
}

void compare_identities(const Identity& running, const Identity& wanted, Reload& result) {
  if (running.certificate_pem != wanted.certificate_pem)
    result.changes.emplace_back("the certificate is new");
  if (running.fingerprint == wanted.fingerprint) return;

  result.warnings.emplace_back("the key is new, and so is the fingerprint in invite links");
}

// The fields behind the settings that `needs_restart`.
Settings with_fixed_settings(Settings wanted, const Settings& running) {
  wanted.server.bind = running.server.bind;
  wanted.server.port = running.server.port;
  wanted.data_dir = running.data_dir;
  wanted.http_port = running.http_port;
  wanted.http_bind = running.http_bind;
  wanted.json_logs = running.json_logs;
  wanted.database = running.database;
  wanted.peer_address = running.peer_address;
  wanted.direct_address = running.direct_address;
  return wanted;
}

Identity load_pair(const std::filesystem::path& certificate, const std::filesystem::path& key) {
  return load_identity(certificate, key.empty() ? certificate : key);
}

// The first server of a database brings the key that it had alone, if it had one.
Identity identity_of_many(const Settings& settings) {
  const std::filesystem::path file = identity_file(settings.data_dir);
  const Identity own = is_there(file) ? load_identity(file, file) : make_identity();

  migrate_shared_tables(settings.database);
  return identity_in(Atlas(settings.database).shared_identity(own.key_pem + own.certificate_pem),
                     "the database");
}

// The certificate that the settings name, or else the server's own.
Identity identity_for(const Settings& settings) {
  if (!settings.certificate.empty()) return load_pair(settings.certificate, settings.key);
  if (!settings.database.empty()) return identity_of_many(settings);

  try {
    return keep_identity(settings.data_dir);
  } catch (const std::system_error& error) {
    // One that is there but cannot be read must not be replaced: every client's pin would break.
    if (is_there(identity_file(settings.data_dir))) throw;

    spdlog::error("{}; play goes on, but the fingerprint will change at the next start", error.what());
    return make_identity();
  }
}

Configuration configuration_with(const Settings& settings, const Identity& identity) {
  Configuration configuration{settings, identity};
  configuration.has_browser_game = settings.web && has_browser_game(settings.web_dir);

  if (!settings.web_certificate.empty())
    configuration.web_identity = load_pair(settings.web_certificate, settings.web_key);
  return configuration;
}

void compare_web(const Configuration& running, const Configuration& wanted, Reload& result) {
  const auto certificate_of = [](const Configuration& each) {
    return each.web_identity.value_or(Identity{}).certificate_pem;
  };

  if (wanted.web_identity && certificate_of(running) != certificate_of(wanted))
    result.changes.emplace_back("the web certificate is new");
}

}  // namespace

Configuration first_configuration(const Settings& settings) {
  return configuration_with(settings, identity_for(settings));
}

Reload reload(const SettingOptions& options, const Configuration& running) {
  const Settings wanted = read_again(options);
  const Settings settings = with_fixed_settings(wanted, running.settings);

  // The server's own key is never made anew, even if its file has gone: players have pinned it.
  const bool keeps_own_key = running.settings.certificate.empty() && settings.certificate.empty();
  const Identity identity = keeps_own_key ? running.identity : identity_for(settings);

  Reload result{.configuration = configuration_with(settings, identity)};
  compare_settings(running.settings, wanted, result);
  compare_identities(running.identity, identity, result);
  compare_web(running, result.configuration, result);
  return result;
}

}  // namespace hopline::server
