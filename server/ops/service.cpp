#include "server/ops/service.hpp"

#include <spdlog/spdlog.h>

#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "common/net/identity.hpp"
#include "common/net/interfaces.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "common/system/files.hpp"
#include "server/http/http.hpp"
#include "server/http/http_settings.hpp"
#include "server/http/status.hpp"
#include "server/net/server.hpp"
#include "server/net/tick_report.hpp"
#include "server/ops/logging.hpp"
#include "server/ops/settings.hpp"
#include "server/records/archivist.hpp"
#include "server/records/store.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/journal.hpp"

namespace hopline::server {
namespace {

// How long a stop waits for HTTP requests that are under way.
constexpr Duration http_patience = 300ms;

Identity identity_for(const Settings& settings) {
  if (!settings.certificate.empty()) {
    const std::filesystem::path& key = settings.key.empty() ? settings.certificate : settings.key;
    return load_identity(settings.certificate, key);
  }

  try {
    return keep_identity(settings.data_dir);
  } catch (const std::system_error& error) {
    // One that is there but cannot be read must not be replaced: every client's pin would break.
    if (is_there(identity_file(settings.data_dir))) throw;

    spdlog::error("{}; play goes on, but the fingerprint will change at the next start", error.what());
    return make_identity();
  }
}

// Where players most likely reach a server that listens on `port`.
Address public_address(const ServerSettings& settings, std::uint16_t port) {
  if (!settings.hub.public_address.empty()) return parse_address(settings.hub.public_address, port);
  if (means_every_address(settings.bind)) return {likely_own_address(), port};
  return {settings.bind, port};
}

// Joins the game's server to the records, HTTP and the log. As its journal, it hears what the rooms do.
class Service final : public PlainJournal {
 public:
  explicit Service(const Settings& settings)
      : settings_(settings), identity_(identity_for(settings)), server_(settings.server, identity_, *this) {
    server_.loop().on_stop_signal([this] { on_stop_signal(); });
    archivist_.emplace(records_file(settings.data_dir), settings.records_bytes);

    const Address address = public_address(settings.server, server_.port());
    const Address invite{.host = address.host, .port = address.port, .fingerprint = identity_.fingerprint};

    const std::optional<HttpSettings> http = http_settings(settings);
    if (http) http_.emplace(*http, invite, status_, *archivist_);

    log_start(invite);
  }

  // Serves until it is stopped. False if an HTTP request will not end.
  bool run() {
    server_.run([this](const TickReport& report) {
      after_tick(report);
      return !should_stop(report.now);
    });

    bool http_stopped = true;
    if (http_) http_stopped = http_->stop(http_patience);

    archivist_->finish();
    spdlog::info("stopped");
    return http_stopped;
  }

  void admitted(const std::string& name, const Ip& ip) override {
    spdlog::info("{} came in as \"{}\"", to_text(ip), name);
  }

  void refused(std::string_view reason) override { status_.refused(reason); }

  void finished(FinishedMatch&& match) override {
    // A private room's code is its secret.
    const std::string room = match.is_private ? "(private)" : match.room;
    spdlog::info("{} {} ended in room {}", match.replay.setup.game, match.replay.setup.mode, room);

    status_.match_finished();
    archivist_->add(std::move(match));
  }

 private:
  void log_start(const Address& invite) const {
    const std::string& bind = settings_.server.bind;
    spdlog::info("Hopline {} is listening on port {} (TCP and UDP) of {}", release, server_.port(),
                 bind.empty() ? "every address" : bind);
    if (http_) spdlog::info("serving HTTP on port {}", http_->port());
    spdlog::info("invite link: {}", invite.link());
  }

  void on_stop_signal() {
    // A second signal cuts the draining short.
    const Duration grace = stop_by_ ? Duration{} : settings_.drain;
    stop_by_ = monotonic_now() + grace;

    server_.hub().drain();
    spdlog::info("stopping; matches running: {}", server_.hub().directory().matches_running());
  }

  // Trades news with the other threads.
  void after_tick(const TickReport& report) {
    Hub& hub = server_.hub();
    if (http_) status_.ticked(report, hub);

    std::optional<Bulletin> bulletin = archivist_->take_bulletin();
    if (!bulletin) return;

    hub.set_bans(std::move(bulletin->bans), report.now);
    hub.set_boards(bulletin->boards);
  }

  bool should_stop(Time now) {
    if (!stop_by_) return false;
    return now >= *stop_by_ || server_.hub().directory().matches_running() == 0;
  }

  const Settings& settings_;
  Identity identity_;
  Status status_;
  Server server_;
  std::optional<Archivist> archivist_;
  std::optional<Http> http_;
  std::optional<Time> stop_by_;  // set by the first stop signal
};

}  // namespace

void run_service(const Settings& settings) {
  std::optional<Logging> logging(std::in_place, settings.json_logs);
  Service service(settings);

  const bool http_stopped = service.run();
  if (http_stopped) return;

  // Destroying the service would wait for a stranger's slow request. All is stored, so flush the log and go.
  logging.reset();
  std::_Exit(0);
}

}  // namespace hopline::server
