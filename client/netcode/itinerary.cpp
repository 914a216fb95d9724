#include "client/netcode/itinerary.hpp"

#include <utility>

#include "client/netcode/transport.hpp"
#include "common/protocol/routing.hpp"

namespace hopline::client {
namespace {

// One is usual. A lobby that fills or moves meanwhile adds another.
constexpr int most_hops = 6;
// One may be a server that has just died. More are a firewall.
constexpr int most_detours = 2;

}  // namespace

void Itinerary::follow(Dial direct) {
  ++routing_.hops;
  routing_.is_direct = true;
  routing_.wants_bridge = routing_.hops >= most_hops;
  if (!direct) return;

  direct_ = std::move(direct);
  is_home_ = false;
}

void Itinerary::go_home() {
  direct_ = nullptr;
  is_home_ = true;
  routing_ = {};
}

Routing Itinerary::routing() const {
  Routing routing = routing_;
  if (detours_ >= most_detours) routing.wants_bridge = true;
  return routing;
}

void Itinerary::settle(bool has_place) {
  if (has_place && has_met_dead_end_) ++detours_;
  has_met_dead_end_ = false;
  routing_.hops = 0;
}

bool Itinerary::note_loss(bool was_welcomed) {
  const bool is_dead_end = routing_.hops > 0 && !was_welcomed;
  if (is_dead_end) {
    has_met_dead_end_ = true;
    go_home();
    routing_.wants_bridge = true;
    return true;
  }

  // The room's own server needs no database to take a seat back, and the others know if it has gone.
  if (direct_ && !was_welcomed) is_home_ = !is_home_;
  routing_ = {.is_direct = !is_home_};
  return false;
}

}  // namespace hopline::client
