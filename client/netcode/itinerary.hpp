// Which address a session calls: the one that it was given, or that of the one server among many which has
// its room.
#pragma once

#include <memory>
#include <utility>

#include "client/netcode/transport.hpp"
#include "common/protocol/routing.hpp"

namespace hopline::client {

class Itinerary {
 public:
  explicit Itinerary(Dial home) : home_(std::move(home)) {}

  std::unique_ptr<Transport> dial() const { return is_home_ ? home_() : direct_(); }
  bool is_home() const { return is_home_; }

  // `direct` is empty if the session is there already.
  void follow(Dial direct);
  void go_home();

  // For a request that is being sent.
  Routing routing() const;
  // A server has answered one, yes or no, or it has been given up.
  void settle(bool has_place = false);

  // True if it was a redirect that led nowhere, so that the next call is due at once.
  bool note_loss(bool was_welcomed);

 private:
  Dial home_;
  Dial direct_;
  bool is_home_ = true;
  Routing routing_;
  bool has_met_dead_end_ = false;  // with this request
  int detours_ = 0;                // dead ends round which a bridge has led
};

}  // namespace hopline::client
