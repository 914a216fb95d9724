#include "client/bot/fleet.hpp"

#include <fmt/format.h>

#include <list>
#include <thread>

#include "client/bot/plan.hpp"
#include "client/native/embedded_server.hpp"
#include "client/native/known_servers.hpp"
#include "client/native/sockets.hpp"

namespace hopline::client {
namespace {

// A server makes only so many connections from one address wait for their hello.
constexpr std::ptrdiff_t most_dialling = 16;
constexpr Duration hang_up_time = 500ms;

class Fleet {
 public:
  Fleet(const FleetOptions& options, std::ostream& out)
      : options_(options),
        out_(out),
        address_(options.address.empty() ? Address{} : parse_address(options.address)),
        plan_(plan_bots(options, address_.room)) {
    if (options.address.empty()) address_ = embedded_.emplace().address();
    if (!options.address.empty() && !options.data_dir.empty()) known_.emplace(options.data_dir);
    plan_.credentials.fingerprint = known_ ? known_->fingerprint_for(address_) : address_.fingerprint;
    loop_.on_stop_signal([this] { time_is_up_ = true; });
  }

  void run() {
    const Time began = monotonic_now();
    const std::optional<Duration> allowed = time_allowed(options_);
    for (Time due = began; !is_done();) {
      if (allowed && due - began >= *allowed) time_is_up_ = true;
      beat(monotonic_now());
      due = std::max(due + duration_of(1), monotonic_now());
      wait_until(due);
    }
    const std::optional<std::string> failure = first_failure();
    bots_.clear();
    loop_.finish(hang_up_time);
    if (failure) throw std::runtime_error(*failure);
  }

 private:
  bool is_done() const { return !wants_more() && std::ranges::all_of(bots_, &Bot::is_done); }

  // When the first could not even connect, the rest would fare no better.
  bool wants_more() const {
    return bots_.empty() ||
           (!time_is_up_ && bots_.size() < options_.count && (reached_ || !bots_.front().is_done()));
  }

  // Under load a bot wakes once for each packet that it sends, and the loop once a tick.
  void beat(Time now) {
    const std::size_t stride = options_.load ? ticks_per_packet : 1;
    ++beats_;
    for (std::size_t index = 0; Bot & bot : bots_) {
      if ((index++ + beats_) % stride == 0) bot.update(now);
      if (time_is_up_) bot.stop(now);
    }
    if (!bots_.empty()) pin(bots_.front().session());
    if (wants_more()) launch(now);
  }

  void wait_until(Time due) {
    if (!options_.load) {
      loop_.run_until(due);
      return;
    }
    std::this_thread::sleep_until(due);
    loop_.poll();
  }

  void launch(Time now) {
    auto dialling = std::ranges::count(bots_, Session::Status::connecting,
                                       [](const Bot& bot) { return bot.session().status(); });
    for (; wants_more() && dialling < most_dialling; ++dialling) {
      BotPlan plan = plan_;
      if (bots_.empty()) plan.record = options_.record;
      if (options_.count > 1) plan.credentials.hello.player.name += fmt::format(" {}", bots_.size() + 1);
      bots_.emplace_back(std::move(plan), dial_over(loop_, address_), out_, now);
    }
  }

  void pin(const Session& session) {
    if (session.status() != Session::Status::connected || std::exchange(reached_, true)) return;
    if (known_) known_->remember(address_, session.fingerprint());
  }

  std::optional<std::string> first_failure() const {
    const auto failed = [](const Bot& bot) { return bot.failure().has_value(); };
    const auto bot = std::ranges::find_if(bots_, failed);
    if (bot == bots_.end()) return std::nullopt;
    std::string text = fmt::format("{}: {}", address_.server(), bot->failure()->text);
    if (bot->failure()->reason == troubles::certificate) {
      const Address changed{address_.host, address_.port, address_.room, bot->session().fingerprint()};
      text += fmt::format(" If the host has changed it, connect to {}", changed.link());
    }
    if (options_.count > 1)
      text += fmt::format(" ({} of {} bots)", std::ranges::count_if(bots_, failed), options_.count);
    return text;
  }

  const FleetOptions& options_;
  std::ostream& out_;
  Address address_;
  BotPlan plan_;
  std::optional<EmbeddedServer> embedded_;
  std::optional<KnownServers> known_;
  Loop loop_;
  std::list<Bot> bots_;
  std::size_t beats_ = 0;
  bool reached_ = false;
  bool time_is_up_ = false;
};

}  // namespace

void run_fleet(const FleetOptions& options, std::ostream& out) { Fleet(options, out).run(); }

}  // namespace hopline::client
