#include "server/ops/service.hpp"

#include <spdlog/spdlog.h>

#include "common/net/interfaces.hpp"
#include "common/system/files.hpp"
#include "server/http/http.hpp"
#include "server/ops/logging.hpp"

namespace hopline::server {
namespace {

constexpr Duration http_patience = 300ms;

Identity identity_for(const Settings& settings) {
  if (!settings.certificate.empty())
    return load_identity(settings.certificate, settings.key.empty() ? settings.certificate : settings.key);
  try {
    return keep_identity(settings.data_dir);
  } catch (const std::system_error& error) {
    // One that is there but cannot be read must not be replaced: every client's pin would break.
    if (is_there(identity_file(settings.data_dir))) throw;
    spdlog::error("{}; play goes on, but the fingerprint will change at the next start", error.what());
    return make_identity();
  }
}

Address invite_address(const ServerSettings& settings, std::uint16_t port, const Identity& identity) {
  const bool on_all = settings.bind.empty() || settings.bind == "0.0.0.0" || settings.bind == "::";
  Address address{on_all ? likely_own_address() : settings.bind, port};
  if (!settings.hub.public_address.empty()) address = parse_address(settings.hub.public_address, port);
  return {address.host, address.port, "", identity.fingerprint};
}

class Service final : public Journal {
 public:
  explicit Service(const Settings& settings)
      : settings_(settings), identity_(identity_for(settings)), server_(settings.server, identity_, *this) {
    server_.loop().on_stop_signal([this] { begin_stopping(); });
    archivist_.emplace(records_file(settings.data_dir), settings.records_bytes);
    const Address invite = invite_address(settings.server, server_.port(), identity_);
    if (settings.http_port) http_.emplace(settings, invite, status_, *archivist_);
    spdlog::info("Hopline {} is listening on port {} (TCP and UDP) of {}", release, server_.port(),
                 settings.server.bind.empty() ? "every address" : settings.server.bind);
    if (http_) spdlog::info("serving HTTP on port {}", http_->port());
    spdlog::info("invite link: {}", invite.link());
  }

  // False if an HTTP request will not end.
  bool run() {
    server_.run([this](const TickReport& report) { return after_tick(report); });
    const bool http_stopped = !http_ || http_->stop(http_patience);
    archivist_->finish();
    spdlog::info("stopped");
    return http_stopped;
  }

  void admitted(const std::string& name, const Ip& ip) override {
    spdlog::info("{} came in as \"{}\"", to_text(ip), name);
  }
  void refused(std::string_view reason) override { status_.refused(reason); }

  // A private room's code is its secret.
  void finished(FinishedMatch&& match) override {
    spdlog::info("{} {} ended in room {}", match.replay.setup.game, match.replay.setup.mode,
                 match.is_private ? "(private)" : match.room);
    status_.match_finished();
    archivist_->add(std::move(match));
  }

 private:
  // A second signal cuts the draining short.
  void begin_stopping() {
    stop_by_ = monotonic_now() + (stop_by_ ? Duration{} : settings_.drain);
    server_.hub().drain();
    spdlog::info("stopping; matches running: {}", server_.hub().directory().matches_running());
  }

  bool after_tick(const TickReport& report) {
    Hub& hub = server_.hub();
    if (http_) status_.ticked(report, hub);
    if (std::optional<Bulletin> bulletin = archivist_->take_bulletin()) {
      hub.set_bans(std::move(bulletin->bans), report.now);
      hub.set_boards(bulletin->boards);
    }
    return !stop_by_ || (report.now < *stop_by_ && hub.directory().matches_running() > 0);
  }

  const Settings& settings_;
  Identity identity_;
  Status status_;
  Server server_;
  std::optional<Archivist> archivist_;
  std::optional<Http> http_;
  std::optional<Time> stop_by_;
};

}  // namespace

void run_service(const Settings& settings) {
  std::optional<Logging> logging(std::in_place, settings.json_logs);
  Service service(settings);
  if (service.run()) return;
  // All is stored and said, and a stranger's dribbling request is not worth waiting for.
  logging.reset();
  std::_Exit(0);
}

}  // namespace hopline::server
