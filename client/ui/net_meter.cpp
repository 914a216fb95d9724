#include "client/ui/net_meter.hpp"

#include <chrono>
#include <cmath>
#include <cstddef>
#include <optional>

#include "client/netcode/channel.hpp"
#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/ui/view.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t samples_kept = 60;
constexpr Duration sample_interval = 500ms;

Text in_ms(Duration duration) {
  return tr("{milliseconds} ms", {{"milliseconds", milliseconds_in(duration)}});
}

}  // namespace

void NetMeter::sample(const Session& session, Time now) {
  if (now - sampled_at_ < sample_interval) return;
  sampled_at_ = now;

  const Channel* channel = session.channel();
  round_trips_ms_.push_back(channel ? milliseconds_in(channel->round_trip()) : 0);
  if (round_trips_ms_.size() > samples_kept) round_trips_ms_.pop_front();
}

std::optional<NetGraph> NetMeter::graph(const Session& session) const {
  const Channel* channel = session.channel();
  if (!channel) return std::nullopt;

  const LiveMatch& match = *session.match();
  return NetGraph{round_trips_ms_,
                  {{tr("Round trip"), in_ms(channel->round_trip())},
                   {tr("Loss"), tr("{percent}%", {{"percent", std::lround(100 * channel->loss())}})},
                   {tr("Lead"), match.driver() ? in_ms(match.driver()->lead()) : Text::verbatim("-")},
                   {tr("Rivals behind"), in_ms(match.timeline().delay())},
                   {tr("Transport"), Text::verbatim(channel->on_udp() ? "UDP" : "TCP")},
                   {tr("Corrections"), figure(match.corrections())}}};
}

}  // namespace hopline::client
